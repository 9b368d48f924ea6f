//! Where a request comes from. Anyone can send a proxy's headers, so only a configured proxy's are believed.

use std::net::{IpAddr, SocketAddr};

use actix_web::HttpRequest;

use super::Settings;

#[derive(Clone, Copy, Default)]
pub struct Origin {
    pub address: Option<IpAddr>,
    /// The browser speaks HTTPS.
    pub secure: bool,
}

impl Origin {
    /// Each proxy adds its own peer to the end of `X-Forwarded-For`, so the list is good from there back to the first
    /// address that is no proxy of ours.
    pub fn of(request: &HttpRequest, settings: &Settings) -> Origin {
        let is_proxy = |address: &IpAddr| settings.proxies.iter().any(|network| network.contains(address));
        let items = |header| {
            let lines = request.headers().get_all(header).map(|line| line.to_str().unwrap_or_default());
            lines.flat_map(|line| line.split(',')).map(str::trim).collect::<Vec<_>>()
        };
        let mut address = request.peer_addr().map(|peer| peer.ip().to_canonical());
        let mut secure = settings.public_url.starts_with("https:");
        if address.as_ref().is_some_and(is_proxy) {
            secure |= items("x-forwarded-proto").contains(&"https");
            let mut hops = items("x-forwarded-for").into_iter().rev().map_while(ip);
            while let Some(hop) = hops.next().filter(|_| address.as_ref().is_some_and(is_proxy)) {
                address = Some(hop);
            }
        }
        Origin { address, secure }
    }

    /// What wrong passwords are counted by. With IPv6 one household has a whole /64 to pick from.
    pub fn label(self) -> String {
        match self.address {
            Some(IpAddr::V6(address)) => format!("{:x?}", &address.segments()[..4]),
            other => other.map(|address| address.to_string()).unwrap_or_default(),
        }
    }
}

/// Some proxies add the port.
fn ip(text: &str) -> Option<IpAddr> {
    let address = text.parse().or_else(|_| text.parse().map(|socket: SocketAddr| socket.ip()));
    address.ok().map(|address: IpAddr| address.to_canonical())
}

//! E-mail, as plain text through the server's own SMTP relay.

use anyhow::{Context, anyhow};
use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use url::Url;

use super::TIMEOUT;
use crate::app::delivery::Delivery;
use crate::app::{DeliveryError, MailRelay, Token};
use crate::wording::Mail;

/// The port on which a relay speaks TLS from the first byte. On any other it is asked to, by STARTTLS.
const TLS_PORT: u16 = 465;

#[derive(Clone)]
pub struct Mailer {
    relay: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

impl Mailer {
    /// `site` is this site's own address.
    pub fn new(url: &str, from: &str, site: &str) -> anyhow::Result<Mailer> {
        let from: Mailbox = from.trim().parse().map_err(|_| anyhow!("--mail-from should be an e-mail address"))?;
        let relay = relay_url(url.trim(), site, from.email.domain())
            .and_then(|url| AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str()).ok())
            // The library's error would repeat the password.
            .context("--smtp-url should look like smtps://USER:PASSWORD@HOST")?;
        Ok(Mailer { relay: relay.build(), from })
    }

    /// As an admin has set it up. Only a relay on this very computer is spoken to unencrypted.
    pub fn through(relay: &MailRelay, site: &str) -> anyhow::Result<Mailer> {
        Mailer::new(url_of(relay).context("the relay has no address")?.as_str(), &relay.from, site)
    }

    /// Returns the cause of a failure in full, for the admin.
    pub async fn send_test(&self, to: &str, mail: Mail) -> anyhow::Result<()> {
        let message = self.message(to, mail).context("the address cannot be written to")?;
        tokio::time::timeout(TIMEOUT, self.relay.send(message)).await.context("no answer")??;
        Ok(())
    }

    /// A relay's own words are for the log only, as they may name the addressee.
    pub async fn send(&self, to: &str, mail: Mail) -> Delivery {
        let Some(message) = self.message(to, mail) else { return Delivery::Refused(DeliveryError::Unreachable) };
        let error = match tokio::time::timeout(TIMEOUT, self.relay.send(message)).await {
            Ok(Ok(_)) => return Delivery::Done,
            Ok(Err(error)) => error,
            Err(_) => return Delivery::Failed(DeliveryError::Unreachable),
        };
        tracing::warn!("cannot send an e-mail: {error}");
        let cause = error.status().map_or(DeliveryError::Unreachable, |code| DeliveryError::Answered(code.to_string()));
        if error.is_permanent() { Delivery::Refused(cause) } else { Delivery::Failed(cause) }
    }

    fn message(&self, to: &str, Mail { subject, body, unsubscribe }: Mail) -> Option<Message> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .message_id(Some(format!("<{}@{}>", Token::random(), self.from.email.domain())))
            .from(self.from.clone())
            .to(Mailbox::new(None, to.parse().ok()?))
            .subject(subject)
            .header(ContentType::TEXT_PLAIN)
            .raw_header(header("Auto-Submitted", "auto-generated".into()));
        if let Some(link) = unsubscribe {
            message = message.raw_header(header("List-Unsubscribe", format!("<{link}>")));
            message = message.raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()));
        }
        message.body(body).ok()
    }
}

fn url_of(MailRelay { host, port, user, password, .. }: &MailRelay) -> Option<Url> {
    let is_local = ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str());
    let url = match *port {
        TLS_PORT => format!("smtps://{host}:{port}"),
        _ if is_local => format!("smtp://{host}:{port}"),
        _ => format!("smtp://{host}:{port}?tls=required"),
    };
    let mut url = Url::parse(&url).ok()?;
    if !user.is_empty() {
        url.set_username(&user.replace('%', "%25")).ok()?;
        url.set_password(Some(&password.replace('%', "%25"))).ok()?;
    }
    Some(url)
}

/// The password may be typed as it is. The path, if there is none, becomes the name that the relay is greeted with: a
/// relay may refuse a bare address.
fn relay_url(typed: &str, site: &str, senders_domain: &str) -> Option<Url> {
    let (scheme, rest) = typed.split_once("://")?;
    let (login, host) = rest.split_at(rest.rfind('@').map_or(0, |at| at + 1));
    let login = login.replace('/', "%2F").replace('#', "%23").replace('?', "%3F");
    let mut url = Url::parse(&format!("{scheme}://{login}{host}")).ok()?;
    if url.path().trim_matches('/').is_empty() {
        let site = Url::parse(site).ok();
        let name = site.as_ref().and_then(Url::domain).filter(|name| name.contains('.'));
        url.set_path(name.unwrap_or(senders_domain));
    }
    Some(url)
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_admins_relay_is_encrypted_unless_it_is_local() {
        let url = |host: &str, port| {
            let [user, password] = ["a@b", "50%/#"].map(String::from);
            let relay = super::MailRelay { host: host.into(), port, user, password, from: String::new() };
            super::url_of(&relay).unwrap().to_string()
        };
        assert_eq!(url("relay.example", 465), "smtps://a%40b:50%25%2F%23@relay.example:465");
        assert_eq!(url("relay.example", 25), "smtp://a%40b:50%25%2F%23@relay.example:25?tls=required");
        assert_eq!(url("localhost", 25), "smtp://a%40b:50%25%2F%23@localhost:25");
    }

    #[test]
    fn a_relay_gets_the_password_as_typed_and_is_greeted_with_a_name() {
        let url = |typed, site| super::relay_url(typed, site, "mail.example").unwrap().to_string();
        assert_eq!(
            url("smtp://a@b.example:p/a#s?s%21@relay.example:587?tls=required", "https://club.example"),
            "smtp://a%40b.example:p%2Fa%23s%3Fs%21@relay.example:587/club.example?tls=required"
        );
        assert_eq!(url("smtps://relay.example", "http://192.168.1.20:8080"), "smtps://relay.example/mail.example");
        assert_eq!(
            url("smtps://relay.example/own.example", "https://club.example"),
            "smtps://relay.example/own.example"
        );
    }
}

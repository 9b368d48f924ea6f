//! Whoever a request comes from.

use chrono::TimeDelta;

use super::{Account, Failure, Result, Site, Token};
use crate::store::Connection;
use crate::store::arrivals::{self, Arrival};
use crate::store::directory::Listing;

/// For this long after somebody else has issued a password link, each sign-in is warned of it.
const WARNING_LIFE: TimeDelta = TimeDelta::days(60);

#[derive(Clone, Default)]
pub struct Asker {
    pub account: Option<Account>,
    /// Held by a browser that has opened a seat's link.
    pub device: Option<Token>,
    /// Somebody else has issued a password link for the account, and this session has not been told.
    pub unseen_reset: bool,
    /// The campaign that was looked up along with the session.
    pub(super) found: Option<Listing>,
}

impl Asker {
    pub(super) fn signed_in_as(account: Option<Account>) -> Asker {
        Asker { account, ..Asker::default() }
    }

    pub fn holding(self, device: Token) -> Asker {
        Asker { device: Some(device), found: None, ..self }
    }

    pub(super) async fn listing(&self, db: &mut Connection, slug: &str) -> Result<Listing> {
        let (account, device) =
            (self.account.as_ref().map(|account| account.id), self.device.as_ref().map(Token::hash));
        let found = arrivals::by_account_or_device(db, account, &device.unwrap_or_default(), slug).await?;
        found.ok_or(Failure::NotFound)
    }
}

impl Site {
    /// With the `slug` of the campaign that they are about to look at, entering it costs no second query.
    pub async fn asker(&self, session: Option<&Token>, device: Option<Token>, slug: Option<&str>) -> Result<Asker> {
        let Arrival { account, unseen_reset, listing } = match (session, slug) {
            (Some(session), _) => {
                let (mut db, now) = (self.pool.acquire().await?, self.now());
                arrivals::by_session(&mut db, &session.hash(), [now - WARNING_LIFE, now], slug.unwrap_or_default())
                    .await?
            }
            (None, Some(slug)) if device.is_none() => {
                Arrival { listing: self.lookout.find(&self.pool, slug).await?, ..Arrival::default() }
            }
            (None, _) => Arrival::default(),
        };
        // Somebody who is no member may still hold a seat's link.
        let found = listing.filter(|listing| listing.member.is_some() || device.is_none());
        Ok(Asker { account, device, unseen_reset, found })
    }
}

//! Whoever a request comes from.

use chrono::TimeDelta;

use super::{Account, Failure, Result, Site, Token};
use crate::store::Connection;
use crate::store::directory::{self, Arrival, Listing, Papers};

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

fn hash(token: Option<&Token>) -> Vec<u8> {
    token.map(|token| token.hash().into()).unwrap_or_default()
}

impl Asker {
    pub(super) fn signed_in_as(account: Option<Account>) -> Asker {
        Asker { account, ..Asker::default() }
    }

    pub fn holding(self, device: Token) -> Asker {
        Asker { device: Some(device), found: None, ..self }
    }

    pub(super) async fn listing(&self, db: &mut Connection, slug: &str) -> Result<Listing> {
        let (account, device) = (self.account.as_ref().map(|account| account.id), &hash(self.device.as_ref()));
        let papers = Papers { account, device, ..Papers::default() };
        directory::arrive(db, papers, slug).await?.listing.ok_or(Failure::NotFound)
    }
}

impl Site {
    /// With the `slug` of the campaign that they are about to look at, entering it costs no second query.
    pub async fn asker(&self, session: Option<&Token>, device: Option<Token>, slug: Option<&str>) -> Result<Asker> {
        if session.is_none() && slug.is_none() {
            return Ok(Asker { device, ..Asker::default() });
        }
        let now = self.now();
        let papers = Papers { account: None, session: &hash(session), device: &hash(device.as_ref()), now };
        let Arrival { account, unseen_reset, listing } =
            directory::arrive(&mut *self.pool.acquire().await?, papers, slug.unwrap_or_default()).await?;
        let unseen_reset = unseen_reset.is_some_and(|issued| now - issued < WARNING_LIFE);
        Ok(Asker { account, device, unseen_reset, found: listing })
    }
}

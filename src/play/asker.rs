//! Whoever a request comes from.

use std::time::Instant;

use anyhow::Context;
use chrono::TimeDelta;
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::{Account, Failure, Result, Site, Token};
use crate::store::arrivals::{self, Arrival};
use crate::store::directory::{self, Listing};
use crate::store::{self, Connection, PATIENCE, Pool};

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

/// Visitors who arrive together share one query. Each takes only an answer that was asked for after they came, so
/// nobody is shown what is no longer so.
#[derive(Default)]
pub struct Lookout(Mutex<Option<(Instant, Listing)>>);

impl Lookout {
    async fn find(&self, pool: &Pool, slug: &str) -> store::Result<Option<Listing>> {
        let came = Instant::now();
        let mut latest = timeout(PATIENCE, self.0.lock()).await.context("the database does not answer")?;
        if !latest.as_ref().is_some_and(|(asked, listing)| *asked > came && listing.slug == slug) {
            let (mut db, asked) = (pool.acquire().await?, Instant::now());
            *latest = directory::by_slug(&mut db, slug).await?.map(|listing| (asked, listing));
        }
        Ok(latest.as_ref().map(|(_, listing)| listing.clone()))
    }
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

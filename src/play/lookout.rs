//! Visitors who arrive together share one query.

use std::sync::{Arc, MutexGuard, PoisonError};

use anyhow::Context;
use tokio::sync::{Mutex, OnceCell};
use tokio::time::timeout;

use crate::store::directory::{self, Listing};
use crate::store::{PATIENCE, Pool, Result};

#[derive(Default)]
pub struct Lookout {
    /// Nobody joins a party once its query is on the way, so nobody is shown what was no longer so when they came.
    gathering: std::sync::Mutex<Option<Arc<Party>>>,
    /// Held for the length of a query, while the next party gathers.
    asking: Mutex<()>,
}

struct Party {
    slug: String,
    answer: OnceCell<Option<Listing>>,
}

impl Lookout {
    pub async fn find(&self, pool: &Pool, slug: &str) -> Result<Option<Listing>> {
        let party = self.join(slug);
        let answer = party.answer.get_or_try_init(async || {
            let _alone = self.asking.lock().await;
            let mut db = pool.acquire().await?;
            self.gathering().take();
            directory::by_slug(&mut db, slug).await
        });
        Ok(timeout(PATIENCE, answer).await.context("the database does not answer")??.clone())
    }

    fn join(&self, slug: &str) -> Arc<Party> {
        let mut gathering = self.gathering();
        gathering.take_if(|party| party.slug != slug);
        gathering.get_or_insert_with(|| Arc::new(Party { slug: slug.into(), answer: OnceCell::new() })).clone()
    }

    fn gathering(&self) -> MutexGuard<'_, Option<Arc<Party>>> {
        self.gathering.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

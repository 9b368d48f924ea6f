//! Telling every instance that a game has changed, by LISTEN and NOTIFY.

use sqlx::postgres::PgListener;

use crate::store::{Connection, Pool, Result};

const CHANNEL: &str = "fleet";

/// It goes out when the transaction commits.
pub async fn send(db: &mut Connection, key: &str) -> Result<()> {
    sqlx::query!("select from pg_notify($1, $2)", CHANNEL, key).execute(db).await?;
    Ok(())
}

pub struct Listener(PgListener);

impl Listener {
    pub async fn new(pool: &Pool) -> Result<Listener> {
        let mut listener = PgListener::connect_with(pool).await?;
        listener.listen(CHANNEL).await?;
        Ok(Listener(listener))
    }

    /// A game's key, or None after a break in the connection, in which any may have been missed.
    pub async fn next(&mut self) -> Result<Option<String>> {
        Ok(self.0.try_recv().await?.map(|signal| signal.payload().into()))
    }
}

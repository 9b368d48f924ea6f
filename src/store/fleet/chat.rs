//! Table talk.

use super::GameId;
use crate::store::{AccountId, Connection, Result};

#[derive(Clone, Debug, serde::Serialize)]
pub struct Remark {
    pub author: String,
    pub text: String,
}

pub async fn insert(db: &mut Connection, game: GameId, author: AccountId, text: &str) -> Result<()> {
    sqlx::query!("insert into fleet_chat (game_id, account_id, text) values ($1, $2, $3)", game.0, author.0, text)
        .execute(db)
        .await?;
    Ok(())
}

/// Latest first. With None, all of them.
pub async fn latest(db: &mut Connection, game: GameId, most: Option<i64>) -> Result<Vec<Remark>> {
    let remarks = sqlx::query_as!(
        Remark,
        "select name as author, text from fleet_chat c join accounts a on a.id = account_id
         where game_id = $1 order by c.id desc limit $2",
        game.0,
        most,
    );
    Ok(remarks.fetch_all(db).await?)
}

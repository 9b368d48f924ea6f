//! Table talk.

use rules::LetInBy;

use super::GameId;
use crate::store::{AccountId, Connection, Result, document};

#[derive(Clone, Debug, serde::Serialize)]
pub struct ChatLine {
    /// A later line has a greater one.
    pub id: i64,
    pub author: String,
    pub text: String,
    /// For the site's own line that the author was let back into their account. It has no text.
    pub let_in_by: Option<LetInBy>,
    /// For the site's own line that the author has downloaded a backup.
    pub backup_agreed_by: Option<Vec<String>>,
}

pub async fn insert(db: &mut Connection, game: GameId, author: AccountId, text: &str) -> Result<()> {
    sqlx::query!("insert into fleet_chat (game_id, account_id, text) values ($1, $2, $3)", game.0, author.0, text)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn note_let_back_in(db: &mut Connection, game: GameId, player: AccountId, by: &LetInBy) -> Result<()> {
    sqlx::query!(
        "insert into fleet_chat (game_id, account_id, text, let_in_by) values ($1, $2, '', $3)",
        game.0,
        player.0,
        document::write(by)
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn note_backup(db: &mut Connection, game: GameId, admin: AccountId, agreed_by: &[String]) -> Result<()> {
    sqlx::query!(
        "insert into fleet_chat (game_id, account_id, text, backup_agreed_by) values ($1, $2, '', $3)",
        game.0,
        admin.0,
        agreed_by
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn count_by(db: &mut Connection, game: GameId, author: AccountId) -> Result<i64> {
    let count = sqlx::query_scalar!(
        r#"select count(*) as "count!" from fleet_chat where game_id = $1 and account_id = $2"#,
        game.0,
        author.0
    );
    Ok(count.fetch_one(db).await?)
}

/// Latest first. With None, all of them.
pub async fn latest(db: &mut Connection, game: GameId, most: Option<i64>) -> Result<Vec<ChatLine>> {
    let rows = sqlx::query!(
        "select c.id, name, text, let_in_by, backup_agreed_by from fleet_chat c join accounts a on a.id = account_id
         where game_id = $1 order by c.id desc limit $2",
        game.0,
        most,
    );
    let remarks = rows.fetch_all(db).await?.into_iter().map(|row| {
        let let_in_by = row.let_in_by.map(document::read).transpose()?;
        Ok(ChatLine { id: row.id, author: row.name, text: row.text, let_in_by, backup_agreed_by: row.backup_agreed_by })
    });
    remarks.collect()
}

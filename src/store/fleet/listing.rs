//! Finding games without reading them.

use rules::Instant;

use crate::store::{AccountId, Connection, Pool, Result, storable};

pub struct GameSummary {
    pub key: String,
    pub name: String,
    pub players: Vec<String>,
    pub opened: Instant,
    pub started: bool,
    pub over: bool,
    /// The account that asked has a seat.
    pub own: bool,
    /// It waits for that account.
    pub awaits: bool,
    pub due: Option<Instant>,
}

/// The account's own and then the listed ones, those under way first.
pub async fn visible(pool: &Pool, account: Option<AccountId>, most: i64) -> Result<Vec<GameSummary>> {
    let listings = sqlx::query_as!(
        GameSummary,
        r#"select key, g.name, g.created_at as opened, sitting is not null as "started!", over, s.seat is not null as "own!",
                  coalesce(awaited = $1, false) as "awaits!", due_at as due,
                  array(select a.name from fleet_seats join accounts a on a.id = account_id
                        where game_id = g.id order by seat) as "players!"
           from fleet_games g left join fleet_seats s on (s.game_id, s.account_id) = (g.id, $1)
           where listed or s.seat is not null
           order by s.seat is null, over, g.id desc limit $2"#,
        account.map(|account| account.0),
        most,
    );
    Ok(listings.fetch_all(pool).await?)
}

/// A game that is not over, and that an account shares with other people.
pub struct Shared {
    pub id: super::GameId,
    pub key: String,
    pub name: String,
    /// With their names.
    pub others: Vec<(AccountId, String)>,
}

pub async fn shared_by(pool: &Pool, account: AccountId) -> Result<Vec<Shared>> {
    let rows = sqlx::query!(
        r#"select g.id, key, g.name, array_agg(a.id order by a.id) as "others!", array_agg(a.name order by a.id) as "names!"
           from fleet_seats own join fleet_seats other using (game_id) join fleet_games g on g.id = game_id
               join accounts a on a.id = other.account_id
           where own.account_id = $1 and a.id <> $1 and not a.deleted and not over group by g.id order by g.id"#,
        account.0,
    );
    let games = rows.fetch_all(pool).await?.into_iter().map(|row| Shared {
        id: super::GameId(row.id),
        key: row.key,
        name: row.name,
        others: row.others.into_iter().map(AccountId).zip(row.names).collect(),
    });
    Ok(games.collect())
}

/// The keys of the games that an account has a seat in and that are not over, in the order in which several are locked.
pub async fn unfinished(db: &mut Connection, account: AccountId) -> Result<Vec<String>> {
    let keys = sqlx::query_scalar!(
        "select key from fleet_games g join fleet_seats on game_id = g.id where account_id = $1 and not over order by g.id",
        account.0
    );
    Ok(keys.fetch_all(db).await?)
}

pub async fn count_hosted_since(db: &mut Connection, host: AccountId, since: Instant) -> Result<i64> {
    let count = sqlx::query_scalar!(
        r#"select count(*) as "count!" from fleet_games where host = $1 and created_at > $2"#,
        host.0,
        since
    );
    Ok(count.fetch_one(db).await?)
}

pub async fn by_invitation(pool: &Pool, invitation: &str) -> Result<Option<String>> {
    if !storable(invitation) {
        return Ok(None);
    }
    Ok(sqlx::query_scalar!("select key from fleet_games where invitation = $1", invitation)
        .fetch_optional(pool)
        .await?)
}

/// The keys of the games whose deadline is no later than that, or with None of all that have one.
pub async fn due(db: &mut Connection, by: Option<Instant>) -> Result<Vec<String>> {
    let keys = sqlx::query_scalar!(
        "select key from fleet_games where due_at <= coalesce($1::timestamptz, 'infinity') order by id",
        by
    );
    Ok(keys.fetch_all(db).await?)
}

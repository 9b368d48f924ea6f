//! Accounts, and the one-time links that set their passwords.

use rules::Zone;
use rules::campaign::Instant;

use super::{AccountId, Connection, Pool, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub admin: bool,
}

pub struct NewAccount<'a> {
    pub name: &'a str,
    pub name_key: &'a str,
    pub password_hash: Option<&'a str>,
    pub admin: bool,
}

/// None if the name is taken.
pub async fn insert(db: &mut Connection, new: NewAccount<'_>, now: Instant) -> Result<Option<Account>> {
    let id = sqlx::query_scalar!(
        "insert into accounts (name, name_key, password_hash, admin, created_at) values ($1, $2, $3, $4, $5)
         on conflict (name_key) do nothing returning id",
        new.name,
        new.name_key,
        new.password_hash,
        new.admin,
        now,
    )
    .fetch_optional(db)
    .await?;
    Ok(id.map(|id| Account { id: AccountId(id), name: new.name.into(), admin: new.admin }))
}

/// An account with its password hash.
pub async fn by_name(db: &mut Connection, name_key: &str) -> Result<Option<(Account, Option<String>)>> {
    let row = sqlx::query!("select id, name, admin, password_hash from accounts where name_key = $1", name_key)
        .fetch_optional(db)
        .await?;
    Ok(row.map(|row| (Account { id: AccountId(row.id), name: row.name, admin: row.admin }, row.password_hash)))
}

pub async fn by_id(pool: &Pool, id: AccountId) -> Result<Account> {
    let row = sqlx::query!("select name, admin from accounts where id = $1", id.0).fetch_one(pool).await?;
    Ok(Account { id, name: row.name, admin: row.admin })
}

pub async fn all(db: &mut Connection) -> Result<Vec<Account>> {
    let rows =
        sqlx::query!("select id, name, admin from accounts where not deleted order by name_key").fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| Account { id: AccountId(row.id), name: row.name, admin: row.admin }).collect())
}

pub async fn any(db: &mut Connection) -> Result<bool> {
    Ok(sqlx::query_scalar!(r#"select exists (select from accounts) as "any!""#).fetch_one(db).await?)
}

pub async fn any_admin(db: &mut Connection) -> Result<bool> {
    Ok(sqlx::query_scalar!(r#"select exists (select from accounts where admin) as "any!""#).fetch_one(db).await?)
}

/// With `helped`, somebody other than its owner had a hand in it, and the old one is kept to recognise it by.
pub async fn set_password(db: &mut Connection, account: AccountId, password_hash: &str, helped: bool) -> Result<()> {
    sqlx::query!(
        "update accounts set password_hash = $2, replaced_hash = case when $3 then password_hash end where id = $1",
        account.0,
        password_hash,
        helped,
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn replaced_hash(pool: &Pool, name_key: &str) -> Result<Option<String>> {
    let hash = sqlx::query_scalar!("select replaced_hash from accounts where name_key = $1", name_key);
    Ok(hash.fetch_optional(pool).await?.flatten())
}

/// False if the name is taken.
pub async fn rename(db: &mut Connection, account: AccountId, name: &str, name_key: &str) -> Result<bool> {
    let renamed = sqlx::query!(
        "update accounts set name = $2, name_key = $3
         where id = $1 and not exists (select from accounts where name_key = $3 and id <> $1)",
        account.0,
        name,
        name_key,
    );
    Ok(renamed.execute(db).await?.rows_affected() > 0)
}

/// Those whom an account, or an admin who appointed it, has played against in a campaign, or plays against in a game of
/// Last Fleet.
///
/// A campaign that has ended still counts: its letters stay private, and its ending can be taken back.
pub async fn rivals(pool: &Pool, account: AccountId) -> Result<Vec<AccountId>> {
    let rivals = sqlx::query_scalar!(
        r#"with self as (select unnest(id || appointed_by) as account_id from accounts where id = $1)
           select other.account_id as "id!" from self join members own using (account_id) join members other using (campaign_id)
           where own.sealed and other.account_id <> own.account_id
           union
           select other.account_id from self join fleet_seats own using (account_id) join fleet_seats other using (game_id)
               join fleet_games g on g.id = game_id
           where other.account_id <> own.account_id and not g.over"#,
        account.0,
    );
    Ok(rivals.fetch_all(pool).await?.into_iter().map(AccountId).collect())
}

pub enum LinkFor {
    FirstAdmin,
    Password(Account, Issuer),
}

/// Where a password link comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Issuer {
    Admin(AccountId),
    Mail,
    /// The command line, or the making of the account.
    Site,
}

pub async fn insert_link(
    db: &mut Connection,
    token_hash: &[u8],
    account: Option<AccountId>,
    issuer: Issuer,
    expires: Instant,
) -> Result<()> {
    let account = account.map(|account| account.0);
    let admin = if let Issuer::Admin(admin) = issuer { Some(admin.0) } else { None };
    sqlx::query!(
        "insert into one_time_links (token_hash, account_id, expires_at, admin_id, by_mail)
         values ($1, $2, $3, $4, $5)",
        token_hash,
        account,
        expires,
        admin,
        issuer == Issuer::Mail
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn link(db: &mut Connection, token_hash: &[u8], now: Instant) -> Result<Option<LinkFor>> {
    let row = sqlx::query!(
        r#"select a.id as "id?", a.name as "name?", a.admin as "admin?", l.admin_id, l.by_mail
           from one_time_links l left join accounts a on a.id = l.account_id
           where l.token_hash = $1 and l.expires_at > $2"#,
        token_hash,
        now,
    )
    .fetch_optional(db)
    .await?;
    Ok(row.map(|row| match (row.id, row.name, row.admin) {
        (Some(id), Some(name), Some(admin)) => {
            let otherwise = if row.by_mail { Issuer::Mail } else { Issuer::Site };
            let issuer = row.admin_id.map_or(otherwise, |admin| Issuer::Admin(AccountId(admin)));
            LinkFor::Password(Account { id: AccountId(id), name, admin }, issuer)
        }
        _ => LinkFor::FirstAdmin,
    }))
}

/// Removes every link of an account, or every first-admin link, and says whether `token_hash` was among them.
pub async fn spend_links(db: &mut Connection, account: Option<AccountId>, token_hash: &[u8]) -> Result<bool> {
    let account = account.map(|account| account.0);
    let spent = sqlx::query_scalar!(
        "delete from one_time_links where account_id is not distinct from $1 returning token_hash",
        account
    )
    .fetch_all(db)
    .await?;
    Ok(spent.iter().any(|hash| hash == token_hash))
}

pub async fn set_time_zone(pool: &Pool, account: AccountId, zone: Zone) -> Result<()> {
    sqlx::query!(
        "update accounts set time_zone = $2 where id = $1 and time_zone is distinct from $2",
        account.0,
        zone.name()
    )
    .execute(pool)
    .await?;
    Ok(())
}

/// UTC if it is not known.
pub async fn time_zone(pool: &Pool, account: AccountId) -> Result<Zone> {
    let name = sqlx::query_scalar!("select time_zone from accounts where id = $1", account.0).fetch_one(pool).await?;
    Ok(name.and_then(|name| name.parse().ok()).unwrap_or(Zone::UTC))
}

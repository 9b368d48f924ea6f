//! Signing in and out, passwords, and one-time links.

use chrono::TimeDelta;
use rules::LetInBy;
use rules::text::look_alike;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::{Account, App, AppError, LinkFor, Result, SiteError, Token};
use crate::app::{admins, passwords, recovery};
use crate::store::accounts::{Issuer, NewAccount};
use crate::store::{self, AccountId, Connection};

pub const MIN_PASSWORD_LEN: usize = 8;
/// Wrong passwords are counted over this long.
pub const LOGIN_LIMIT_MINUTES: i64 = 15;
/// A whole club may share one address, so it gets more tries than any one name from it.
const TRIES_FOR_A_NAME: i32 = 8;
const TRIES_FOR_AN_ADDRESS: i32 = 60;
const SESSION_LIFE: TimeDelta = TimeDelta::days(180);
pub(super) const LINK_LIFE: TimeDelta = TimeDelta::days(3);

pub struct Credentials {
    pub name: String,
    pub password: String,
}

/// Somebody who has followed an invitation.
pub enum Joiner {
    SignedIn(Account),
    New(Credentials),
}

/// Names that differ only in letter case, spacing or Unicode form are one name.
pub(super) fn name_key(name: &str) -> String {
    name.nfkc().collect::<String>().to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub async fn sign_in(app: &App, credentials: &Credentials, address: &str) -> Result<Token> {
    let account = authenticate(app, credentials, address).await?;
    open_session(app, &mut *app.pool.acquire().await?, &account).await
}

pub async fn sign_out(app: &App, session: &Token) -> Result<()> {
    Ok(store::sessions::delete(&app.pool, &session.hash()).await?)
}

/// Ends the account's sessions, and returns a new one.
pub async fn change_password(app: &App, current: &Credentials, new: &str, address: &str) -> Result<Token> {
    let account = authenticate(app, current, address).await?;
    let hash = passwords::hash_password(app, new).await?;
    let mut tx = app.pool.begin().await?;
    store::accounts::spend_links(&mut tx, Some(account.id), &[]).await?;
    let session = replace_password(app, &mut tx, &account, &hash, None).await?;
    tx.commit().await?;
    Ok(session)
}

/// An attempt is counted before it is checked, so that a burst cannot outrun the limit.
pub(super) async fn authenticate(
    app: &App,
    Credentials { name, password }: &Credentials,
    address: &str,
) -> Result<Account> {
    let name = name_key(name);
    let limits = [
        (Sha256::digest(format!("{address} {name}")), TRIES_FOR_A_NAME),
        (Sha256::digest(address), TRIES_FOR_AN_ADDRESS),
    ];
    for (subject, limit) in &limits {
        if !check_login_limit(app, subject, *limit).await? {
            return Err(SiteError::TooManyAttempts.into());
        }
    }
    let (account, hash) = store::accounts::by_name(&mut *app.pool.acquire().await?, &name).await?.unzip();
    let matches = passwords::verify(app, password, hash.flatten()).await?;
    let Some(account) = account.filter(|_| matches) else {
        let was_right =
            passwords::verify(app, password, store::accounts::replaced_hash(&app.pool, &name).await?).await?;
        return Err(if was_right { SiteError::PasswordReplaced } else { SiteError::WrongPassword }.into());
    };
    for (subject, _) in &limits {
        store::sessions::uncount_attempt(&app.pool, subject).await?;
    }
    Ok(account)
}

/// Counts an attempt, and says whether it is within the limit.
pub(super) async fn check_login_limit(app: &App, subject: &[u8], limit: i32) -> Result<bool> {
    let now = app.now();
    Ok(store::sessions::count_attempt(&app.pool, subject, now, now - TimeDelta::minutes(LOGIN_LIMIT_MINUTES)).await?
        <= limit)
}

pub(super) async fn open_session(app: &App, db: &mut Connection, account: &Account) -> Result<Token> {
    let token = Token::random();
    let now = app.now();
    store::sessions::insert(db, &token.hash(), account.id, now, now + SESSION_LIFE).await?;
    Ok(token)
}

/// `by` is None for somebody who knew their password, or had none.
pub(super) async fn replace_password(
    app: &App,
    db: &mut Connection,
    account: &Account,
    hash: &str,
    by: Option<LetInBy>,
) -> Result<Token> {
    store::accounts::set_password(db, account.id, hash, by.as_ref().is_some_and(|by| *by != LetInBy::OwnEmail)).await?;
    store::recoveries::delete_all(db, account.id).await?;
    if let Some(by) = by {
        recovery::announce_in_games(app, db, account, by).await?;
    }
    store::sessions::delete_all(db, account.id).await?;
    store::push::delete_of_account(db, account.id).await?;
    store::mailboxes::drop_links(db, account.id).await?;
    open_session(app, db, account).await
}

pub(super) async fn register(
    app: &App,
    db: &mut Connection,
    name: &str,
    password_hash: Option<&str>,
    admin: bool,
) -> Result<Account> {
    require_free_name(db, name, None).await?;
    let new = NewAccount { name, name_key: &name_key(name), password_hash, admin };
    Ok(store::accounts::insert(db, new, app.now()).await?.ok_or(SiteError::NameTaken)?)
}

pub(super) async fn require_free_name(db: &mut Connection, name: &str, own: Option<AccountId>) -> Result<()> {
    let is_taken = |other: &Account| Some(other.id) != own && look_alike(&other.name, name);
    if store::accounts::all(db).await?.iter().any(is_taken) { Err(SiteError::NameTaken.into()) } else { Ok(()) }
}

/// It is slow, so it comes before any lock is taken.
pub(super) async fn hash_if_new(app: &App, joiner: &Joiner) -> Result<Option<String>> {
    match joiner {
        Joiner::New(credentials) => passwords::hash_password(app, &credentials.password).await.map(Some),
        Joiner::SignedIn(_) => Ok(None),
    }
}

/// A newcomer gets an account, and a session with it.
pub(super) async fn sign_up_if_new(
    app: &App,
    db: &mut Connection,
    joiner: Joiner,
    hash: Option<String>,
) -> Result<(Account, Option<Token>)> {
    match joiner {
        Joiner::SignedIn(account) => Ok((account, None)),
        Joiner::New(Credentials { name, .. }) => {
            let account = register(app, db, &name, hash.as_deref(), false).await?;
            let session = open_session(app, db, &account).await?;
            Ok((account, Some(session)))
        }
    }
}

pub(super) async fn named(app: &App, name: &str) -> Result<Account> {
    let found = store::accounts::by_name(&mut *app.pool.acquire().await?, &name_key(name)).await?;
    Ok(found.ok_or(AppError::NotFound)?.0)
}

pub async fn all(app: &App) -> Result<Vec<Account>> {
    Ok(store::accounts::all(&mut *app.pool.acquire().await?).await?)
}

/// Makes an account that its person opens by `link`. The same link again makes nothing more.
pub async fn add_person(app: &App, name: &str, link: &Token) -> Result<()> {
    let mut tx = app.pool.begin().await?;
    if store::accounts::link(&mut tx, &link.hash(), app.now()).await?.is_none() {
        let account = register(app, &mut tx, name, None, false).await?;
        store::accounts::insert_link(&mut tx, &link.hash(), Some(account.id), Issuer::Site, app.now() + LINK_LIFE)
            .await?;
    }
    Ok(tx.commit().await?)
}

/// By its number, as an address has it.
pub async fn numbered(app: &App, number: &str) -> Result<Account> {
    all(app).await?.into_iter().find(|account| account.id.to_string() == number).ok_or(AppError::NotFound)
}

/// None once the site has an admin.
pub async fn first_admin_link(app: &App) -> Result<Option<Token>> {
    let mut db = app.pool.acquire().await?;
    if store::accounts::any_admin(&mut db).await? {
        Ok(None)
    } else {
        issue_link(app, &mut db, None, Issuer::Site).await.map(Some)
    }
}

pub(super) async fn issue_link(
    app: &App,
    db: &mut Connection,
    account: Option<&Account>,
    issuer: Issuer,
) -> Result<Token> {
    let token = Token::random();
    let id = account.map(|account| account.id);
    store::accounts::insert_link(db, &token.hash(), id, issuer, app.now() + LINK_LIFE).await?;
    Ok(token)
}

pub async fn find_link(app: &App, token: &Token) -> Result<LinkFor> {
    Ok(store::accounts::link(&mut *app.pool.acquire().await?, &token.hash(), app.now())
        .await?
        .ok_or(SiteError::LinkExpired)?)
}

/// Sets a password, making the first admin if that is what the link is for, and signs in.
pub async fn use_link(app: &App, token: &Token, Credentials { name, password }: &Credentials) -> Result<Token> {
    let (account, by) = match find_link(app, token).await? {
        LinkFor::FirstAdmin => (None, None),
        LinkFor::Password(account, Issuer::Admin(admin)) => {
            // They may have become rivals since the link was issued.
            admins::require_in_reach(app, admin, &account).await?;
            (Some(account), Some(LetInBy::People(vec![store::accounts::by_id(&app.pool, admin).await?.name])))
        }
        LinkFor::Password(account, Issuer::Mail) => (Some(account), Some(LetInBy::OwnEmail)),
        LinkFor::Password(account, Issuer::Site) => {
            let stored = store::accounts::by_name(&mut *app.pool.acquire().await?, &name_key(&account.name)).await?;
            (Some(account), stored.and_then(|(_, hash)| hash).map(|_| LetInBy::Operator))
        }
    };
    let hash = passwords::hash_password(app, password).await?;
    let mut tx = app.pool.begin().await?;
    if !store::accounts::spend_links(&mut tx, account.as_ref().map(|account| account.id), &token.hash()).await? {
        return Err(SiteError::LinkExpired.into());
    }
    let account = match account {
        Some(account) => account,
        None => register(app, &mut tx, name, None, true).await?,
    };
    let session = replace_password(app, &mut tx, &account, &hash, by).await?;
    tx.commit().await?;
    Ok(session)
}

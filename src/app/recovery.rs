//! Getting back in without a password, a PIN or e-mail (S6).
//!
//! The person gets a code on their own screen, and others confirm it. Each campaign and game that they are in needs an
//! admin who is no rival there, or else two of its own players.

use rules::LetInBy;
use sha2::{Digest, Sha256};

use super::accounts::{LINK_LIFE, name_key};
use super::{Account, AccountNews, App, Result, SiteError, Token};
use crate::app::vouching::{self, Helpers, Support};
use crate::app::{accounts, commands, mail, passwords};
use crate::store::recoveries::{Helper, Key, Recovery, Target};
use crate::store::{self, Connection};

const PLAYERS_NEEDED: usize = 2;
/// In the span that wrong passwords are counted over.
const TRIES_FOR_AN_ADDRESS: i32 = 30;

/// How far a code has come.
pub struct RecoveryStatus {
    pub code: String,
    pub name: String,
    pub is_for_guest: bool,
    pub helpers: Vec<String>,
    pub confirmed: bool,
    /// The campaigns and games that still need somebody's word. Empty until somebody has confirmed it.
    pub missing: Vec<String>,
}

/// Somebody who is asked to confirm a code.
pub struct Confirmer<'a> {
    pub account: Option<&'a Account>,
    pub browser: &'a Token,
    pub address: String,
}

/// A name that nobody has gets a code too, so that this does not tell which names exist.
pub async fn ask_into_account(app: &App, name: &str, browser: &Token, address: &str) -> Result<()> {
    let found = store::accounts::by_name(&mut *app.pool.acquire().await?, &name_key(name)).await?;
    begin(app, browser, name.into(), found.map(|(account, _)| Target::Account(account.id)), address).await
}

/// Asking again for the same keeps the code, which may have been passed on already.
pub(super) async fn begin(
    app: &App,
    browser: &Token,
    name: String,
    target: Option<Target>,
    address: &str,
) -> Result<()> {
    limit_codes(app, address).await?;
    let mut db = app.pool.acquire().await?;
    let now = app.now();
    let earlier = store::recoveries::find(&mut db, Key::Browser(&browser.hash()), now).await?;
    if earlier.is_some_and(|earlier| earlier.target == target && earlier.name == name) {
        return Ok(());
    }
    loop {
        let code = format!("{:06}", rand::random_range(0..1_000_000));
        let recovery = Recovery { code, name: name.clone(), target, helpers: Vec::new() };
        if store::recoveries::insert(&mut db, &browser.hash(), &recovery, [now, now + LINK_LIFE]).await? {
            return Ok(());
        }
    }
}

pub async fn own_status(app: &App, browser: &Token) -> Result<Option<RecoveryStatus>> {
    let found =
        store::recoveries::find(&mut *app.pool.acquire().await?, Key::Browser(&browser.hash()), app.now()).await?;
    let Some(recovery) = found else { return Ok(None) };
    status_of(app, recovery).await.map(Some)
}

pub async fn cancel(app: &App, browser: &Token) -> Result<()> {
    store::recoveries::delete(&mut *app.pool.acquire().await?, &browser.hash()).await?;
    Ok(())
}

/// Says whose code this is, if the confirmer's word counts for it. With `confirming` it also gives that word.
pub async fn confirm_code(app: &App, code: &str, confirmer: Confirmer<'_>, confirming: bool) -> Result<RecoveryStatus> {
    limit_codes(app, &confirmer.address).await?;
    let code: String = code.chars().filter(char::is_ascii_digit).collect();
    let found = store::recoveries::find(&mut *app.pool.acquire().await?, Key::Code(&code), app.now()).await?;
    let mut recovery = found.ok_or(SiteError::NoSuchCode)?;
    let target = recovery.target.ok_or(SiteError::NoSuchCode)?;
    let helper =
        vouching::identify_helper(app, confirmer.account, confirmer.browser).await?.ok_or(SiteError::CannotVouch)?;
    let support = support_by_game(app, target, std::slice::from_ref(&helper)).await?;
    if !support.iter().any(|game| game.is_enough(1)) {
        return Err(SiteError::CannotVouch.into());
    }
    if confirming {
        let mut tx = app.pool.begin().await?;
        recovery = store::recoveries::find(&mut tx, Key::Code(&code), app.now()).await?.ok_or(SiteError::NoSuchCode)?;
        recovery.helpers.retain(|earlier| *earlier != helper);
        recovery.helpers.push(helper);
        store::recoveries::set_helpers(&mut tx, &recovery).await?;
        tx.commit().await?;
    }
    status_of(app, recovery).await
}

/// Sets a new password once the browser's code has been confirmed, and signs in.
pub async fn recover_account(app: &App, browser: &Token, password: &str) -> Result<Token> {
    let (Target::Account(id), helpers) = confirmed_recovery(app, browser).await? else {
        return Err(SiteError::NotConfirmed.into());
    };
    let account = store::accounts::by_id(&app.pool, id).await?;
    let hash = passwords::hash_password(app, password).await?;
    let mut tx = app.pool.begin().await?;
    if !store::recoveries::delete(&mut tx, &browser.hash()).await? {
        return Err(SiteError::NotConfirmed.into());
    }
    store::accounts::spend_links(&mut tx, Some(id), &[]).await?;
    mail::tell_owner(app, &mut tx, id, AccountNews::LetBackIn { helpers: helpers.clone() }).await?;
    let session = accounts::replace_password(app, &mut tx, &account, &hash, Some(LetInBy::People(helpers))).await?;
    tx.commit().await?;
    Ok(session)
}

/// What a browser may be let into, and the names of those who confirmed it.
pub(super) async fn confirmed_recovery(app: &App, browser: &Token) -> Result<(Target, Vec<String>)> {
    let found =
        store::recoveries::find(&mut *app.pool.acquire().await?, Key::Browser(&browser.hash()), app.now()).await?;
    let recovery = found.ok_or(SiteError::NotConfirmed)?;
    let target = recovery.target;
    let status = status_of(app, recovery).await?;
    Ok((target.filter(|_| status.confirmed).ok_or(SiteError::NotConfirmed)?, status.helpers))
}

/// Says who let an account's owner back in, in the log of each of their campaigns and the chat of each game.
pub(super) async fn announce_in_games(app: &App, db: &mut Connection, account: &Account, by: LetInBy) -> Result<()> {
    for row in store::directory::joined_by(&app.pool, account.id).await? {
        let Some(member) = row.member else { continue };
        commands::change_from_outside(app, db, row.id, |campaign, now| {
            Ok(campaign.member(member).map(|_| campaign.note_let_back_in(member, by.clone(), now)).unwrap_or_default())
        })
        .await?;
    }
    for game in store::fleet::listing::shared_by(&app.pool, account.id).await? {
        store::fleet::chat::note_let_back_in(db, game.id, account.id, &by).await?;
        store::fleet::signals::send(db, &game.key).await?;
    }
    Ok(())
}

async fn limit_codes(app: &App, address: &str) -> Result<()> {
    let allowed =
        accounts::check_login_limit(app, &Sha256::digest(format!("code {address}")), TRIES_FOR_AN_ADDRESS).await?;
    if allowed { Ok(()) } else { Err(SiteError::TooManyAttempts.into()) }
}

async fn status_of(app: &App, Recovery { code, name, target, helpers }: Recovery) -> Result<RecoveryStatus> {
    let support = match target.filter(|_| !helpers.is_empty()) {
        Some(target) => Some(support_by_game(app, target, &helpers).await?),
        None => None,
    };
    Ok(RecoveryStatus {
        code,
        name,
        is_for_guest: matches!(target, Some(Target::Guest(..))),
        helpers: helpers.into_iter().map(|helper| helper.name).collect(),
        confirmed: support.as_ref().is_some_and(|games| games.iter().all(|game| game.is_enough(PLAYERS_NEEDED))),
        missing: support
            .into_iter()
            .flatten()
            .filter(|game| !game.is_enough(PLAYERS_NEEDED))
            .map(|game| game.game)
            .collect(),
    })
}

/// Never empty: somebody who is in no campaign or game needs an admin.
async fn support_by_game(app: &App, target: Target, helpers: &[Helper]) -> Result<Vec<Support>> {
    let account = match target {
        Target::Guest(campaign, member) => {
            return Ok(vec![Helpers::load(app, helpers, false).await?.support_in(app, campaign, &[member]).await?]);
        }
        Target::Account(account) => store::accounts::by_id(&app.pool, account).await?,
    };
    let helpers = Helpers::load(app, helpers, account.admin).await?;
    let mut games = Vec::new();
    for row in store::directory::joined_by(&app.pool, account.id).await? {
        games.push(helpers.support_in(app, row.id, row.member.as_slice()).await?);
    }
    for game in store::fleet::listing::shared_by(&app.pool, account.id).await? {
        games.push(helpers.support_at(&game, &[account.id]));
    }
    if games.is_empty() {
        games.push(helpers.support_outside_games());
    }
    vouching::widen_small_tables(&mut games);
    Ok(vouching::merge_ended(games))
}

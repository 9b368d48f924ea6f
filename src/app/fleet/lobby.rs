//! Opening a table, filling its seats, and starting.

use chrono::TimeDelta;
use rules::Instant;
use rules::dice::Seed;
use rules::fleet::{MoveError, Pace, SEATS, Seat, TimedGame};

use super::{GameSettings, GameSummary, LockedGame, TableResult, TableView};
use crate::app::accounts::{self, Joiner};
use crate::app::{Account, App, Result, SiteError, Token, fleet};
use crate::store;
use crate::store::fleet::StoredGame;

/// Opened by one account in 24 hours.
pub const MAX_NEW_TABLES: i64 = 30;
const MAX_LISTED: i64 = 60;
const PRACTICE_BOTS: usize = 4;

impl StoredGame {
    fn in_lobby(&self) -> TableResult {
        if self.timed_game.is_none() { Ok(()) } else { Err(MoveError::Started) }
    }

    /// A person, or a bot.
    pub(super) fn seat(&mut self, account: Option<&Account>) -> TableResult {
        self.in_lobby()?;
        if self.seats.len() == *SEATS.end() {
            return Err(MoveError::TableFull);
        }
        self.removed.retain(|&removed| account.is_none_or(|account| account.id != removed));
        self.seats.push(account.map(|account| (account.id, account.name.clone())));
        Ok(())
    }

    pub(super) fn unseat(&mut self, seat: Seat) -> TableResult {
        self.in_lobby()?;
        let occupant = self.seats.get(seat.0).ok_or(MoveError::Stale)?;
        if occupant.as_ref().is_some_and(|(account, _)| *account == self.host) {
            return Err(MoveError::NotOffered);
        }
        self.seats.remove(seat.0);
        Ok(())
    }

    pub(super) fn start(&mut self, seed: Seed, now: Instant) -> TableResult {
        self.in_lobby()?;
        if !SEATS.contains(&self.seats.len()) {
            return Err(MoveError::TooFewSeats);
        }
        let bots = (0..self.seats.len()).filter(|&seat| self.seats[seat].is_none()).map(Seat).collect();
        self.timed_game = Some(TimedGame::new(self.seats.len(), bots, self.terms.pace, seed, now));
        Ok(())
    }
}

pub async fn visible_games(app: &App, account: Option<&Account>) -> Result<Vec<GameSummary>> {
    Ok(store::fleet::listing::visible(&app.pool, account.map(|account| account.id), MAX_LISTED).await?)
}

/// None if the table is there already, as when a form is sent twice.
async fn new_table(app: &App, key: &str, host: &Account, terms: &GameSettings) -> Result<Option<LockedGame>> {
    let mut tx = app.pool.begin().await?;
    if !store::fleet::insert(&mut tx, [key, &Token::random().to_string()], terms, host, app.now()).await? {
        return Ok(None);
    }
    if store::fleet::listing::count_hosted_since(&mut tx, host.id, app.now() - TimeDelta::days(1)).await?
        > MAX_NEW_TABLES
    {
        return Err(SiteError::TooManyTables.into());
    }
    let mut change = fleet::lock(app, tx, key).await?;
    change.table.seat(Some(host))?;
    Ok(Some(change))
}

pub async fn open_table(app: &App, key: &Token, host: &Account, terms: &GameSettings) -> Result<()> {
    let Some(change) = new_table(app, &key.to_string(), host, terms).await? else { return Ok(()) };
    change.commit().await
}

/// Against bots, with no clock, and started at once. It has tips for somebody who has yet to finish a game.
pub async fn practise(app: &App, key: &Token, player: &Account, name: String) -> Result<()> {
    let is_newcomer = !visible_games(app, Some(player)).await?.iter().any(|game| game.own && game.over);
    let terms = GameSettings { name, listed: false, pace: Pace { live: false, minutes: None } };
    let Some(mut change) = new_table(app, &key.to_string(), player, &terms).await? else { return Ok(()) };
    (0..PRACTICE_BOTS).try_for_each(|_| change.table.seat(None))?;
    change.table.start(app.rng_source.seed(), change.now)?;
    change.timed_game()?.has_tips = is_newcomer;
    change.commit().await
}

pub async fn by_invitation(app: &App, invitation: &Token, account: Option<&Account>) -> Result<TableView> {
    let key = store::fleet::listing::by_invitation(&app.pool, &invitation.to_string())
        .await?
        .ok_or(SiteError::LinkExpired)?;
    let table = store::fleet::load(&mut *app.pool.acquire().await?, &key).await?.ok_or(SiteError::LinkExpired)?;
    Ok(table.view(account, app.now()))
}

/// Returns the account, and its session if it is new. At a full table, a bot gives up its seat.
pub async fn join(app: &App, invitation: &Token, joiner: Joiner) -> Result<(Account, Option<Token>)> {
    let key = store::fleet::listing::by_invitation(&app.pool, &invitation.to_string())
        .await?
        .ok_or(SiteError::LinkExpired)?;
    let hash = accounts::hash_if_new(app, &joiner).await?;
    let mut change = fleet::lock(app, app.pool.begin().await?, &key).await?;
    let (account, session) = accounts::sign_up_if_new(app, &mut change.tx, joiner, hash).await?;
    let table = &mut change.table;
    if table.seat_of(&account).is_none() {
        if let Some(bot) = table.seats.iter().rposition(Option::is_none).filter(|_| table.seats.len() == *SEATS.end()) {
            table.unseat(Seat(bot))?;
        }
        table.seat(Some(&account))?;
    }
    change.commit().await?;
    Ok((account, session))
}

/// For an account that is being deleted. A bot takes its seat in each game under way, and its own lobbies are closed.
pub(in crate::app) async fn leave_all(app: &App, account: &Account) -> Result<()> {
    let keys = store::fleet::listing::unfinished(&mut *app.pool.acquire().await?, account.id).await?;
    for key in keys {
        let mut change = fleet::lock(app, app.pool.begin().await?, &key).await?;
        let table = &mut change.table;
        let Some(seat) = table.seat_of(account) else { continue };
        if table.is_practice() || (table.timed_game.is_none() && table.host == account.id) {
            change.delete().await?;
            continue;
        }
        match &mut table.timed_game {
            Some(game) if game.is_over() || game.is_bot(seat) => {}
            Some(game) => game.hand_to_bot(seat, change.now)?,
            None => table.unseat(seat)?,
        }
        change.commit().await?;
    }
    Ok(())
}

/// Deletes a table whose game has not begun, or a practice game.
pub async fn close_table(app: &App, key: &str, account: &Account) -> Result<()> {
    let change = fleet::lock(app, app.pool.begin().await?, key).await?;
    let table = &change.table;
    if table.host != account.id {
        return Err(MoveError::NotHost.into());
    }
    if !table.is_practice() {
        table.in_lobby()?;
    }
    change.delete().await
}

//! Last Fleet's transactions. A game leaves this layer only as somebody's [`TableView`].

mod commands;
pub mod deadlines;
pub mod lobby;
pub mod watching;

use rules::Zone;
use rules::fleet::{MoveError, Seat, TimedGame, TimedGameView};
use rules::{Instant, digest};
use serde::Serialize;

pub use self::commands::{Command, MAX_CHAT_LINES, execute};
use super::{Account, App, AppError, Result};
use crate::store::fleet::StoredGame;
use crate::store::{self, Transaction};

pub use crate::store::fleet::{GameSettings, chat::ChatLine, listing::GameSummary};

/// On a page that is not asked for all of them.
const LATEST_CHAT_LINES: i64 = 40;
/// Somebody who is at the table answers before a reminder goes out.
const REMINDER_DELAY: chrono::TimeDelta = chrono::TimeDelta::minutes(5);
const PUSH_DELAY: chrono::TimeDelta = chrono::TimeDelta::seconds(45);

#[derive(Clone, Debug, Serialize)]
pub struct TableView {
    pub key: String,
    pub terms: GameSettings,
    /// By seat. None for a bot's own.
    pub names: Vec<Option<String>>,
    pub seat: Option<Seat>,
    /// The viewer opened the table.
    pub is_host: bool,
    /// The viewer is the host, or a player while the host is away.
    pub acts_as_host: bool,
    /// The host has taken the viewer off the table.
    pub was_removed: bool,
    pub is_practice: bool,
    /// For those seated in the lobby.
    pub invitation: Option<String>,

    pub timed_game: Option<TimedGameView>,
    /// Latest first.
    pub chat: Vec<ChatLine>,
}

impl TableView {
    /// Whether the game waits for the viewer.
    pub fn is_asked(&self) -> bool {
        let own = self.timed_game.as_ref().and_then(|timed_game| timed_game.game.own.as_ref());
        own.is_some_and(|own| own.question.is_some()) && !self.is_played_by_bot()
    }

    /// Whether a bot plays the viewer's seat.
    pub fn is_played_by_bot(&self) -> bool {
        self.timed_game.as_ref().zip(self.seat).is_some_and(|(timed_game, seat)| timed_game.bots.contains(&seat))
    }

    pub fn is_own(&self, line: &ChatLine) -> bool {
        self.seat.is_some_and(|seat| self.names[seat.0].as_ref() == Some(&line.author))
    }

    /// It changes exactly when the view does.
    pub fn digest(&self) -> String {
        digest(self)
    }

    /// It changes whenever the seats are numbered afresh.
    pub fn seating(&self) -> String {
        digest(&self.names)
    }
}

/// A change to a table, or why it is refused.
type TableResult = std::result::Result<(), MoveError>;

/// A game under its lock.
struct LockedGame {
    tx: Transaction,
    before: StoredGame,
    table: StoredGame,
    now: Instant,
}

impl LockedGame {
    fn timed_game(&mut self) -> Result<&mut TimedGame> {
        Ok(self.table.timed_game.as_mut().ok_or(MoveError::Stale)?)
    }

    async fn delete(mut self) -> Result<()> {
        store::fleet::delete(&mut self.tx, self.table.id).await?;
        store::fleet::signals::send(&mut self.tx, &self.table.key).await?;
        Ok(self.tx.commit().await?)
    }

    async fn commit(mut self) -> Result<()> {
        let LockedGame { tx, before, table, now } = &mut self;
        store::fleet::save(tx, before, table).await?;
        let newly_awaited = table.awaited().filter(|&awaited| Some(awaited) != before.awaited());
        if let Some((_, account)) = newly_awaited {
            store::push::prompt(tx, account, &table.key, *now, *now + PUSH_DELAY).await?;
            if !table.terms.pace.live {
                store::outbox::prompt(tx, account, &table.key, *now, *now + REMINDER_DELAY).await?;
            }
        }
        store::fleet::signals::send(tx, &table.key).await?;
        Ok(self.tx.commit().await?)
    }
}

impl StoredGame {
    fn names(&self) -> Vec<Option<String>> {
        self.seats.iter().map(|seat| seat.as_ref().map(|(_, name)| name.clone())).collect()
    }

    fn seat_of(&self, account: &Account) -> Option<Seat> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(|(id, _)| *id == account.id)).map(Seat)
    }

    /// Without its chat.
    fn view(self, account: Option<&Account>, now: Instant) -> TableView {
        let seat = account.and_then(|account| self.seat_of(account));
        TableView {
            chat: Vec::new(),
            names: self.names(),
            seat,
            is_host: account.is_some_and(|account| account.id == self.host),
            acts_as_host: account.is_some_and(|account| self.acts_as_host(account, now)),
            was_removed: account.is_some_and(|account| self.removed.contains(&account.id)),
            is_practice: self.is_practice(),
            invitation: (seat.is_some() && self.timed_game.is_none()).then_some(self.invitation),
            timed_game: self.timed_game.map(|timed_game| timed_game.view(seat, now)),
            key: self.key,
            terms: self.terms,
        }
    }

    /// While the host is absent, or a bot plays their seat, every player stands in for them.
    fn acts_as_host(&self, account: &Account, now: Instant) -> bool {
        let host = self.seats.iter().position(|seat| seat.as_ref().is_some_and(|(id, _)| *id == self.host));
        let away = (self.timed_game.as_ref().zip(host.map(Seat)))
            .is_some_and(|(timed_game, host)| timed_game.is_bot(host) || timed_game.absent(now).contains(&host));
        self.host == account.id || (away && self.seat_of(account).is_some())
    }
}

/// Anyone who has the key may watch.
pub async fn view(app: &App, key: &str, account: Option<&Account>, whole_chat: bool) -> Result<TableView> {
    let mut db = app.pool.acquire().await?;
    let table = store::fleet::load(&mut db, key).await?.ok_or(AppError::NotFound)?;
    let chat = store::fleet::chat::latest(&mut db, table.id, (!whole_chat).then_some(LATEST_CHAT_LINES)).await?;
    Ok(TableView { chat, ..table.view(account, app.now()) })
}

async fn lock(app: &App, mut tx: Transaction, key: &str) -> Result<LockedGame> {
    store::fleet::lock(&mut tx, key).await?;
    let table = store::fleet::load(&mut tx, key).await?.ok_or(AppError::NotFound)?;
    Ok(LockedGame { tx, before: table.clone(), table, now: app.now() })
}

/// For the deadline in the person's reminders.
pub async fn remember_time_zone(app: &App, account: &Account, zone: Zone) -> Result<()> {
    Ok(store::accounts::set_time_zone(&app.pool, account.id, zone).await?)
}

//! Last Fleet's transactions. A game leaves this layer only as somebody's [`TableView`].

mod clock;
mod lobby;
mod watching;

use serde::Serialize;

pub(super) use self::clock::restart_clocks;
pub use self::watching::{Signals, Watch};
use super::{Account, Failure, Result, Site};
use crate::rules::fleet::{Move, Refusal, Seat, Sitting, SittingView};
use crate::rules::{Instant, digest};
use crate::store::fleet::{self, Table, chat, signals};
pub use crate::store::fleet::{Terms, chat::Remark, listing::Listing};
use crate::store::{Transaction, outbox};

/// On a page that is not asked for all of them.
const LATEST_REMARKS: i64 = 40;
/// Somebody who is at the table answers before a reminder goes out.
const REMINDER_DELAY: chrono::TimeDelta = chrono::TimeDelta::minutes(5);

#[derive(Clone, Debug, Serialize)]
pub struct TableView {
    pub key: String,
    pub terms: Terms,
    /// By seat. None for a bot's own.
    pub names: Vec<Option<String>>,
    pub seat: Option<Seat>,
    pub hosts: bool,
    /// For those seated in the lobby.
    pub invitation: Option<String>,
    pub sitting: Option<SittingView>,
    /// Latest first.
    pub chat: Vec<Remark>,
}

impl TableView {
    /// Whether the game waits for the viewer.
    pub fn is_asked(&self) -> bool {
        self.sitting.as_ref().and_then(|sitting| sitting.game.own.as_ref()).is_some_and(|own| own.question.is_some())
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

pub enum Command {
    AddBot,
    /// With the [`TableView::seating`] that the form showed.
    Unseat(Seat, String),
    Start,
    Play(Move),
    SetBot(Seat, bool),
    Pause(bool),
    Say(String),
}

/// A game under its lock.
struct Change {
    tx: Transaction,
    before: Table,
    table: Table,
    now: Instant,
}

impl Change {
    fn sitting(&mut self) -> Result<&mut Sitting> {
        Ok(self.table.sitting.as_mut().ok_or(Refusal::Stale)?)
    }

    async fn commit(mut self) -> Result<()> {
        let Change { tx, before, table, now } = &mut self;
        fleet::save(tx, before, table).await?;
        let newly_awaited = table.awaited().filter(|&awaited| Some(awaited) != before.awaited());
        if let Some((_, account)) = newly_awaited.filter(|_| !table.terms.pace.live) {
            outbox::prompt(tx, account, &table.key, *now, *now + REMINDER_DELAY).await?;
        }
        signals::send(tx, &table.key).await?;
        Ok(self.tx.commit().await?)
    }
}

impl Table {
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
            hosts: account.is_some_and(|account| self.is_hosted_by(account)),
            invitation: (seat.is_some() && self.sitting.is_none()).then_some(self.invitation),
            sitting: self.sitting.map(|sitting| sitting.view(seat, now)),
            key: self.key,
            terms: self.terms,
        }
    }

    /// While a bot plays the host's seat, every player stands in for them.
    fn is_hosted_by(&self, account: &Account) -> bool {
        let host = self.seats.iter().position(|seat| seat.as_ref().is_some_and(|(id, _)| *id == self.host));
        let away = self.sitting.as_ref().zip(host).is_some_and(|(sitting, host)| sitting.is_bot(Seat(host)));
        self.host == account.id || (away && self.seat_of(account).is_some())
    }
}

impl Site {
    /// Anyone who has the key may watch.
    pub async fn table(&self, key: &str, account: Option<&Account>, whole_chat: bool) -> Result<TableView> {
        let mut db = self.pool.acquire().await?;
        let table = fleet::load(&mut db, key).await?.ok_or(Failure::NotFound)?;
        let chat = chat::latest(&mut db, table.id, (!whole_chat).then_some(LATEST_REMARKS)).await?;
        Ok(TableView { chat, ..table.view(account, self.now()) })
    }

    async fn change_table(&self, mut tx: Transaction, key: &str) -> Result<Change> {
        fleet::lock(&mut tx, key).await?;
        let table = fleet::load(&mut tx, key).await?.ok_or(Failure::NotFound)?;
        Ok(Change { tx, before: table.clone(), table, now: self.now() })
    }

    pub async fn command(&self, key: &str, account: &Account, command: Command) -> Result<()> {
        if let Command::Play(_) = command {
            self.make_up_for_outage().await?;
        }
        let mut change = self.change_table(self.pool.begin().await?, key).await?;
        let (own, now) = (change.table.seat_of(account).ok_or(Refusal::NotSeated)?, change.now);
        let as_host = if change.table.is_hosted_by(account) { Ok(()) } else { Err(Refusal::NotHost) };
        match command {
            Command::Say(text) => chat::insert(&mut change.tx, change.table.id, account.id, &text).await?,
            Command::Play(play) => {
                change.sitting()?.catch_up(now);
                change.sitting()?.play(own, play, now)?;
            }
            Command::SetBot(seat, bot) => {
                // Only its own player takes a seat back.
                if seat != own {
                    as_host?;
                    change.sitting()?.absent(now).get(&seat).filter(|_| bot).ok_or(Refusal::NotOffered)?;
                }
                change.sitting()?.set_bot(seat, bot, now)?;
            }
            Command::Unseat(seat, shown) => {
                if seat != own {
                    as_host?;
                }
                if shown != digest(&change.table.names()) {
                    return Err(Refusal::Stale.into());
                }
                change.table.unseat(seat)?;
            }
            Command::Pause(_) | Command::AddBot | Command::Start if as_host.is_err() => as_host?,
            Command::Pause(paused) => change.sitting()?.set_paused(paused, now)?,
            Command::AddBot => change.table.seat(None)?,
            Command::Start => change.table.start(self.chance.seed(), now)?,
        }
        change.commit().await
    }
}

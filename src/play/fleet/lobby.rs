//! Opening a table, filling its seats, and starting.

use super::{Change, Listing, TableView, Terms};
use crate::play::{Account, Denial, Joiner, Result, Site, Token};
use crate::rules::Instant;
use crate::rules::dice::Seed;
use crate::rules::fleet::{Pace, Refusal, SEATS, Seat, Sitting};
use crate::store::fleet::{self, Table, listing, signals};

const MOST_LISTED: i64 = 60;
const PRACTICE_BOTS: usize = 4;

type Done = std::result::Result<(), Refusal>;

impl Table {
    fn in_lobby(&self) -> Done {
        if self.sitting.is_none() { Ok(()) } else { Err(Refusal::Started) }
    }

    /// A person, or a bot.
    pub(super) fn seat(&mut self, account: Option<&Account>) -> Done {
        self.in_lobby()?;
        if self.seats.len() == *SEATS.end() {
            return Err(Refusal::TableFull);
        }
        self.seats.push(account.map(|account| (account.id, account.name.clone())));
        Ok(())
    }

    pub(super) fn unseat(&mut self, seat: Seat) -> Done {
        self.in_lobby()?;
        let occupant = self.seats.get(seat.0).ok_or(Refusal::Stale)?;
        if occupant.as_ref().is_some_and(|(account, _)| *account == self.host) {
            return Err(Refusal::NotOffered);
        }
        self.seats.remove(seat.0);
        Ok(())
    }

    pub(super) fn start(&mut self, seed: Seed, now: Instant) -> Done {
        self.in_lobby()?;
        if !SEATS.contains(&self.seats.len()) {
            return Err(Refusal::TooFewSeats);
        }
        let bots = (0..self.seats.len()).filter(|&seat| self.seats[seat].is_none()).map(Seat).collect();
        self.sitting = Some(Sitting::new(self.seats.len(), bots, self.terms.pace, seed, now));
        Ok(())
    }
}

impl Site {
    pub async fn tables(&self, account: Option<&Account>) -> Result<Vec<Listing>> {
        Ok(listing::visible(&self.pool, account.map(|account| account.id), MOST_LISTED).await?)
    }

    async fn lay_table(&self, key: &str, host: &Account, terms: &Terms) -> Result<Change> {
        let mut tx = self.pool.begin().await?;
        fleet::insert(&mut tx, [key, &Token::random().to_string()], terms, host, self.now()).await?;
        let mut change = self.change_table(tx, key).await?;
        change.table.seat(Some(host))?;
        Ok(change)
    }

    pub async fn open_table(&self, key: &Token, host: &Account, terms: &Terms) -> Result<()> {
        self.lay_table(&key.to_string(), host, terms).await?.commit().await
    }

    /// Against bots, with no clock, and started at once.
    pub async fn practise(&self, key: &Token, player: &Account, name: String) -> Result<()> {
        let terms = Terms { name, listed: false, pace: Pace { live: false, minutes: None } };
        let mut change = self.lay_table(&key.to_string(), player, &terms).await?;
        (0..PRACTICE_BOTS).try_for_each(|_| change.table.seat(None))?;
        change.table.start(self.chance.seed(), change.now)?;
        change.commit().await
    }

    pub async fn table_by_invitation(&self, invitation: &Token, account: Option<&Account>) -> Result<TableView> {
        let key = listing::by_invitation(&self.pool, &invitation.to_string()).await?.ok_or(Denial::LinkExpired)?;
        let table = fleet::load(&mut *self.pool.acquire().await?, &key).await?.ok_or(Denial::LinkExpired)?;
        Ok(table.view(account, self.now()))
    }

    /// Returns the session of a new account. At a full table, a bot gives up its seat.
    pub async fn sit_down(&self, invitation: &Token, joiner: Joiner) -> Result<Option<Token>> {
        let key = listing::by_invitation(&self.pool, &invitation.to_string()).await?.ok_or(Denial::LinkExpired)?;
        let hash = self.hash_for(&joiner).await?;
        let mut change = self.change_table(self.pool.begin().await?, &key).await?;
        let (account, session) = self.admit(&mut change.tx, joiner, hash).await?;
        let table = &mut change.table;
        if table.seat_of(&account).is_none() {
            if let Some(bot) =
                table.seats.iter().rposition(Option::is_none).filter(|_| table.seats.len() == *SEATS.end())
            {
                table.unseat(Seat(bot))?;
            }
            table.seat(Some(&account))?;
        }
        change.commit().await?;
        Ok(session)
    }

    pub async fn close_table(&self, key: &str, account: &Account) -> Result<()> {
        let Change { mut tx, table, .. } = self.change_table(self.pool.begin().await?, key).await?;
        if table.is_hosted_by(account) { table.in_lobby() } else { Err(Refusal::NotHost) }?;
        fleet::delete(&mut tx, table.id).await?;
        signals::send(&mut tx, key).await?;
        Ok(tx.commit().await?)
    }
}

//! What somebody at a table can do, and who may do it.

use rules::fleet::{Move, MoveError, Seat};
use rules::{Instant, digest};

use super::TableResult;
use crate::app::{Account, App, Result, SiteError, fleet, scheduler};
use crate::store;
use crate::store::fleet::StoredGame;

/// By one player in one game.
pub const MAX_CHAT_LINES: i64 = 1_000;

pub enum Command {
    AddBot,
    /// With the [`fleet::TableView::seating`] that the form showed.
    Unseat(Seat, String),
    Start,
    Play(Move),
    /// With the moment of the question that the player is looking at.
    TakeBack(u32),
    HandToBot(Seat),
    ComeBack,
    Pause(bool),
    /// With false, a vote is withdrawn.
    VoteToEnd(bool),
    /// The host ends the game without a vote.
    End,
    Say(String),
}

pub async fn execute(app: &App, key: &str, account: &Account, command: Command) -> Result<()> {
    let is_a_move = matches!(command, Command::Play(_) | Command::TakeBack(_));
    if is_a_move {
        scheduler::make_up_for_outage(app).await?;
    }
    let mut change = fleet::lock(app, app.pool.begin().await?, key).await?;
    let own = change.table.seat_of(account).ok_or(MoveError::NotSeated)?;
    let now = change.now;
    if is_a_move {
        change.timed_game()?.catch_up(now);
    }
    change.table.check_permission(account, own, &command, now)?;
    match command {
        Command::Say(text) => {
            if store::fleet::chat::count_by(&mut change.tx, change.table.id, account.id).await? >= MAX_CHAT_LINES {
                return Err(SiteError::TooManyChatLines.into());
            }
            store::fleet::chat::insert(&mut change.tx, change.table.id, account.id, &text).await?;
        }
        Command::AddBot => change.table.seat(None)?,
        Command::Unseat(seat, shown) => change.table.unseat_as(own, seat, &shown)?,
        Command::Start => change.table.start(app.rng_source.seed(), now)?,
        Command::Play(play) => change.timed_game()?.play(own, play, now)?,
        Command::TakeBack(moment) => change.timed_game()?.take_back(own, moment)?,
        Command::HandToBot(seat) => change.timed_game()?.hand_to_bot(seat, now)?,
        Command::ComeBack => change.timed_game()?.come_back(own, now)?,
        Command::Pause(paused) => change.timed_game()?.set_paused(paused, now)?,
        Command::VoteToEnd(to_end) => change.timed_game()?.vote_to_end(own, to_end, now)?,
        Command::End => change.timed_game()?.call_off(own)?,
    }
    change.commit().await
}

impl StoredGame {
    fn check_permission(&self, account: &Account, own: Seat, command: &Command, now: Instant) -> TableResult {
        let is_absent = |seat| self.timed_game.as_ref().is_some_and(|game| game.absent(now).contains(seat));
        match command {
            Command::End if self.host != account.id => Err(MoveError::NotHost),
            // It would wait for ever, as nobody else plays.
            Command::HandToBot(_) if self.is_practice() => Err(MoveError::NotOffered),
            Command::HandToBot(seat) | Command::Unseat(seat, _) if *seat == own => Ok(()),
            Command::HandToBot(_) | Command::Unseat(..) | Command::Pause(_) | Command::AddBot | Command::Start
                if !self.acts_as_host(account, now) =>
            {
                Err(MoveError::NotHost)
            }
            Command::HandToBot(seat) if !is_absent(seat) => Err(MoveError::NotOffered),
            _ => Ok(()),
        }
    }

    fn unseat_as(&mut self, own: Seat, seat: Seat, shown: &str) -> TableResult {
        if shown != digest(&self.names()) {
            return Err(MoveError::Stale);
        }
        let occupant = self.seats.get(seat.0).and_then(Option::as_ref).map(|&(account, _)| account);
        self.unseat(seat)?;
        self.removed.extend(occupant.filter(|_| seat != own));
        Ok(())
    }
}

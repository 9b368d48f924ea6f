//! Sending sheets (T2), and writing them for others (O11, S2).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{Author, Campaign, Instant, LogEntry, Phase, RuleError, SeatId, SentSheet, Sheet, Viewer};

impl Campaign {
    /// In what capacity a viewer may write a seat's sheet at this moment.
    pub(in crate::campaign) fn sheet_author(
        &self,
        viewer: Viewer,
        seat: SeatId,
        phase: Phase,
    ) -> CommandResult<Author> {
        require(self.rules.has_orders(), RuleError::NoOrders)?;
        let turn = &self.turn;
        let author = match viewer {
            Viewer { seat: Some(own), .. } if own == seat => Author::Player,
            Viewer { curator: false, .. } => return Err(RuleError::NotYourSeat),
            Viewer { sealed: false, .. } => Author::Curator,
            Viewer { sealed: true, .. } => Author::Paper,
        };
        // Orders that a ruling has made illegal can be mended after the lock, until sheets are final.
        let may_be_late = || {
            turn.admitted.contains(&seat)
                || (turn.sheets.get(&seat).is_some_and(|sent| sent.map_changed) && self.sheet_error(seat).is_some())
        };
        let open = phase == Phase::Orders || (phase == Phase::Resolution && may_be_late());
        let written_by = turn.sheets.get(&seat).map(|sent| sent.author);
        require(open || author != Author::Player, RuleError::SheetsLocked)?;
        require(!turn.sheets_final && !turn.pledged.contains(&seat), RuleError::SheetsFinal)?;
        match author {
            Author::Curator => require(open || written_by != Some(Author::Player), RuleError::SheetAlreadySent)?,
            Author::Paper => {
                require(matches!(written_by, None | Some(Author::Paper)), RuleError::SheetAlreadySent)?;
                let unpledged = |(own, _)| viewer.seat == Some(own) && !turn.pledged.contains(&own);
                require(!self.active_players().any(unpledged), RuleError::PledgeFirst)?;
            }
            Author::Player | Author::Dice => {}
        }
        Ok(author)
    }

    /// Where standing still would break O9, the random order stands in for a missing sheet (O11).
    pub(in crate::campaign) fn give_idle_armies_random_orders(&mut self, now: Instant) {
        let absent = self
            .active_players()
            .filter(|(seat, player)| player.idle && !self.is_away(*seat) && !self.turn.sheets.contains_key(seat));
        for seat in absent.map(|(seat, _)| seat).collect::<Vec<_>>() {
            if let Some(sheet) = self.random_sheet(seat) {
                self.turn.sheets.insert(seat, SentSheet::first(sheet, Author::Dice, now));
            }
        }
    }

    fn random_sheet(&self, seat: SeatId) -> Option<Sheet> {
        let order = self.order_options(seat).random_order(&self.turn.seed)?;
        Some(Sheet { actions: vec![order], ..Sheet::default() })
    }
}

impl CommandRunner<'_> {
    pub(super) fn send_sheet(&mut self, seat: SeatId, revision: i32, sheet: Sheet) -> CommandResult {
        self.active_player(seat)?;
        let author = self.campaign.sheet_author(self.by, seat, self.phase()?)?;
        self.campaign.order_options(seat).check(&sheet).map_err(|(slot, error)| RuleError::Illegal(slot, error))?;
        let mut current = self.campaign.turn.sheets.get_mut(&seat);
        if let Some(same) = current.take_if(|sent| sent.sheet == sheet && sent.author == author) {
            same.map_changed = false;
            return Ok(());
        }
        require(revision == current.map_or(0, |sent| sent.revision), RuleError::Stale)?;
        self.store_sheet(seat, SentSheet::first(sheet, author, self.now));
        Ok(())
    }

    pub(super) fn give_random_order(&mut self, seat: SeatId) -> CommandResult {
        self.require_curator()?;
        self.active_player(seat)?;
        require(self.phase()? != Phase::Orders, RuleError::OrdersStillOpen)?;
        require(!self.campaign.turn.sheets_final, RuleError::SheetsFinal)?;
        require(!self.campaign.turn.sheets.contains_key(&seat), RuleError::SheetAlreadySent)?;
        require(self.campaign.rules.has_orders(), RuleError::NoOrders)?;
        require(!self.campaign.is_away(seat), RuleError::PlayerAway)?;
        let sheet = self.campaign.random_sheet(seat).ok_or(RuleError::NoLegalAdvance)?;
        self.store_sheet(seat, SentSheet::first(sheet, Author::Dice, self.now));
        Ok(())
    }

    pub(super) fn admit_late_sheet(&mut self, seat: SeatId) -> CommandResult {
        let interested = self.interested(|curator| curator.seat == Some(seat))?;
        self.active_player(seat)?;
        require(self.phase()? != Phase::Orders, RuleError::OrdersStillOpen)?;
        require(self.campaign.rules.has_orders(), RuleError::NoOrders)?;
        let turn = &mut self.campaign.turn;
        require(!turn.sheets_final && !turn.pledged.contains(&seat), RuleError::SheetsFinal)?;
        require(!turn.sheets.contains_key(&seat), RuleError::SheetAlreadySent)?;
        require(turn.admitted.insert(seat), RuleError::Stale)?;
        self.extend_curator_deadline();
        self.log_ruling(LogEntry::LateSheetAdmitted { army: self.army_name(seat) }, interested);
        Ok(())
    }

    fn store_sheet(&mut self, seat: SeatId, sent: SentSheet) {
        if sent.author != Author::Player {
            self.log(LogEntry::SheetWritten { army: self.army_name(seat), author: sent.author });
        }
        let sent = match self.campaign.turn.sheets.remove(&seat) {
            Some(old) => sent.replacing(old),
            None => sent,
        };
        self.campaign.turn.sheets.insert(seat, sent);
    }

    pub(super) fn pledge(&mut self) -> CommandResult {
        self.require_curator()?;
        let seat = self.by.seat.ok_or(RuleError::NotYourSeat)?;
        // A sheet that can never come in would keep Orders from ending.
        require(
            self.phase()? != Phase::Orders || self.campaign.turn.sheets.contains_key(&seat),
            RuleError::OwnSheetFirst,
        )?;
        require(!self.campaign.turn.sheets_final && self.campaign.turn.pledged.insert(seat), RuleError::SheetsFinal)?;
        self.log(LogEntry::Pledged);
        Ok(())
    }
}

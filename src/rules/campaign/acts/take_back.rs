//! Taking back the latest publication (S4). Seats, sheets, seeds and what players have learnt are kept.

use std::collections::BTreeMap;

use super::{Act, Done, require};
use crate::rules::campaign::{
    Army, Autopilot, Battle, Campaign, Entry, Exit, Instant, LocationId, Player, Published, Reason, Refusal, Roster,
    SeatId, Shelf, Status, Turn, TurnNumber,
};

impl Campaign {
    /// The publication that can be taken back now.
    pub fn retractable(&self, now: Instant) -> Option<(TurnNumber, Published)> {
        let latest = self.latest_publication.filter(|latest| latest.outcomes == self.outcomes(now))?;
        Some((latest.turn, latest.published))
    }

    /// Grows with each retreat, surrender, no-show, confirmed result and late list of losses.
    pub(super) fn outcomes(&self, now: Instant) -> i32 {
        let count = |battle: &Battle| {
            let confirmed = battle.report.is_some() && self.progress(battle, now).settlement().is_some();
            let fled = battle.exits.values().filter(|&&exit| exit != Exit::Conceded).count();
            fled + if confirmed { 1 + battle.tolls.len() } else { 0 }
        };
        self.turn.battles.values().map(count).sum::<usize>().try_into().unwrap_or(i32::MAX)
    }

    /// Gives the turn's battles what was entered into them before a publication was taken back. A report is not
    /// among that, as silence would confirm it at once.
    pub(super) fn unshelve(&mut self, shelved: BTreeMap<LocationId, Battle>) {
        for (id, old) in shelved {
            let Some(battle) = self.turn.battles.get_mut(&id) else { continue };
            if (&battle.pairing.stakes, &battle.pairing.sides) == (&old.pairing.stakes, &old.pairing.sides) {
                let exists = |seat, roster: &Roster| {
                    roster.units.keys().all(|id| self.players[&seat].army.units.contains_key(id))
                };
                battle.rosters = old.rosters.into_iter().filter(|(seat, roster)| exists(*seat, roster)).collect();
                (battle.schedule, battle.shown, battle.revision) = (old.schedule, old.shown, old.revision + 1);
            }
        }
    }
}

impl Act<'_> {
    /// `before` is the publication's snapshot, and `story` the curator's words in it.
    pub(super) fn take_back(&mut self, before: Campaign, story: String, reason: String) -> Done {
        let interested = self.interested(|curator| curator.seat.is_some())?;
        let (turn, published) = self.campaign.retractable(self.now).ok_or(Refusal::NotRetractable)?;
        let is_its_snapshot =
            before.turn.number == turn && before.turn.resolution.is_some() == (published == Published::Summary);
        require(is_its_snapshot, Refusal::Stale)?;
        // They would come into force a turn sooner than was announced.
        require(turn == self.campaign.turn.number || self.campaign.next_rules.is_none(), Refusal::RulesPending)?;

        self.restore_board(&before);
        for (&seat, was) in &before.players {
            self.restore_player(seat, was, published);
        }
        let campaign = &mut *self.campaign;
        match published {
            Published::Resolution => {
                let (carried, called) =
                    std::mem::take(&mut campaign.turn.battles).into_iter().partition(|(_, b)| b.carried.is_some());
                (campaign.turn.battles, campaign.turn.shelf.battles) = (carried, called);
                (campaign.turn.resolution, campaign.turn.deadlines) = (None, before.turn.deadlines);
            }
            Published::Summary => {
                let shelf = Shelf { story, ..Shelf::default() };
                let left = std::mem::replace(&mut campaign.turn, Turn { shelf, ..before.turn });
                campaign.next_turn = (left.number > turn).then(|| Box::new(left));
                campaign.stage = before.stage;
                let latest = std::mem::replace(&mut campaign.rules, before.rules);
                campaign.next_rules = campaign.next_rules.take().or((latest != campaign.rules).then_some(latest));
            }
        }
        for &city in campaign.turn.battles.values().flat_map(|battle| &battle.garrisons) {
            campaign.board[city].garrison_spent = true;
        }
        if campaign.autopilot == Autopilot::On {
            campaign.autopilot = Autopilot::Held;
        }
        self.records.retracted = Some((turn, published));
        self.log_ruling(Entry::TakenBack { turn, published, reason }, interested);
        Ok(())
    }

    fn restore_board(&mut self, before: &Campaign) {
        for (id, was) in before.board.iter() {
            let newcomers = self.campaign.board[id].owner.is_some_and(|seat| !before.players.contains_key(&seat));
            if !newcomers {
                self.campaign.board[id] = was.clone();
                let lore = self.campaign.lore_mut(id);
                (lore.city, lore.buildings) = (before.lore[&id].city, before.lore[&id].buildings.clone());
            }
        }
    }

    fn restore_player(&mut self, seat: SeatId, was: &Player, published: Published) {
        let now = self.campaign.players[&seat].clone();
        let reason = || Reason::TakenBack(published);
        if now.bank != was.bank {
            self.records.ledger.push(self.campaign.credit(seat, was.bank - now.bank, reason()));
        }
        for (id, unit) in was.army.living().filter(|_| was.army.approved) {
            self.records.ledger.extend(self.campaign.award(seat, id, unit.xp() - now.army.units[&id].xp(), reason()));
        }
        let player = self.campaign.player_mut(seat);
        (player.hero, player.idle, player.tally, player.debts) = (was.hero, was.idle, was.tally, was.debts);
        player.rout = was.rout;
        // Whoever has left since stays gone.
        if now.status == Status::Defeated {
            player.status = was.status;
        }
        if was.army.approved {
            player.army.restore(&was.army, published);
        }
    }
}

impl Army {
    /// What its player has rewritten since is kept, and so are the purchases of the turn after a summary.
    fn restore(&mut self, was: &Army, published: Published) {
        let current = std::mem::replace(&mut self.units, was.units.clone());
        for (unit, now) in self.units.iter_mut().map(|(id, unit)| (unit, &current[id])) {
            unit.profile.name.clone_from(&now.profile.name);
            unit.profile.painted = now.profile.painted.min(unit.profile.models);
            if let (Some(character), Some(now)) = (&mut unit.character, &now.character) {
                character.scars.clone_from(&now.scars);
            }
        }
        if published == Published::Resolution {
            (self.purchases, self.promotions) = (was.purchases.clone(), was.promotions);
        }
    }
}

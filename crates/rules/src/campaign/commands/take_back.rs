//! Taking back the latest publication (S4). Seats, sheets, seeds and what players have learnt are kept.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Amendment, Army, Autopilot, Battle, BattleChange, BattleId, Campaign, Instant, LedgerReason, Location, LogEntry,
    Pairing, Phase, Player, PublicationKind, Purchase, RetractedInput, RuleError, SeatId, Status, Turn, TurnNumber,
    Withdrawal,
};

impl Campaign {
    /// The publication that can be taken back now.
    pub fn retractable(&self, now: Instant) -> Option<(TurnNumber, PublicationKind)> {
        let latest = self.latest_publication.filter(|latest| latest.outcomes == self.outcomes(now))?;
        Some((latest.turn, latest.published))
    }

    /// Grows with each retreat, surrender, no-show, confirmed result and late list of losses.
    pub(super) fn outcomes(&self, now: Instant) -> i32 {
        let count = |battle: &Battle| {
            let confirmed = battle.report.is_some() && self.progress(battle, now).settlement().is_some();
            let fled = battle.exits.values().filter(|&&exit| exit != Withdrawal::Conceded).count();
            fled + if confirmed { 1 + battle.listed_losses.len() } else { 0 }
        };
        self.turn.battles.values().map(count).sum::<usize>().try_into().unwrap_or(i32::MAX)
    }

    /// Whether a battle's rosters and losses name only units that the armies have.
    fn has_units_of(&self, battle: &Battle) -> bool {
        let fielded = battle.rosters.iter().flat_map(|(seat, roster)| roster.units.keys().map(move |id| (seat, id)));
        let listed = battle.listed_losses.iter().flat_map(|(seat, army_losses)| {
            army_losses.destroyed.keys().chain(army_losses.fought.keys()).map(move |id| (seat, id))
        });
        fielded.chain(listed).all(|(seat, id)| self.players[seat].army.units.contains_key(id))
    }
}

impl Battle {
    /// Its disputes and its dates stay.
    fn drop_rosters_and_report(&mut self) {
        self.rosters.clear();
        self.drop_report();
    }
}

impl CommandRunner<'_> {
    /// Gives the turn's battles all that was entered into them before a publication was taken back. A report's time to
    /// object starts again.
    pub(super) fn restore_retracted_battles(&mut self, retracted: BTreeMap<BattleId, Battle>) {
        for (id, mut old) in retracted {
            let Some(new) = self.campaign.turn.battles.get(&id) else { continue };
            // A carried battle stays open while its resolution is taken back, so it may have moved on.
            let has_other_players = new.pairing.game.is_some() && new.pairing.sides != old.pairing.sides;
            if new.pairing.advances != old.pairing.advances || has_other_players || new.revision > old.revision + 1 {
                continue;
            }
            if old.carried.is_some() && new.revision > old.revision {
                old.disputes = new.disputes.clone();
                old.schedule = new.schedule.clone();
            }
            for &seat in new.withdrawn.difference(&old.withdrawn.clone()) {
                old.withdraw(seat, new.exit(seat));
            }
            if old.carried.is_none() {
                let Pairing { points, locals, militia, cause, .. } = new.pairing;
                old.pairing =
                    Pairing { points, locals, cause, militia: militia.or(old.pairing.militia), ..old.pairing };
            }
            old.pairing.militia.take_if(|&mut id| {
                self.campaign.member(id).is_none() || new.pairing.involves(self.campaign.viewer(Some(id)))
            });
            old.pairing.stand_ins.retain(|_, &mut id| self.campaign.member(id).is_some());
            old.revision = old.revision.max(new.revision) + 1;
            if !self.campaign.has_units_of(&old) {
                old.drop_rosters_and_report();
            }
            old.restart_objection_time(self.now);
            self.campaign.turn.battles.insert(id, old);
        }
        self.spend_called_garrisons();
    }

    fn spend_called_garrisons(&mut self) {
        for &city in self.campaign.turn.battles.values().flat_map(|battle| &battle.garrisons) {
            self.campaign.board[city].garrison_spent = true;
        }
    }
    /// `before` is the publication's snapshot, and `story` the curator's words in it.
    pub(super) fn take_back(&mut self, before: Campaign, story: String, reason: String) -> CommandResult {
        let interested = self.interested(|curator| curator.seat.is_some())?;
        let (turn, published) = self.campaign.retractable(self.now).ok_or(RuleError::NotRetractable)?;
        let is_its_snapshot =
            before.turn.number == turn && before.games_have_begun() == (published == PublicationKind::Summary);
        require(is_its_snapshot, RuleError::Stale)?;
        // They would come into force a turn sooner than was announced.
        require(turn == self.campaign.turn.number || self.campaign.next_rules.is_none(), RuleError::RulesPending)?;

        self.restore_board(&before);
        for (&seat, was) in &before.players {
            self.restore_player(seat, was, published);
        }
        match published {
            PublicationKind::Resolution => self.reopen_draft(),
            PublicationKind::Summary => self.reopen_turn(before, story),
        }
        self.spend_called_garrisons();
        if self.campaign.autopilot == Autopilot::On {
            self.campaign.autopilot = Autopilot::Held;
        }
        self.records.retracted = Some((turn, published));
        self.log_ruling(LogEntry::TakenBack { turn, published, reason }, interested);
        Ok(())
    }

    /// Shelves the battles. What was changed in them since publishing becomes part of the draft.
    fn reopen_draft(&mut self) {
        let campaign = &mut *self.campaign;
        let published = campaign.turn.resolution.take().unwrap_or_default().battles;
        campaign.turn.amendments.iter_mut().for_each(|amendment| amendment.logged = true);
        for (id, battle) in std::mem::take(&mut campaign.turn.battles) {
            if battle.carried.is_none() && !matches!(id, BattleId::Added(_)) {
                let kept =
                    |change| Amendment { battle: id, change, by: String::new(), interested: false, logged: true };
                campaign.turn.amendments.extend(changes_since(&published, &battle.pairing).into_iter().map(kept));
            } else if campaign.has_units_of(&battle) {
                campaign.turn.battles.insert(id, battle);
                continue;
            } else {
                // It names units that were bought with this resolution.
                campaign.turn.battles.entry(id).or_insert(battle.clone()).drop_rosters_and_report();
            }
            campaign.turn.retracted_input.battles.insert(id, battle);
        }
    }

    /// Sets the turn that had opened aside. Whoever has gone since stays gone.
    fn reopen_turn(&mut self, before: Campaign, story: String) {
        let campaign = &mut *self.campaign;
        campaign.turn.orders_ended |= campaign.phase(self.now) == Some(Phase::Resolution);
        let deadlines = campaign.turn.deadlines.and(before.turn.deadlines);
        let turn =
            Turn { retracted_input: RetractedInput { story, ..RetractedInput::default() }, deadlines, ..before.turn };
        let left = std::mem::replace(&mut campaign.turn, turn);
        campaign.next_turn = (left.number > campaign.turn.number).then(|| Box::new(left));
        campaign.stage = before.stage;
        campaign.land_claims = before.land_claims;
        campaign.cards = before.cards;
        let scores = Arc::make_mut(&mut campaign.scores);
        scores.entries.clone_from(&before.scores.entries);
        scores.results.clone_from(&before.scores.results);
        let latest = std::mem::replace(&mut campaign.rules, before.rules);
        campaign.next_rules = campaign.next_rules.take().or((latest != campaign.rules).then_some(latest));
        let is_gone = |&(&seat, player): &(&SeatId, &Player)| {
            player.status == Status::Leaving || (player.status == Status::Playing && campaign.holder(seat).is_none())
        };
        let leaving: Vec<_> = campaign.players.iter().filter(is_gone).map(|(&seat, _)| seat).collect();
        let gone: Vec<_> = campaign.members.iter().filter(|(_, member)| member.gone).map(|(&id, _)| id).collect();
        for seat in leaving {
            self.concede(seat);
        }
        for id in gone {
            self.relieve_as_militia(id, None);
        }
    }

    fn restore_board(&mut self, before: &Campaign) {
        let teams = before.team_ids();
        for (id, was) in before.board.iter() {
            let newcomers = self.campaign.board[id].owner.is_some_and(|team| !teams.contains(&team));
            if !newcomers {
                let is = &self.campaign.board[id];
                let on_offer = if is.owner.is_none() && was.owner.is_none() { is.base } else { was.base };
                self.campaign.board[id] = Location { base: on_offer, ..was.clone() };
                let hidden_facts = self.campaign.hidden_facts_mut(id);
                hidden_facts.city = before.hidden_facts[&id].city;
                hidden_facts.buildings = before.hidden_facts[&id].buildings.clone();
            }
        }
    }

    fn restore_player(&mut self, seat: SeatId, was: &Player, published: PublicationKind) {
        let now = self.campaign.players[&seat].clone();
        let reason = || LedgerReason::TakenBack(published);
        if now.bank != was.bank {
            self.records.ledger.push(self.campaign.credit(seat, was.bank - now.bank, reason()));
        }
        for (id, unit) in was.army.living().filter(|_| was.army.approved) {
            self.records.ledger.extend(self.campaign.award(seat, id, unit.xp() - now.army.units[&id].xp(), reason()));
        }
        let player = self.campaign.player_mut(seat);
        player.hero = was.hero;
        player.idle = was.idle;
        player.tally = was.tally;
        player.debts = was.debts;
        player.availability.sat_out = was.availability.sat_out;
        if player.identity.team != was.identity.team {
            player.next_team = now.next_team.or(now.identity.team).filter(|&team| Some(team) != was.identity.team);
            player.identity.team = was.identity.team;
            player.awaits_welcome = was.awaits_welcome;
        }
        player.cannot_field = was.cannot_field;
        // Whoever has left since stays gone.
        if now.status == Status::Defeated {
            player.status = was.status;
        }
        if was.army.approved {
            player.army.restore(&was.army, published);
        }
    }
}

/// The amendments that turn the `published` battles into this one.
fn changes_since(published: &[Pairing], battle: &Pairing) -> Vec<BattleChange> {
    let parts: Vec<_> = published.iter().filter(|part| battle.includes(part.id())).collect();
    let joins = parts.iter().map(|part| part.id()).filter(|&id| id != battle.id()).map(BattleChange::JoinWith);
    let points = parts.iter().any(|part| part.points != battle.points).then_some(BattleChange::Points(battle.points));
    let militia =
        battle.militia.filter(|_| parts.iter().any(|part| part.locals.is_some() && part.militia != battle.militia));
    joins.chain(points).chain(militia.map(BattleChange::Militia)).collect()
}

impl Army {
    /// What its player has rewritten since is kept, and so are the purchases of the turn after a summary.
    fn restore(&mut self, was: &Army, published: PublicationKind) {
        let current = std::mem::replace(&mut self.units, was.units.clone());
        for (unit, now) in self.units.iter_mut().map(|(id, unit)| (unit, &current[id])) {
            unit.profile.name.clone_from(&now.profile.name);
            unit.profile.painted = now.profile.painted.min(unit.profile.models);
            if let (Some(character), Some(now)) = (&mut unit.character, &now.character) {
                character.scars.clone_from(&now.scars);
            }
        }
        if published == PublicationKind::Resolution {
            self.purchases = was.purchases.clone();
            self.promotions = was.promotions;
            for purchase in &mut self.purchases {
                if let Purchase::Recruit(id, profile) = purchase
                    && let Some(now) = current.get(id)
                {
                    profile.name.clone_from(&now.profile.name);
                    profile.painted = now.profile.painted.min(profile.models);
                }
            }
        }
    }
}

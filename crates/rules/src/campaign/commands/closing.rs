//! Publishing the summary, which closes the turn and may end the campaign.

use std::sync::Arc;

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Author, Battle, Campaign, CannotField, FoughtBattle, Instant, LedgerLine, LedgerReason, LogEntry, Phase, Progress,
    PublishedOutcome, RuleError, SeatId, SettledBy, Settlement, Side, Stage, Summary, TeamId, Turn, Verdict,
};
use crate::dice::Seed;

impl Campaign {
    /// Every battle with its result, once nothing stands in the way of the close.
    pub(in crate::campaign) fn results(&self, now: Instant) -> CommandResult<Vec<FoughtBattle>> {
        require(self.unfieldable_armies().next().is_none(), RuleError::RoutPending)?;
        require(!self.has_claims_to_roll(), RuleError::ClaimsToRoll)?;
        let result = |battle: &Battle| {
            let settlement = self.result_at_close(battle, now).ok_or(RuleError::BattlesUnsettled)?;
            Ok(FoughtBattle { settlement, battle: battle.clone() })
        };
        self.turn.battles.values().map(result).collect()
    }

    /// What a close would take as a battle's result now. Past the deadline, an unplayed one has its proposed answer.
    pub(in crate::campaign) fn result_at_close(&self, battle: &Battle, now: Instant) -> Option<Settlement> {
        match self.progress(battle, now) {
            Progress::Settled(settlement) => self.owing_losses(battle, now).is_empty().then_some(settlement),
            Progress::Unplayed if battle.schedule.absences.is_empty() && self.phase(now) == Some(Phase::Summary) => {
                let verdict = self.if_unplayed(battle);
                let excused = battle.schedule.forgiven && verdict == Verdict::Carried;
                Some(Settlement { verdict, by: if excused { SettledBy::Forgiveness } else { SettledBy::Deadline } })
            }
            Progress::Unplayed | Progress::Reported { .. } | Progress::Disputed => None,
        }
    }

    /// A battle is carried over once, and is then void (B10). But if all its sides save one have gone quiet, with no
    /// sheet, roster or date, that one wins it, so that a drop-out's land does not stay out of reach.
    pub(in crate::campaign) fn if_unplayed(&self, battle: &Battle) -> Verdict {
        let is_about = |seat: &SeatId| {
            let sent = self.turn.sheets.get(seat).is_some_and(|sent| sent.author != Author::Dice);
            let dated =
                battle.schedule.proposal.as_ref().is_some_and(|date| date.accepted.contains(&Side::Player(*seat)));
            sent || dated || battle.schedule.agreed.is_some() || battle.rosters.contains_key(seat)
        };
        match *Vec::from_iter(battle.players().filter(is_about)) {
            _ if battle.pairing.game.is_some() => Verdict::Void,
            _ if battle.admits(Verdict::Carried) => Verdict::Carried,
            [seat] if battle.pairing.locals.is_none() => Verdict::Won(Side::Player(seat)),
            _ => Verdict::Void,
        }
    }

    /// The armies that let silence confirm a report which could not name their units. Silence must not spare them their
    /// casualties, so the close waits for their list or for the curator's ruling.
    pub(in crate::campaign) fn owing_losses(&self, battle: &Battle, now: Instant) -> Vec<SeatId> {
        let by_silence =
            self.progress(battle, now).settlement().is_some_and(|settled| settled.by == SettledBy::Silence);
        let listed = battle.players().filter(|seat| {
            by_silence
                && self.rules.has_casualties()
                && !battle.friendly.contains(seat)
                && self.players[seat].army.approved
        });
        listed.filter(|seat| !battle.listed_losses.contains_key(seat)).collect()
    }

    /// The players whose defeat awaits the curator (V2).
    pub(in crate::campaign) fn unfieldable_armies(&self) -> impl Iterator<Item = SeatId> {
        self.active_players()
            .filter(|(_, player)| player.cannot_field == Some(CannotField::Pending))
            .map(|(seat, _)| seat)
    }
}

impl CommandRunner<'_> {
    pub(super) fn close(
        &mut self,
        digest: &str,
        story: String,
        pick: Option<TeamId>,
        next_seed: Seed,
    ) -> CommandResult {
        self.require_curator()?;
        self.require_published()?;
        let results = self.campaign.results(self.now)?;
        let preview = self.campaign.preview_close(self.by, results.clone());
        require(preview.digest == digest, RuleError::Stale)?;
        let winner = if preview.choice.is_empty() {
            preview.closing.contenders.first().map(|contender| contender.team)
        } else {
            self.pick_winner(&preview.choice, pick)?
        };

        self.records.ledger.extend(self.campaign.reward_last_results(&results));
        let before = self.campaign.clone();
        let closing = self.campaign.close(results, &before.turn.seed);
        for (&seat, income) in &closing.incomes {
            let amount = income.total();
            let balance = self.campaign.players[&seat].bank;
            let reason = LedgerReason::Income(income.clone());
            self.records.ledger.push(LedgerLine {
                seat,
                unit: None,
                turn: before.turn.number,
                amount,
                balance,
                reason,
            });
        }
        if preview.ends {
            self.campaign.stage = Stage::Ended { winner };
        } else {
            self.open_next_turn(&closing.results, next_seed);
        }
        self.record_publication(PublishedOutcome::Summary(Summary { closing, story }), before);
        Ok(())
    }

    fn open_next_turn(&mut self, results: &[FoughtBattle], seed: Seed) {
        let now = self.wall_time();
        let campaign = &mut *self.campaign;
        let rules = campaign.next_rules.take().unwrap_or_else(|| Arc::clone(&campaign.rules));
        let regular = campaign.turn.deadlines.map(|ending| rules.next_deadlines(ending, campaign.rules.calendar, now));
        let battles = campaign.carry_over(results);
        let mut next = campaign.next_turn.take().map_or(Turn::open(campaign.turn.number + 1, seed, None), |next| *next);
        // A turn that was open before keeps the deadlines that were announced, unless Orders ran out meanwhile.
        let first_phase = if rules.is_games_only() { Phase::Battles } else { Phase::Orders };
        let announced = next.deadlines.filter(|deadlines| next.orders_ended || deadlines.of(first_phase) > now);
        let reopened = || Some(rules.opening_deadlines(next.deadlines?.rhythm, now));
        next.deadlines = announced.or_else(reopened).or(regular);
        next.note_map_changed();
        let retracted = next.battles.extract_if(.., |_, battle| battle.pairing.game.is_none()).collect();
        next.battles.extend(battles);
        campaign.turn = next;
        campaign.time_owed_since = None;
        campaign.adopt(rules);
        self.restore_retracted_battles(retracted);
        self.campaign.move_players_between_teams();
        self.begin_turn();
    }

    /// What happens as any turn opens, the first one too.
    pub(super) fn begin_turn(&mut self) {
        let seed = self.campaign.turn.seed;
        self.campaign.draw_event(&seed);
        // With no orders to name one in, an army that has lost its hero gets the next now (H4).
        if !self.campaign.rules.has_orders() {
            self.pay_purchases();
        }
    }

    pub(super) fn save_story(&mut self, story: String) -> CommandResult {
        self.require_curator()?;
        self.require_published()?;
        self.campaign.turn.retracted_input.story = story;
        Ok(())
    }

    /// Checks and logs the winner that the curator picks when several have a claim, or none is left (V2, V3).
    fn pick_winner(&mut self, choice: &[Option<TeamId>], pick: Option<TeamId>) -> CommandResult<Option<TeamId>> {
        require(choice.contains(&pick), RuleError::NotAContender)?;
        let interested = self.interested(|curator| curator.team.is_some() && choice.contains(&curator.team))?;
        let team = pick.map(|team| self.team_name(team));
        self.log_ruling(LogEntry::WinnerPicked { team }, interested);
        Ok(pick)
    }
}

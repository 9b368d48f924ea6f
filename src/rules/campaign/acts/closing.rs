//! Publishing the summary, which closes the turn and may end the campaign.

use super::{Act, Done, require};
use crate::rules::campaign::{
    Battle, Campaign, Entry, Fought, Instant, LedgerLine, Outcomes, Phase, Progress, Reason, Refusal, Rout, SeatId,
    SettledBy, Settlement, Stage, Summary, Turn, Verdict,
};
use crate::rules::dice::Seed;

impl Campaign {
    /// Every battle with its result, once nothing stands in the way of the close.
    pub(in crate::rules::campaign) fn results(&self, now: Instant) -> Done<Vec<Fought>> {
        require(self.routs().next().is_none(), Refusal::RoutPending)?;
        let result = |battle: &Battle| {
            let settlement = self.final_word(battle, now).ok_or(Refusal::BattlesUnsettled)?;
            Ok(Fought { settlement, battle: battle.clone() })
        };
        self.turn.battles.values().map(result).collect()
    }

    /// What a close would take as a battle's result now. A forgiven game that is past the deadline carries over (B9).
    pub(in crate::rules::campaign) fn final_word(&self, battle: &Battle, now: Instant) -> Option<Settlement> {
        let progress = self.progress(battle, now);
        let excused = battle.schedule.forgiven && battle.schedule.absences.is_empty() && progress == Progress::Unplayed;
        let carries = excused && battle.admits(Verdict::Carried) && self.phase(now) == Some(Phase::Summary);
        progress
            .settlement()
            .filter(|_| self.owing_losses(battle, now).is_empty())
            .or(carries.then_some(Settlement { verdict: Verdict::Carried, by: SettledBy::Forgiveness }))
    }

    /// The armies that let silence confirm a report which could not name their units. Silence must not spare them their
    /// casualties, so the close waits for their list or for the curator's ruling.
    pub(in crate::rules::campaign) fn owing_losses(&self, battle: &Battle, now: Instant) -> Vec<SeatId> {
        let by_silence =
            self.progress(battle, now).settlement().is_some_and(|settled| settled.by == SettledBy::Silence);
        let listed =
            battle.players().filter(|seat| by_silence && self.rules.armies && self.players[seat].army.approved);
        listed.filter(|seat| !battle.tolls.contains_key(seat)).collect()
    }

    /// V2: the players whose defeat awaits the curator.
    pub(in crate::rules::campaign) fn routs(&self) -> impl Iterator<Item = SeatId> {
        self.active_players().filter(|(_, player)| player.rout == Some(Rout::Pending)).map(|(seat, _)| seat)
    }
}

impl Act<'_> {
    pub(super) fn close(&mut self, digest: &str, story: String, pick: Option<SeatId>, next_seed: Seed) -> Done {
        self.curator()?;
        self.published()?;
        let results = self.campaign.results(self.now)?;
        let preview = self.campaign.preview_close(self.by, results.clone());
        require(preview.digest == digest, Refusal::Stale)?;
        let winner = if preview.choice.is_empty() {
            preview.closing.contenders.first().map(|contender| contender.seat)
        } else {
            self.pick_winner(&preview.choice, pick)?
        };

        let before = self.campaign.clone();
        let closing = self.campaign.close(results, &before.turn.seed);
        for (&seat, income) in &closing.incomes {
            let (amount, balance) = (income.total(), self.campaign.players[&seat].bank);
            let reason = Reason::Income(income.clone());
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
            let deadlines =
                before.turn.deadlines.map(|ending| before.rules.calendar.next_turn(ending, self.wall_time()));
            let battles = self.campaign.carry_over(&closing.results);
            let next = self
                .campaign
                .next_turn
                .take()
                .map_or(Turn::open(before.turn.number + 1, next_seed, None), |next| *next);
            let shelved = next.battles.clone();
            self.campaign.turn = Turn { battles, deadlines, ..next };
            self.campaign.unshelve(shelved);
        }
        self.record_publication(Outcomes::Summary(Summary { closing, story }), before);
        Ok(())
    }

    /// V2, V3.
    fn pick_winner(&mut self, choice: &[Option<SeatId>], pick: Option<SeatId>) -> Done<Option<SeatId>> {
        require(choice.contains(&pick), Refusal::NotAContender)?;
        let interested = self.interested(|curator| curator.seat.is_some() && choice.contains(&curator.seat))?;
        let army = pick.map(|seat| self.army_name(seat));
        self.log_ruling(Entry::WinnerPicked { army }, interested);
        Ok(pick)
    }
}

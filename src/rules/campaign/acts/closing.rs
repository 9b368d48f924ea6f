//! Publishing the summary, which closes the turn and may end the campaign.

use super::{Act, Done, require};
use crate::rules::campaign::{
    Campaign, Entry, Fought, Instant, LedgerLine, Outcomes, Reason, Refusal, SeatId, Stage, Summary, Turn,
};
use crate::rules::dice::Seed;

impl Campaign {
    /// Every battle with its result, once all have one.
    pub(in crate::rules::campaign) fn results(&self, now: Instant) -> Option<Vec<Fought>> {
        let battles = self.turn.battles.values();
        battles
            .map(|battle| {
                Some(Fought { settlement: battle.progress(&self.rules, now).settlement()?, battle: battle.clone() })
            })
            .collect()
    }
}

impl Act<'_> {
    pub(super) fn close(&mut self, digest: &str, story: String, pick: Option<SeatId>, next_seed: Seed) -> Done {
        self.curator()?;
        self.published()?;
        let results = self.campaign.results(self.now).ok_or(Refusal::BattlesUnsettled)?;
        let preview = self.campaign.preview_close(results.clone());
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
            self.records.ledger.push(LedgerLine { seat, turn: before.turn.number, amount, balance, reason });
        }
        if preview.ends {
            self.campaign.stage = Stage::Ended { winner };
        } else {
            let deadlines =
                before.turn.deadlines.map(|ending| before.rules.calendar.next_turn(ending, self.wall_time()));
            self.campaign.turn = Turn::open(before.turn.number + 1, next_seed, deadlines);
        }
        self.record_publication(Outcomes::Summary(Summary { closing, story }), before);
        Ok(())
    }

    /// V2, V3.
    fn pick_winner(&mut self, choice: &[Option<SeatId>], pick: Option<SeatId>) -> Done<Option<SeatId>> {
        require(choice.contains(&pick), Refusal::NotAContender)?;
        let interested = self.interested(|curator| curator.seat.is_some() && choice.contains(&curator.seat))?;
        let army = pick.map(|seat| self.campaign.players[&seat].banner.army.clone());
        self.log_ruling(Entry::WinnerPicked { army }, interested);
        Ok(pick)
    }
}

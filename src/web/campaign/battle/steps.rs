//! The three steps of a battle's page: which are done, which is open, and who has yet to answer.

use rules::campaign::{ArmyKeeping, BattleCause, BattleView, Progress, Side};

use crate::wording::{Message, Words, time};

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Date,
    Roster,
    Result,
}

pub struct Steps<'a> {
    pub words: Words<'a>,
    pub seen: &'a BattleView,
    /// The side that the viewer acts for.
    pub side: Option<Side>,
}

impl Steps<'_> {
    /// Those that the page has, in order. A club night needs no date, nor does a game that was logged with its result.
    pub fn all(&self) -> Vec<Step> {
        let rules = &self.words.view.rules;
        let battle = &self.seen.battle;
        let is_unplayed = self.seen.progress == Progress::Unplayed;
        let has_a_night = battle.pairing.cause != BattleCause::Logged && rules.has_club_night();
        let needs_date =
            battle.pairing.game.is_none() || (is_unplayed && !has_a_night) || battle.schedule.agreed.is_some();
        let needs_army = rules.armies || (rules.lists_per_game && is_unplayed);
        [needs_date.then_some(Step::Date), needs_army.then_some(Step::Roster), Some(Step::Result)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A date is not compulsory, so the page moves on once a side has done anything towards a later step.
    pub fn current(&self) -> Step {
        let battle = &self.seen.battle;
        let Some(side) = self.side.filter(|_| self.seen.progress == Progress::Unplayed) else { return Step::Result };
        let owes_roster = self.without_roster().contains(&side);
        let has_begun = self.all().contains(&Step::Roster) && !owes_roster && side != Side::Locals;
        let has_begun = has_begun || !self.all().contains(&Step::Date) || battle.pairing.cause == BattleCause::Logged;
        match &battle.schedule.proposal {
            Some(proposal) if !proposal.accepted.contains(&side) => Step::Date,
            None if battle.schedule.agreed.is_none() && !has_begun => Step::Date,
            _ if owes_roster => Step::Roster,
            _ if self.without_roster().is_empty() => Step::Result,
            _ => Step::Roster,
        }
    }

    pub fn is_done(&self, step: &Step) -> bool {
        match step {
            Step::Date => self.seen.battle.schedule.agreed.is_some() && self.seen.battle.schedule.proposal.is_none(),
            Step::Roster => self.without_roster().is_empty(),
            Step::Result => self.seen.progress.settlement().is_some(),
        }
    }

    /// How a step stands, for its heading.
    pub fn status(&self, step: &Step) -> Message {
        let words = self.words;
        let battle = &self.seen.battle;
        let is_unplayed = self.seen.progress == Progress::Unplayed;
        let waiting = |key, sides: Vec<Side>| words.t(key).with("names", words.people(&battle.pairing, &sides));
        match (step, &battle.schedule.proposal, &battle.schedule.agreed) {
            (Step::Date, Some(proposal), _) if is_unplayed => {
                let silent = battle.reporting_sides().difference(&proposal.accepted).copied().collect();
                waiting("step-date-proposed", silent).with("time", time::wall(&words.lang, &proposal.at))
            }
            (Step::Date, _, Some(agreed)) => words.t("step-date-agreed").with("time", time::wall(&words.lang, agreed)),
            (Step::Date, ..) => words.t("step-date-none"),
            (Step::Roster, ..) if self.is_done(step) => words.t("step-roster-done"),
            (Step::Roster, ..) if is_unplayed => waiting("step-waiting", self.without_roster()),
            (Step::Roster, ..) => words.t("step-roster-skipped"),
            (Step::Result, ..) => match self.seen.progress {
                Progress::Unplayed => words.t("step-result-none"),
                Progress::Reported { .. } => waiting("step-waiting", battle.awaited()),
                Progress::Disputed => words.t("step-result-curator"),
                Progress::Settled(settlement) => {
                    words.t("step-result-done").with("verdict", words.result(battle, &settlement.verdict))
                }
            },
        }
    }

    fn without_roster(&self) -> Vec<Side> {
        let lacks_one = |seat: &_| !self.seen.fielded.contains(seat) || self.seen.lapsed.contains(seat);
        self.seen
            .battle
            .players()
            .filter(|seat| self.words.view.rules.army_keeping() != ArmyKeeping::Nothing && lacks_one(seat))
            .map(Side::Player)
            .collect()
    }
}

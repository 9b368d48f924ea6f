//! What a setting needs in another part of the rules, so that a curator can switch it on from one page.

use chrono::TimeDelta;

use crate::campaign::style::stock_missions;
use crate::campaign::{BattleOutcome, OutcomeRow, Ruleset};

impl Ruleset {
    /// Adds usual values for what has been switched on since these rules were `old`.
    pub fn fill_gaps(&mut self, old: &Ruleset) {
        if self.land.changes_by != old.land.changes_by && !self.awards_land() {
            if self.outcomes.iter().all(|row| row.result != BattleOutcome::Won) {
                self.outcomes.push(OutcomeRow::plain(BattleOutcome::Won));
            }
            let has_claims = self.has_claims();
            for row in self.outcomes.iter_mut().filter(|row| row.result == BattleOutcome::Won) {
                *(if has_claims { &mut row.claims } else { &mut row.influence }) = 1;
            }
        }
        if self.games.lists_missions() && !old.games.lists_missions() && self.games.missions.is_empty() {
            self.games.missions = stock_missions();
        }
        // A calendar that was made for games alone leaves no time to sign up or to send orders.
        let [_, before_games] = self.calendar.usual_spans();
        if old.is_games_only() && !self.is_games_only() && before_games < TimeDelta::days(1) {
            self.calendar.plan_around_club_night(self.calendar.night_day, self.calendar.night_time);
        }
    }

    /// Whether a game can earn what land changes hands by.
    pub(super) fn awards_land(&self) -> bool {
        let mut rewards = self.outcomes.iter().map(|row| row.reward(self));
        self.has_stakes() || rewards.any(|reward| reward.claims != 0 || reward.influence != 0)
    }
}

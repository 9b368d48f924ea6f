//! Changing the ruleset: at once during set-up, and later from the next turn.

use std::slice::from_ref;
use std::sync::Arc;

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{Campaign, Location, LocationKind, LogEntry, Options, RuleError, Ruleset, Stage};
use crate::dice::{Dice, Seed};

impl CommandRunner<'_> {
    /// `digest` is that of the rules that the curator started from.
    pub(super) fn set_rules(&mut self, digest: &str, rules: Ruleset, dice: Seed) -> CommandResult {
        self.require_curator()?;
        let now = self.wall_time();
        let campaign = &mut *self.campaign;
        campaign.require_not_ended()?;
        let running = campaign.stage == Stage::Running;
        let latest = campaign.next_rules.as_ref().unwrap_or(&campaign.rules);
        require(latest.digest() == digest, RuleError::Stale)?;
        rules.check().map_err(RuleError::Ruleset)?;
        require(!running || !latest.differs_in_set_up(&rules), RuleError::FixedAtStart)?;
        let opens = campaign.turn.number + i32::from(running);
        require(
            rules.last_turn().is_none_or(|last| last >= opens || rules.last_turn() == latest.last_turn()),
            RuleError::LastTurnPast,
        )?;
        let revision = latest.revision(&rules);
        require(!revision.parts.is_empty(), RuleError::NoChange)?;

        let from_turn = running.then_some(campaign.turn.number + 1);
        if running {
            campaign.next_rules = (rules != *campaign.rules).then(|| Arc::new(rules));
        } else {
            campaign.apply_map_rules(&rules, &dice);
            let old = Arc::clone(&campaign.rules);
            let first = campaign.turn.deadlines.map(|deadlines| match (old.is_games_only(), rules.is_games_only()) {
                (false, false) => rules.calendar.aligned(deadlines.orders, old.calendar),
                _ => rules.first_deadline(now),
            });
            campaign.turn.deadlines = first.map(|orders| rules.calendar.deadlines_from(orders));
            campaign.adopt(Arc::new(rules));
            campaign.fit_set_up_to_rules(&old);
        }
        let withdrawn = running && campaign.next_rules.is_none();
        self.log(if withdrawn { LogEntry::RulesWithdrawn } else { LogEntry::RulesChanged { revision, from_turn } });
        Ok(())
    }

    /// These switches decide how results are entered rather than what they are, so they do not wait for a turn.
    pub(super) fn set_options(&mut self, options: Options) -> CommandResult {
        self.require_curator()?;
        let current = self.campaign.rules.options();
        if options.armies != current.armies {
            self.campaign.require_setup()?;
        }
        if options != current {
            self.campaign.amend_rules(|rules| rules.set_options(options));
            self.log(LogEntry::OptionsSet(options));
        }
        Ok(())
    }
}

impl Campaign {
    /// Both the rules in force and those that await the next turn.
    pub(super) fn amend_rules(&mut self, change: impl Fn(&mut Ruleset)) {
        [&mut self.rules].into_iter().chain(&mut self.next_rules).for_each(|rules| change(Arc::make_mut(rules)));
    }

    /// For a turn that is opening. A storm that has lifted does not come back.
    pub(in crate::campaign) fn adopt(&mut self, rules: Arc<Ruleset>) {
        if rules.map.storm_lifts_on != self.rules.map.storm_lifts_on {
            for id in self.board.ids(|location| location.opens_on >= self.turn.number) {
                self.board[id].opens_on = rules.map.storm_lifts_on;
            }
        }
        self.rules = rules;
    }

    /// Before the start, brings the teams and the map in line with rules that have changed from the `old` ones.
    fn fit_set_up_to_rules(&mut self, old: &Ruleset) {
        let mut full_map = self.full_map();
        full_map.drop_unused_features(&self.rules);
        (self.board, self.hidden_facts) = (full_map.board, full_map.hidden_facts);
        self.regroup_players(old);
        let start = |rules: &Ruleset| {
            (
                rules.teams.len(),
                rules.land.starting_locations,
                rules.has_influence().then_some(rules.land.influence.start),
            )
        };
        if start(old) != start(&self.rules) {
            for id in self.board.ids(|_| true) {
                self.board[id].vacate();
            }
        }
        self.place_landless_teams();
        self.align_owners_with_influence();
        self.drop_homeless_cards();
    }

    /// Gives an island that nobody has played on the numbers that have changed. Its keys stay where they are.
    fn apply_map_rules(&mut self, rules: &Ruleset, dice: &Seed) {
        let had_cities = self.rules.has_cities();
        let [old, new] = [&self.rules.map, &rules.map];
        for id in self.board.ids(|_| true) {
            let pick = |what, from: &[i32]| *dice.pick(&format!("{what}:{id}"), from).expect("the lists were checked");
            let location = &mut self.board[id];
            let [(were_capacities, were_incomes), (capacities, incomes)] = [old, new].map(|map| match location.kind {
                LocationKind::Anomaly => (from_ref(&map.anomaly_capacity), from_ref(&map.anomaly_income)),
                _ if location.base => (&map.capacities[..], from_ref(&map.base_income)),
                _ => (&map.capacities[..], &map.incomes[..]),
            });
            // A number that the old rules could not have given is the curator's own.
            if capacities != were_capacities && were_capacities.contains(&location.capacity) {
                location.capacity = pick("capacity", capacities);
            }
            if incomes != were_incomes && were_incomes.contains(&location.income) {
                location.income = pick("income", incomes);
            }
        }
        let cities = new.cities_on(self.board.size());
        if rules.has_cities() && (!had_cities || cities != old.cities_on(self.board.size())) {
            let mut sites = self.board.ids(Location::may_hide_a_city);
            sites.sort_by_cached_key(|id| dice.salt(&format!("site:{id}")));
            for (rank, id) in sites.into_iter().enumerate() {
                self.hidden_facts_mut(id).city = rank < cities;
            }
        }
    }
}

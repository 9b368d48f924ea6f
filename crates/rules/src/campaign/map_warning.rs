//! What is doubtful about a map. None of it keeps a map from being played.

use std::collections::BTreeSet;

use super::{Board, LocationId, LocationKind, Ruleset, Victory};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapWarning {
    /// Some army could never get there.
    Unreachable(Vec<LocationId>),
    /// The first of each pair has a way to the second, and no way back.
    OneSided(Vec<(LocationId, LocationId)>),
    TooFewStarts {
        starts: usize,
        needed: usize,
    },
    TooLittleLand {
        within_reach: usize,
        needed: usize,
    },
    TooFewKeys {
        within_reach: usize,
        needed: usize,
    },
    NoAnomaly,
    SeveralAnomalies(Vec<LocationId>),
}

impl Board {
    pub fn warnings(&self, rules: &Ruleset, players: usize) -> Vec<MapWarning> {
        let victory = rules.victory;
        // Otherwise whoever finds no base starts on any free location.
        let needs_bases = rules.land.bases && !rules.has_teams();
        let borders_matter = rules.has_orders() || rules.has_claims();
        let reach = self.within_everyones_reach();
        let count = |kind| reach.iter().filter(|&&id| self[id].kind == kind).count();
        let unreachable: Vec<_> = self.iter().map(|(id, _)| id).filter(|id| !reach.contains(id)).collect();
        let one_sided = self.one_sided();
        let anomalies = self.ids(|location| location.kind == LocationKind::Anomaly);
        let starts = self.starts().len();
        let land = reach.len();
        let keys = count(LocationKind::Key);
        let warnings = [
            (borders_matter && !unreachable.is_empty()).then_some(MapWarning::Unreachable(unreachable)),
            (!one_sided.is_empty()).then_some(MapWarning::OneSided(one_sided)),
            (needs_bases && starts < players.max(2))
                .then_some(MapWarning::TooFewStarts { starts, needed: players.max(2) }),
            (rules.is_won_by(Victory::Territory) && land < victory.locations_to_win())
                .then_some(MapWarning::TooLittleLand { within_reach: land, needed: victory.locations_to_win() }),
            (rules.is_won_by(Victory::Keys) && keys < victory.keys)
                .then_some(MapWarning::TooFewKeys { within_reach: keys, needed: victory.keys }),
            (rules.is_won_by(Victory::Anomaly) && count(LocationKind::Anomaly) == 0).then_some(MapWarning::NoAnomaly),
            (anomalies.len() > 1).then_some(MapWarning::SeveralAnomalies(anomalies)),
        ];
        warnings.into_iter().flatten().collect()
    }

    pub fn one_sided(&self) -> Vec<(LocationId, LocationId)> {
        self.borders().filter(|(from, to)| !self[*to].neighbours.contains(from)).collect()
    }

    /// Each location with those that it leads to and that no earlier one did. The largest group comes first.
    pub fn land_masses(&self) -> Vec<BTreeSet<LocationId>> {
        let mut masses = Vec::new();
        let mut placed = BTreeSet::new();
        for (id, _) in self.iter() {
            if !placed.contains(&id) {
                masses.push(self.distances([id]).into_keys().filter(|&id| placed.insert(id)).collect::<BTreeSet<_>>());
            }
        }
        masses.sort_by_key(|mass| std::cmp::Reverse(mass.len()));
        masses
    }

    /// With no starts yet, the largest land mass.
    fn within_everyones_reach(&self) -> BTreeSet<LocationId> {
        let mut starts = self.starts();
        // Where every border is open both ways, starts that reach each other all reach the same.
        if let Some(&first) = starts.first().filter(|_| self.one_sided().is_empty()) {
            let reached = self.distances([first]);
            starts.retain(|start| *start == first || !reached.contains_key(start));
        }
        let reaches = starts.into_iter().map(|start| self.distances([start]).into_keys().collect::<BTreeSet<_>>());
        reaches.reduce(|all, own| &all & &own).or_else(|| self.land_masses().into_iter().next()).unwrap_or_default()
    }
}

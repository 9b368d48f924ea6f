//! What is doubtful about a map. None of it keeps a map from being played.

use std::collections::BTreeSet;

use super::{Board, Kind, LocationId, VictoryRules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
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
    pub fn concerns(&self, victory: VictoryRules, players: usize) -> Vec<Concern> {
        let reach = self.within_everyones_reach();
        let count = |kind| reach.iter().filter(|&&id| self[id].kind == kind).count();
        let unreachable: Vec<_> = self.iter().map(|(id, _)| id).filter(|id| !reach.contains(id)).collect();
        let (one_sided, anomalies) = (self.one_sided(), self.ids(|location| location.kind == Kind::Anomaly));
        let (starts, land, keys) = (self.starts().len(), reach.len(), count(Kind::Key));
        let concerns = [
            (!unreachable.is_empty()).then_some(Concern::Unreachable(unreachable)),
            (!one_sided.is_empty()).then_some(Concern::OneSided(one_sided)),
            (starts < players.max(2)).then_some(Concern::TooFewStarts { starts, needed: players.max(2) }),
            (land < victory.locations_to_win())
                .then_some(Concern::TooLittleLand { within_reach: land, needed: victory.locations_to_win() }),
            (keys < victory.keys).then_some(Concern::TooFewKeys { within_reach: keys, needed: victory.keys }),
            (count(Kind::Anomaly) == 0).then_some(Concern::NoAnomaly),
            (anomalies.len() > 1).then_some(Concern::SeveralAnomalies(anomalies)),
        ];
        concerns.into_iter().flatten().collect()
    }

    pub fn one_sided(&self) -> Vec<(LocationId, LocationId)> {
        self.borders().filter(|(from, to)| !self[*to].neighbours.contains(from)).collect()
    }

    /// Each location with those that it leads to and that no earlier one did. The largest group comes first.
    pub fn land_masses(&self) -> Vec<BTreeSet<LocationId>> {
        let (mut masses, mut placed) = (Vec::new(), BTreeSet::new());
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
        let reaches =
            self.starts().into_iter().map(|start| self.distances([start]).into_keys().collect::<BTreeSet<_>>());
        reaches.reduce(|all, own| &all & &own).or_else(|| self.land_masses().into_iter().next()).unwrap_or_default()
    }
}

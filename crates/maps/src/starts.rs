//! Where the bases and the keys go: spread out first, and then shifted a step at a time until no start is favoured.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use rules::campaign::{Board, LocationId, Ruleset};

use crate::forecast::{Forecast, deviation};
use crate::graph::Graph;
use crate::{Point, Shapes};

/// Keeping bases this many steps apart matters more than where each one lies.
const MIN_BASE_DISTANCE: usize = 3;
const MIN_MAINLAND: usize = 15;
const SPREADS: usize = 16;
const SHIFTS: usize = 70;
/// How much uneven distances count beside uneven odds.
const DISTANCE_WEIGHT: f32 = 0.02;

/// A connected map with its anomaly.
pub struct StartChooser {
    graph: Graph,
    centres: Vec<Point>,
    stormy: Vec<bool>,
    /// Part of a large stretch of land that the storm leaves in one piece.
    mainland: Vec<bool>,
    /// Between every two locations.
    steps: Vec<Vec<usize>>,
    anomaly: usize,
    calm_from: usize,
}

#[derive(Clone)]
struct Layout {
    bases: Vec<usize>,
    keys: Vec<usize>,
}

/// What no shift may make worse: the room between bases, bases that are hemmed in, and keys that are ill placed.
type Penalties = (Reverse<usize>, usize, usize);

impl StartChooser {
    pub fn new(board: &Board, shapes: &Shapes, anomaly: LocationId) -> StartChooser {
        let graph = Graph::of(board);
        let mut calm = board.clone();
        board.ids(|location| location.opens_on > 0).into_iter().for_each(|id| calm.remove(id));
        let masses = calm.land_masses().into_iter().enumerate();
        let mainland: BTreeSet<_> =
            masses.filter(|(rank, mass)| *rank == 0 || mass.len() >= MIN_MAINLAND).flat_map(|(_, mass)| mass).collect();
        StartChooser {
            mainland: graph.ids.iter().map(|id| mainland.contains(id)).collect(),
            centres: graph.ids.iter().map(|&id| shapes.centre(id)).collect(),
            stormy: graph.ids.iter().map(|&id| board[id].opens_on > 0).collect(),
            steps: (0..graph.ids.len()).map(|from| graph.steps_from(from).into_iter().flatten().collect()).collect(),
            anomaly: graph.index(anomaly),
            calm_from: actions_before(board[anomaly].opens_on),
            graph,
        }
    }

    /// The bases, the keys, and how far apart the starts' odds are left. A base that is walled in counts for 1.
    pub fn choose(&self, players: usize, keys: usize, rng: &mut impl Rng) -> (Vec<LocationId>, Vec<LocationId>, f32) {
        let tries = |usual| tries(usual, self.centres.len(), players);
        let spreads = self.pools(players).into_iter().cycle().take(tries(SPREADS).max(2));
        let spreads = spreads.map(|sites| {
            let bases = self.repel(sites.sample(rng, players).copied().collect(), &sites);
            Layout { keys: self.scatter_keys(&bases, keys, rng), bases }
        });
        let rated =
            spreads.map(|layout| (self.penalties(&layout, MIN_BASE_DISTANCE), self.unevenness(&layout), layout));
        let (_, mut unevenness, mut layout) =
            rated.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).expect("there is at least one spread");

        let room = self.gaps(&layout.bases).min().unwrap_or(0).saturating_sub(1).max(MIN_BASE_DISTANCE);
        let sound = |old: &Layout, new: &Layout| self.penalties(new, room) <= self.penalties(old, room);
        for _ in 0..tries(SHIFTS) {
            let shifts = (0..20).filter_map(|_| self.shift(&layout, rng));
            let Some(shifted) = shifts.into_iter().find(|shifted| sound(&layout, shifted)) else { continue };
            let rating = self.unevenness(&shifted);
            if rating < unevenness {
                unevenness = rating;
                layout = shifted;
            }
        }
        let ids = |indices: &[usize]| indices.iter().map(|&index| self.graph.ids[index]).collect();
        let walled_in = layout.bases.iter().filter(|&&base| self.walled_in(base) > 1).count();
        (ids(&layout.bases), ids(&layout.keys), self.odds(&layout) + walled_in as f32)
    }

    /// On a small island the storm can wall a stretch of coast in.
    fn walled_in(&self, at: usize) -> usize {
        match self.graph.neighbours[at].iter().filter(|&&next| !self.stormy[next]).count() {
            exits if exits < 2 || !self.mainland[at] => self.centres.len(),
            _ => usize::from(self.steps[self.anomaly][at] < 3),
        }
    }

    /// The roomy sites, the usable ones, and a ring of those, if there are enough; or else every site out of the storm.
    fn pools(&self, players: usize) -> Vec<Vec<usize>> {
        let sites = |most| {
            (0..self.centres.len()).filter(|&at| !self.stormy[at] && self.walled_in(at) <= most).collect::<Vec<_>>()
        };
        let ring: Vec<_> =
            sites(1).into_iter().filter(|&at| self.steps[self.anomaly][at] == MIN_BASE_DISTANCE).collect();
        let pools: Vec<_> =
            [sites(0), ring.clone(), sites(1), ring].into_iter().filter(|sites| sites.len() >= players).collect();
        if pools.is_empty() { vec![sites(usize::MAX)] } else { pools }
    }

    /// Moves each base in turn to the site farthest from the others.
    fn repel(&self, mut bases: Vec<usize>, sites: &[usize]) -> Vec<usize> {
        for _ in 0..bases.len() * 2 {
            bases.remove(0);
            let mut farthest = (0, sites[0]);
            for &site in sites {
                let mut gaps = bases.iter().map(|&base| self.centres[site].distance_squared(self.centres[base]));
                if let Some(gap) = gaps.try_fold(i64::MAX, |least, gap| (gap > farthest.0).then_some(least.min(gap))) {
                    farthest = (gap, site);
                }
            }
            bases.push(farthest.1);
        }
        bases
    }

    /// Out of a base's first step and out of the storm where there is room, and as far as can be from each other.
    fn scatter_keys(&self, bases: &[usize], count: usize, rng: &mut impl Rng) -> Vec<usize> {
        let free = (0..self.centres.len()).filter(|at| *at != self.anomaly && !bases.contains(at));
        let mut sites: Vec<_> = free.map(|at| (at, usize::MAX, self.nearest(at, bases) > 1)).collect();
        sites.shuffle(rng);
        let mut keys = Vec::new();
        for _ in 0..count {
            let best =
                sites.iter().max_by_key(|&&(at, apart, aloof)| (apart > 0, apart > 1, aloof, !self.stormy[at], apart));
            let key = best.expect("a map has more plain locations than keys").0;
            sites.iter_mut().for_each(|(at, apart, _)| *apart = self.steps[key][*at].min(*apart));
            keys.push(key);
        }
        keys
    }

    /// One base or key, a step or two away. A base that comes next to a key has the keys laid anew.
    /// None if the spot is taken.
    fn shift(&self, layout: &Layout, rng: &mut impl Rng) -> Option<Layout> {
        let mut shifted = layout.clone();
        let is_base = rng.random_bool(0.5);
        let moved = if is_base { &mut shifted.bases } else { &mut shifted.keys };
        let index = rng.random_range(0..moved.len());
        for _ in 0..rng.random_range(1..=if is_base { 2 } else { 4 }) {
            moved[index] = *self.graph.neighbours[moved[index]].choose(rng)?;
        }
        let to = moved[index];
        let taken = layout.bases.contains(&to) || layout.keys.contains(&to) || to == self.anomaly;
        if is_base && self.nearest(to, &layout.keys) < 2 {
            shifted.keys = self.scatter_keys(&shifted.bases, layout.keys.len(), rng);
        }
        (!(taken || (is_base && self.stormy[to]))).then_some(shifted)
    }

    fn nearest(&self, at: usize, others: &[usize]) -> usize {
        others.iter().filter(|&&other| other != at).map(|&other| self.steps[at][other]).min().unwrap_or(usize::MAX)
    }

    fn gaps(&self, bases: &[usize]) -> impl Iterator<Item = usize> {
        bases.iter().map(|&base| self.nearest(base, bases))
    }

    fn penalties(&self, Layout { bases, keys }: &Layout, room: usize) -> Penalties {
        let ill_placed = |&&key: &&usize| self.stormy[key] || self.nearest(key, bases).min(self.nearest(key, keys)) < 2;
        let walled_in = bases.iter().map(|&base| self.walled_in(base)).sum();
        (Reverse(self.gaps(bases).fold(room, usize::min)), walled_in, keys.iter().filter(ill_placed).count())
    }

    fn odds(&self, Layout { bases, keys }: &Layout) -> f32 {
        Forecast::new(&self.graph, &self.steps[self.anomaly], self.calm_from).unevenness(bases, keys, &[])
    }

    /// Of the starts' odds, and of their distances to a rival, to a key and to the anomaly.
    fn unevenness(&self, layout @ Layout { bases, keys }: &Layout) -> f32 {
        let spread = |targets: &[usize]| {
            deviation(&bases.iter().map(|&base| self.nearest(base, targets) as f32).collect::<Vec<_>>())
        };
        self.odds(layout) + DISTANCE_WEIGHT * (spread(bases) + spread(keys) + spread(&[self.anomaly]))
    }
}

/// As many as usual for 55 locations and 6 players. A larger map gets fewer, and so takes about as long.
pub fn tries(usual: usize, locations: usize, players: usize) -> usize {
    (usual * 55 * 6 / (locations * players)).min(usual)
}

pub fn actions_before(turn: i32) -> usize {
    usize::try_from(turn - 1).unwrap_or(0) * Ruleset::standard().games.actions
}

//! Territory over time, as lines and as shares of the map.

use std::collections::BTreeMap;

use askama::Template;
use rules::campaign::{TeamId, TurnNumber};

use crate::app::history::{self, Territory};
use crate::web::campaign::context::CampaignContext;
use crate::web::{Result, assets, html};

/// The plot, inside the template's view box.
const WIDTH: f64 = 420.0;
const HEIGHT: f64 = 220.0;
const MAX_TICKS: usize = 8;

#[derive(Template)]
#[template(path = "chronicle/chart.html")]
pub struct Chart<'a> {
    cx: &'a CampaignContext,
    territory: Territory,
    /// The team that it is about, if it is about one.
    featured: Option<TeamId>,
}

struct Series {
    team: TeamId,
    /// As the `points` of a polyline and of a polygon.
    line: String,
    band: String,
    /// The height at which the line ends.
    end: i32,
    /// How far its emblem stands past the end, or steps back, to stand clear of the others there.
    nudge: i32,
}

/// None until a turn has closed.
pub async fn load(cx: &CampaignContext, featured: Option<TeamId>) -> Result<Option<Chart<'_>>> {
    let territory = history::territory(cx.app(), &cx.access).await?;
    Ok((territory.len() > 1).then_some(Chart { cx, territory, featured }))
}

impl Chart<'_> {
    fn count(&self, turn: &TurnNumber, team: &TeamId) -> usize {
        self.territory[turn].get(team).copied().unwrap_or(0)
    }

    fn x(&self, index: usize) -> i32 {
        (WIDTH * index as f64 / (self.territory.len() - 1) as f64).round() as i32
    }

    fn y(&self, count: usize, top: usize) -> i32 {
        (HEIGHT * (1.0 - count as f64 / top as f64)).round() as i32
    }

    fn most(&self) -> usize {
        self.territory.values().flat_map(|held| held.values().copied()).max().unwrap_or(1)
    }

    /// A round number of locations between two lines of the grid.
    fn grid_step(&self) -> usize {
        [1, 2, 5, 10, 20, 50, 100].into_iter().find(|step| self.most() < step * 6).unwrap_or(200)
    }

    fn top(&self) -> usize {
        (self.most() / self.grid_step() + 1) * self.grid_step()
    }

    fn levels(&self) -> Vec<(i32, usize)> {
        (0..=self.top()).step_by(self.grid_step()).map(|count| (self.y(count, self.top()), count)).collect()
    }

    fn ticks(&self) -> Vec<(i32, TurnNumber)> {
        let turns = self.territory.keys().enumerate().step_by(self.territory.len().div_ceil(MAX_TICKS));
        turns.map(|(index, &turn)| (self.x(index), turn)).collect()
    }

    /// The featured army comes last, and so lies on top.
    fn series(&self) -> Vec<Series> {
        let fullest = self.territory.values().map(|held| held.values().sum()).max().unwrap_or(1);
        let whole = self.cx.view().board.size().max(fullest);
        let top = self.top();
        let mut floor = vec![0; self.territory.len()];
        let points = |counts: &[usize], top| -> Vec<_> {
            counts
                .iter()
                .enumerate()
                .map(|(index, &count)| format!("{},{}", self.x(index), self.y(count, top)))
                .collect()
        };
        let mut nudges = BTreeMap::new();
        let series = |&team: &TeamId| {
            let counts: Vec<_> = self.territory.keys().map(|turn| self.count(turn, &team)).collect();
            let below = points(&floor, whole);
            floor.iter_mut().zip(&counts).for_each(|(floor, count)| *floor += count);
            let band: Vec<_> = points(&floor, whole).into_iter().chain(below.into_iter().rev()).collect();
            let end = self.y(counts[counts.len() - 1], top);
            let nudge = *nudges.entry(end).and_modify(|nudge| *nudge -= 15).or_insert(15);
            Series { team, line: points(&counts, top).join(" "), band: band.join(" "), end, nudge }
        };
        let mut all: Vec<_> = self.cx.view().teams.keys().map(series).collect();
        all.sort_by_key(|series| Some(series.team) == self.featured);
        all
    }

    fn is_faint(&self, series: &Series) -> bool {
        self.featured.is_some_and(|team| team != series.team)
    }
}

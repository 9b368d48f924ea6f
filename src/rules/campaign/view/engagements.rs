//! Battles past and present as one list, and the characters who are known from them.

use std::collections::BTreeMap;

use super::{ChapterView, View};
use crate::rules::campaign::{Battle, Progress, Revised, SeatId, SettledBy, Settlement, TurnNumber, UnitId};

#[derive(Clone, Copy, Debug)]
pub struct Engagement<'a> {
    pub turn: TurnNumber,
    pub battle: &'a Battle,
    /// With any later correction of its result (S4).
    pub progress: Progress,
}

impl Engagement<'_> {
    pub fn saw(&self, seat: SeatId, unit: UnitId) -> bool {
        self.progress.settlement().is_some() && self.battle.units_that_fought().any(|fought| fought == (seat, unit))
    }
}

impl View {
    /// The battles of these turns, earliest first.
    pub fn engagements<'a>(&'a self, chapters: &'a [ChapterView]) -> Vec<Engagement<'a>> {
        let mut all = Vec::new();
        for &ChapterView { turn, ref summary, .. } in chapters {
            let closed = summary.iter().flat_map(|summary| &summary.closing.results).map(|fought| {
                let revised = Revised::latest(&self.revised, turn, fought.battle.pairing.id());
                let settlement =
                    revised.map_or(fought.settlement, |verdict| Settlement { verdict, by: SettledBy::Curator });
                Engagement { turn, battle: &fought.battle, progress: Progress::Settled(settlement) }
            });
            let open = self.battles.iter().filter(|_| turn == self.turn);
            all.extend(closed.chain(open.map(|seen| Engagement {
                turn,
                battle: &seen.battle,
                progress: seen.progress,
            })));
        }
        all.sort_by_key(|engagement| engagement.turn);
        all
    }

    /// By name. Others know of a character once it has fought.
    pub fn heroes<'a>(&'a self, seat: SeatId, engagements: &[Engagement<'a>]) -> BTreeMap<UnitId, &'a str> {
        let settled = engagements.iter().filter(|engagement| engagement.progress.settlement().is_some());
        let seen = settled.filter_map(|engagement| engagement.battle.tolls.get(&seat)).flat_map(|toll| &toll.fought);
        let own = self.army(seat).filter(|army| army.approved).into_iter().flat_map(|army| &army.units);
        let own = own.filter(|(_, unit)| unit.character.is_some()).map(|(id, unit)| (id, &unit.profile.name));
        seen.chain(own).map(|(&id, name)| (id, name.as_str())).collect()
    }
}

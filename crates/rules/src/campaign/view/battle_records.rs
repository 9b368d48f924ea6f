//! Battles past and present as one list, and the characters who are known from them.

use std::collections::BTreeMap;

use super::{ChapterView, View};
use crate::campaign::{Battle, CorrectedResult, Progress, SeatId, SettledBy, Settlement, TurnNumber, UnitId};

#[derive(Clone, Copy, Debug)]
pub struct BattleRecord<'a> {
    pub turn: TurnNumber,
    pub battle: &'a Battle,
    /// With any later correction of its result (S4).
    pub progress: Progress,
}

impl BattleRecord<'_> {
    pub fn saw(&self, seat: SeatId, unit: UnitId) -> bool {
        self.progress.settlement().is_some() && self.battle.units_that_fought().any(|fought| fought == (seat, unit))
    }
}

impl View {
    /// The battles of these turns, earliest first.
    pub fn battle_records<'a>(&'a self, chapters: &'a [ChapterView]) -> Vec<BattleRecord<'a>> {
        let mut all = Vec::new();
        for &ChapterView { turn, ref summary, .. } in chapters {
            let closed = summary.iter().flat_map(|summary| &summary.closing.results).map(|fought| {
                let revised = CorrectedResult::latest(&self.revised, turn, fought.battle.pairing.id());
                let settlement = revised.map_or(fought.settlement, |revised| Settlement {
                    verdict: revised.verdict,
                    by: SettledBy::Curator,
                });
                BattleRecord { turn, battle: &fought.battle, progress: Progress::Settled(settlement) }
            });
            let open = self.battles.iter().filter(|_| turn == self.turn);
            all.extend(closed.chain(open.map(|seen| BattleRecord {
                turn,
                battle: &seen.battle,
                progress: seen.progress,
            })));
        }
        all.sort_by_key(|record| record.turn);
        all
    }

    /// By name. Others know of a character once it has fought.
    pub fn heroes<'a>(&'a self, seat: SeatId, battle_records: &[BattleRecord<'a>]) -> BTreeMap<UnitId, &'a str> {
        let settled = battle_records.iter().filter(|record| record.progress.settlement().is_some());
        let seen = settled
            .filter_map(|record| record.battle.listed_losses.get(&seat))
            .flat_map(|army_losses| &army_losses.fought);
        let own = self.army(seat).filter(|army| army.approved).into_iter().flat_map(|army| &army.units);
        let own = own.filter(|(_, unit)| unit.character.is_some()).map(|(id, unit)| (id, &unit.profile.name));
        seen.chain(own).map(|(&id, name)| (id, name.as_str())).collect()
    }
}

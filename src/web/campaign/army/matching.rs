//! Finds an army's units in a list that its player has exported again.

use std::collections::BTreeMap;

use formats::roster::ImportedUnit;
use rules::campaign::{Army, Profile, UnitId};

/// The unit that each entry of the list is, by its place there. A unit is matched once, so a second squad of a kind is
/// new. Its points may have changed, as by an upgrade, and so may its name.
pub fn find(army: &Army, listed: &[ImportedUnit]) -> BTreeMap<usize, UnitId> {
    let pairs = army.living().flat_map(|(id, unit)| {
        let entries = listed.iter().enumerate();
        entries.filter_map(move |(place, entry)| Some((difference(&unit.profile, entry)?, place, id)))
    });
    let mut pairs = Vec::from_iter(pairs);
    pairs.sort_unstable();
    let (mut found, mut taken) = (BTreeMap::new(), std::collections::BTreeSet::new());
    for (_, place, id) in pairs {
        if !found.contains_key(&place) && taken.insert(id) {
            found.insert(place, id);
        }
    }
    found
}

/// Less is a better match. None if they are different kinds of unit.
fn difference(own: &Profile, entry: &ImportedUnit) -> Option<(u8, u32, u32)> {
    let is_the_same = |one: &str, other: &str| !one.is_empty() && one.to_lowercase() == other.to_lowercase();
    let kind = if entry.datasheet.is_empty() { &entry.name } else { &entry.datasheet };
    // A transport may have been made a unit of its own.
    let transports: i32 = entry.transports.iter().map(|&(_, points)| points).fold(0, i32::saturating_add);
    let points = own.points.abs_diff(entry.points).min(own.points.abs_diff(entry.points - transports));
    let likeness = if is_the_same(own.plain_name(), &entry.name) {
        0
    } else if is_the_same(&own.datasheet, kind) || is_the_same(own.plain_name(), kind) {
        1
    } else if own.datasheet.is_empty() && points == 0 && own.models == entry.models {
        2
    } else {
        return None;
    };
    Some((likeness, points, own.models.abs_diff(entry.models)))
}

//! Counts a unit's models from the lines under it, which list weapons in the same way as models.

use super::line::Line;
use super::unit::leading_count;
use crate::keywords::keyword;

/// How many letters two words must begin with to be taken for one: `Boy` and `Boyz`.
const STEM_LEN: usize = 3;
/// So many models with one weapon are a squad. Fewer of a weapon may be on one model.
const MIN_SQUAD: i32 = 3;

/// None if the lines do not say. `is_a_squad` if the list has it among the troops.
pub fn count(name: &str, gear: &[&Line], is_a_squad: bool) -> Option<i32> {
    let gear: Vec<_> = gear.iter().copied().filter(|line| !line.is_note()).collect();
    Some(by_nesting(&gear)).filter(|&models| models > 0).or_else(|| by_counts(name, &gear, is_a_squad))
}

/// A line is a model, and not a weapon, if it has equipment of its own: after a colon, or on deeper lines.
fn by_nesting(gear: &[&Line]) -> i32 {
    let lines: Vec<_> = gear.iter().filter(|line| line.is_bulleted).collect();
    let top = lines.iter().map(|line| line.depth).min();
    let groups = lines.chunk_by(|_, next| Some(next.depth) != top);
    let own_count = |line: &Line| leading_count(&line.text).map(|(count, _)| count);
    let has_counts = lines.iter().any(|line| own_count(line).is_some() && line.text.contains(':'));
    let models = |group: &[&&Line]| match (own_count(group[0]), &group[1..]) {
        (Some(count), under) if !under.is_empty() || group[0].text.contains(':') => count,
        (None, []) => i32::from(has_counts && group[0].text.contains(':')),
        (None, under) => {
            under.iter().filter(|line| line.text.contains(':')).filter_map(|line| own_count(line)).sum::<i32>().max(1)
        }
        (Some(_), _) => 0,
    };
    groups.map(models).sum()
}

/// For a list that has lost its indents. A squad's leader comes first, with one of each weapon, and then the rest of
/// the squad with theirs.
fn by_counts(name: &str, gear: &[&Line], is_a_squad: bool) -> Option<i32> {
    let counted: Vec<_> = gear.iter().filter_map(|line| leading_count(&line.text)).collect();
    let counts: Vec<_> = counted.iter().map(|&(count, _)| count).collect();
    let leader_lines = counts.iter().take_while(|&&count| count == 1).count();
    if let (2.., [(rest, model), weapons @ ..]) = (leader_lines, &counted[leader_lines..]) {
        let are_all_armed = *rest >= MIN_SQUAD && weapons.iter().any(|(count, _)| count == rest);
        if !weapons.is_empty() && (is_named_after(model, name) || are_all_armed) {
            return Some(rest + 1);
        }
    }
    let (least, most) = (*counts.iter().min()?, *counts.iter().max()?);
    let is_even = least >= MIN_SQUAD && counts.iter().all(|count| count % least == 0);
    let is_named = counted.iter().any(|&(count, model)| count == most && is_named_after(model, name));
    match is_even {
        true => Some(least),
        false => (is_a_squad || is_named).then_some(most),
    }
}

fn is_named_after(model: &str, unit: &str) -> bool {
    let (model, unit) = (keyword(model), keyword(unit));
    let is_the_same = |one: &str, other: &str| {
        let shared = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
        shared >= STEM_LEN && shared + 1 >= one.chars().count().min(other.chars().count())
    };
    model.split(' ').next_back().is_some_and(|last| unit.split(' ').any(|word| is_the_same(last, word)))
}

//! The types of a form's fields that hold numbers.

use std::ops::RangeInclusive;
use std::str::FromStr;

use rules::campaign::bounds;
use unicode_normalization::UnicodeNormalization;

use super::values::{Parse, deserialize_by_parsing};
use crate::web::error::FieldError;

/// A whole number from `MIN` to `MAX`.
pub struct Number<const MIN: i32, const MAX: i32>(pub i32);

/// As [`Number`], for how many there are of something.
pub struct Count<const MIN: usize, const MAX: usize>(pub usize);

/// Points to add or to take away: `50`, `+50`, `-50` or `−50`, but not zero.
pub struct SignedPoints(pub i32);

/// From 0 to 100, with a decimal point or comma.
pub struct Percent(pub f64);

pub type PointsInput = Number<{ *bounds::POINTS.start() }, { *bounds::POINTS.end() }>;
pub type CapacityInput = Number<{ *bounds::CAPACITY.start() }, { *bounds::CAPACITY.end() }>;
pub type TurnInput = Number<{ *bounds::TURN.start() }, { *bounds::TURN.end() }>;
pub type IncomeInput = Number<{ *bounds::INCOME.start() }, { *bounds::INCOME.end() }>;
pub type ShareInput = Number<{ *bounds::SHARE.start() }, { *bounds::SHARE.end() }>;
pub type DamageInput = Number<{ *bounds::DAMAGE.start() }, { *bounds::DAMAGE.end() }>;
pub type ScoreInput = Number<{ *bounds::SCORE.start() }, { *bounds::SCORE.end() }>;
pub type SizeChangeInput = Number<{ *bounds::SIZE_CHANGE.start() }, { *bounds::SIZE_CHANGE.end() }>;
pub type InfluenceInput = Number<{ *bounds::INFLUENCE.start() }, { *bounds::INFLUENCE.end() }>;
pub type VictoryPointsInput = Number<{ *bounds::VICTORY_POINTS.start() }, { *bounds::VICTORY_POINTS.end() }>;
pub type XpInput = Number<{ *bounds::XP.start() }, { *bounds::XP.end() }>;
pub type SkillInput = Number<{ *bounds::SKILL.start() }, { *bounds::SKILL.end() }>;

deserialize_by_parsing!(
    [const MIN: i32, const MAX: i32] Number<MIN, MAX>,
    [const MIN: usize, const MAX: usize] Count<MIN, MAX>,
    [] SignedPoints,
    [] Percent,
);

/// Takes `1000`, `1 000` and `1,000`, but not `12,5`.
pub fn number_in<T>(typed: &str, range: RangeInclusive<T>) -> Result<T, FieldError>
where
    T: Copy + FromStr + PartialOrd + TryInto<i64>,
{
    let typed: String = typed.trim().replace(['−', '–'], "-").nfkc().collect();
    let groups: Vec<_> = typed.split([' ', ',']).collect();
    let is_in_thousands = groups[1..].iter().all(|group| group.len() == 3);
    let number = groups.concat().parse().ok().filter(|number| is_in_thousands && range.contains(number));
    let widen = |end: &T| (*end).try_into().unwrap_or(i64::MAX);
    number.ok_or(FieldError::NotInRange { least: widen(range.start()), most: widen(range.end()) })
}

impl<const MIN: i32, const MAX: i32> Parse for Number<MIN, MAX> {
    type Value = i32;

    fn parse(typed: &str) -> Result<i32, FieldError> {
        number_in(typed, MIN..=MAX)
    }
}

impl<const MIN: usize, const MAX: usize> Parse for Count<MIN, MAX> {
    type Value = usize;

    fn parse(typed: &str) -> Result<usize, FieldError> {
        number_in(typed, MIN..=MAX)
    }
}

impl Parse for SignedPoints {
    type Value = i32;

    fn parse(typed: &str) -> Result<i32, FieldError> {
        let size = |digits| number_in(digits, 1..=*bounds::POINTS.end());
        match typed.trim().strip_prefix(['-', '−', '–']) {
            Some(digits) => Ok(-size(digits)?),
            None => size(typed.trim().trim_start_matches('+')),
        }
    }
}

impl Parse for Percent {
    type Value = f64;

    fn parse(typed: &str) -> Result<f64, FieldError> {
        let percent = typed.trim().replace(',', ".").parse().ok();
        percent.filter(|percent| (0.0..=100.0).contains(percent)).ok_or(FieldError::NotInRange { least: 0, most: 100 })
    }
}

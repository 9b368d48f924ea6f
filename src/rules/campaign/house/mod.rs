//! A club's own ruleset: the parts that it is edited in, and what makes one playable.

mod check;
mod figures;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::check::{Blemish, Defect, LONGEST_RULE, MOST_IN_A_ROLE, MOST_ROWS, bounds};
pub use self::figures::Figure;
use super::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    Calendar,
    Points,
    Victory,
    /// What an island is drawn from, and so fixed at the start.
    Map,
    Cities,
    Buildings,
    Armies,
    Casualties,
    Skills,
    Charts,
    HouseRules,
}

impl Part {
    /// A1.
    pub fn needs_armies(self) -> bool {
        matches!(self, Part::Armies | Part::Casualties | Part::Skills | Part::Charts)
    }
}

impl Ruleset {
    /// The parts in which two rulesets differ.
    pub fn differences(&self, other: &Ruleset) -> Vec<Part> {
        let values = |rules: &Ruleset, part| -> Vec<_> {
            rules.clone().figures().iter().filter(|figure| figure.part == part).map(Figure::get).collect()
        };
        let tables_differ = |part| match part {
            Part::Calendar => self.calendar != other.calendar,
            Part::Points | Part::Victory => false,
            Part::Map => (&self.map.capacities, &self.map.incomes) != (&other.map.capacities, &other.map.incomes),
            Part::Cities => self.cities != other.cities,
            Part::Buildings => self.buildings != other.buildings,
            Part::Armies => self.options() != other.options(),
            Part::Casualties => self.army.casualties != other.army.casualties,
            Part::Skills => self.army.skills != other.army.skills,
            Part::Charts => self.army.chart != other.army.chart,
            Part::HouseRules => self.battles.house_rules != other.battles.house_rules,
        };
        let differs = |&part: &Part| tables_differ(part) || values(self, part) != values(other, part);
        Part::VARIANTS.iter().copied().filter(differs).collect()
    }

    /// Ties a form to the rules that it showed.
    pub fn digest(&self) -> String {
        super::view::digest(self)
    }
}

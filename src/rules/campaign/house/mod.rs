//! A club's own ruleset: the parts that it is edited in, and what makes one playable.

mod check;
mod figures;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::check::{Blemish, Defect, LONGEST_RULE, MOST_IN_A_ROLE, MOST_ROWS, bounds};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    pub parts: Vec<Part>,
    /// The single numbers among the changes, by path, with their old and new values.
    pub figures: Vec<(String, [i32; 2])>,
}

impl Part {
    /// A1.
    pub fn needs_armies(self) -> bool {
        matches!(self, Part::Armies | Part::Casualties | Part::Skills | Part::Charts)
    }
}

impl Ruleset {
    /// What `other` changes in these rules.
    pub fn revision(&self, other: &Ruleset) -> Revision {
        let (mut old, mut new) = (self.clone(), other.clone());
        let pairs = old.figures().into_iter().zip(new.figures()).filter(|(old, new)| old.get() != new.get());
        let (by_figure, figures): (Vec<_>, _) =
            pairs.map(|(old, new)| (old.part, (old.path.into(), [old.get(), new.get()]))).unzip();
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
        let parts = Part::VARIANTS.iter().copied().filter(|&part| tables_differ(part) || by_figure.contains(&part));
        Revision { parts: parts.collect(), figures }
    }

    /// Ties a form to the rules that it showed.
    pub fn digest(&self) -> String {
        crate::rules::digest(self)
    }
}

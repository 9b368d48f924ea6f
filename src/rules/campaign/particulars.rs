//! What a curator says of one location, in a form or in a row of a table.

use std::collections::BTreeSet;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Feature, Location, LocationId, Nature, Points, SeatId, Treaty, TurnNumber, World};
use crate::rules::dice::Face;
use crate::rules::text::Text;

/// For a location's features, and again for its buildings.
pub const MOST_LORE: usize = 20;

/// Whatever is None stays as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Particulars {
    pub name: Option<String>,
    pub nature: Option<Nature>,
    pub capacity: Option<Points>,
    pub income: Option<Points>,
    pub neighbours: Option<BTreeSet<LocationId>>,
    pub base: Option<bool>,
    pub opens_on: Option<TurnNumber>,
    /// Each a name and a rule.
    pub features: Option<Vec<(String, String)>>,
    pub buildings: Option<Vec<Face>>,
    // The rest are for a campaign that has not started. A turn of 0 stands for the last before the first.
    pub owner: Option<Option<SeatId>>,
    pub held_since: Option<TurnNumber>,
    pub revealed_on: Option<Option<TurnNumber>>,
    pub treaty_percent: Option<Option<i32>>,
    pub garrison: Option<Garrison>,
}

/// C3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Garrison {
    #[default]
    None,
    Ready,
    Spent,
}

impl Location {
    pub fn garrison(&self) -> Garrison {
        match () {
            () if self.garrison_spent => Garrison::Spent,
            () if self.has_garrison() => Garrison::Ready,
            () => Garrison::None,
        }
    }

    fn set_holding(&mut self, said: &Particulars) {
        self.owner = said.owner.unwrap_or(self.owner);
        self.held_since = said.held_since.unwrap_or(self.held_since);
        self.revealed_on = said.revealed_on.unwrap_or(self.revealed_on);
        if said.treaty_percent.is_some() || said.garrison.is_some() {
            let garrison = said.garrison.unwrap_or(self.garrison());
            let percent = said.treaty_percent.unwrap_or(self.treaty.map(|treaty| treaty.percent));
            // A garrison comes with a treaty, so one that is named alone is taken to pay in full.
            let percent = percent.or((garrison == Garrison::Ready).then_some(100));
            self.treaty = percent.map(|percent| Treaty { percent, garrison: garrison != Garrison::None });
            self.garrison_spent = garrison == Garrison::Spent;
        }
    }
}

impl World {
    pub fn describe(&mut self, id: LocationId, said: Particulars) {
        self.board[id].set_holding(&said);
        let location = &mut self.board[id];
        if let Some(name) = said.name {
            location.name = Text::retyped(name, [&location.name]);
        }
        location.capacity = said.capacity.unwrap_or(location.capacity);
        location.income = said.income.unwrap_or(location.income);
        location.base = said.base.unwrap_or(location.base);
        location.opens_on = said.opens_on.unwrap_or(location.opens_on);
        if let Some(neighbours) = said.neighbours {
            location.neighbours = neighbours;
        }
        // Only a city has a treaty, and only a key is revealed.
        let implied = match (said.treaty_percent, said.revealed_on) {
            (Some(Some(_)), _) => Some(Nature::City),
            (_, Some(Some(_))) => Some(Nature::Key),
            _ => None,
        };
        said.nature.or(implied).into_iter().for_each(|nature| self.set_nature(id, nature));

        let lore = self.lore_mut(id);
        if let Some(features) = said.features {
            let known = || lore.features.iter().flat_map(|feature| [&feature.name, &feature.rule]);
            let feature =
                |(name, rule)| Feature { name: Text::retyped(name, known()), rule: Text::retyped(rule, known()) };
            lore.features = features.into_iter().map(feature).collect();
        }
        if let Some(buildings) = said.buildings {
            lore.buildings = buildings;
        }
    }
}

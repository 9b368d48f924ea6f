//! Finds the units in a roster's tree. It goes by the tree's shape, as one schema version has several.

use rules::campaign::{Points, UnitRole};

use super::heading::{self, Heading};
use super::tree::Node;
use super::{DETACHMENT, ImportedList, ImportedUnit, OtherLine, Reading};
use crate::keywords::is_one_of;

pub fn list(roster: &Node) -> ImportedList {
    let mut list = ImportedList {
        detachment: roster.forces.iter().find_map(detachment),
        stated: Some(whole(roster.own_cost())).filter(|&stated| stated > 0),
        ..ImportedList::default()
    };
    roster.forces.iter().for_each(|force| collect(force, &roster.game_system_name, &mut list));
    list
}

fn detachment(force: &Node) -> Option<String> {
    let choice = force.selections.iter().find(|node| is_one_of(DETACHMENT, &node.name))?;
    let names: Vec<_> = choice.selections.iter().map(|picked| picked.name.as_str()).collect();
    Some(names.join(", "))
}

fn collect(force: &Node, game: &str, list: &mut ImportedList) {
    // Old schemas wrap selections in their category.
    let wrapped =
        force.categories.iter().flat_map(|wrap| wrap.selections.iter().map(|unit| (unit, wrap.name.as_str())));
    let direct = force.selections.iter().map(|unit| (unit, category_of(unit, force)));
    for (node, category) in wrapped.chain(direct) {
        if heading::means_settings(category) {
            // Such as a stratagem that adds a model.
            let priced = (whole(node.cost()) > 0).then(|| listed(node, Heading::Unassigned, game));
            list.other_lines.extend(priced.map(|as_unit| OtherLine {
                as_unit,
                reading: Reading::Unread,
                is_sure: false,
            }));
        } else if whole(node.cost()) > 0 || node.any(&Node::has_stat_line) || node.any(&Node::has_armour) {
            // In 7th edition "Command" is a formation's slot.
            let heading = Heading::named(category).filter(|_| !(game.contains("7th") && category.trim() == "Command"));
            list.units.push(listed(node, heading.unwrap_or_default(), game));
        }
    }
    force.forces.iter().for_each(|inner| collect(inner, game, list));
}

fn category_of<'a>(unit: &'a Node, force: &'a Node) -> &'a str {
    let linked = || {
        let link = unit.category_links.iter().find(|link| link.primary)?;
        force.categories.iter().take(1000).find(|category| category.entry_id == link.target_id)
    };
    unit.categories.iter().find(|category| category.primary).or_else(linked).map_or("", |category| &category.name)
}

fn listed(node: &Node, heading: Heading, game: &str) -> ImportedUnit {
    let tagged = node.categories.iter().any(|category| heading::means_vehicle(&category.name));
    let armoured = node.has_armour() && !node.has_stat_line() || node.is_all_armour();
    let vehicle = (tagged || armoured) && heading != Heading::Fortification;
    let mut transports = Vec::new();
    if !vehicle && !matches!(heading, Heading::Fortification | Heading::Role(UnitRole::Transport)) {
        node.find_transports(&mut transports);
    }
    let has_own_name = !node.custom_name.trim().is_empty();
    ImportedUnit {
        name: if has_own_name { &node.custom_name } else { &node.name }.clone(),
        datasheet: if has_own_name { node.name.clone() } else { String::new() },
        line: node.name.clone(),
        doubt: None,
        heading,
        points: whole(node.cost()),
        vehicle: Some(vehicle),
        models: whole(node.models(!transports.is_empty())),
        painted: None,
        transports: transports.iter().map(|transport| (transport.name.clone(), whole(transport.cost()))).collect(),
        warlord: node.any(&|inner| inner.name.trim() == "Warlord"),
        enhancements: node.enhancements(game.contains("10th")),
    }
}

/// Saturates, and makes 0 of what is negative or no number.
fn whole(amount: f64) -> Points {
    amount.round().max(0.0) as Points
}

impl Node {
    fn own_cost(&self) -> f64 {
        let is_points = |cost: &&Node| matches!(&*cost.name.trim().to_lowercase(), "pts" | "points" | "point(s)");
        self.costs.iter().find(is_points).map_or(self.points, |cost| cost.value.0)
    }

    /// Each selection's cost already covers its `number`.
    fn cost(&self) -> f64 {
        self.own_cost() + self.selections.iter().map(Node::cost).sum::<f64>()
    }

    fn any(&self, test: &impl Fn(&Node) -> bool) -> bool {
        test(self) || self.selections.iter().any(|inner| inner.any(test))
    }

    /// BattleScribe does not say what is one. But in an edition whose wargear is free, no other upgrade has a price.
    fn enhancements(&self, has_free_wargear: bool) -> Vec<String> {
        let is_one = |inner: &&Node| {
            inner.group.contains("Enhancement")
                || (has_free_wargear && inner.kind == "upgrade" && inner.own_cost() > 0.0 && !inner.has_stat_line())
        };
        let own = self.selections.iter().filter(is_one).map(|inner| inner.name.clone());
        own.chain(self.selections.iter().flat_map(|inner| inner.enhancements(has_free_wargear))).collect()
    }

    fn has_stat_line(&self) -> bool {
        let kinds = self.profiles.iter().flat_map(|profile| [&profile.type_name, &profile.kind]);
        kinds.map(|kind| kind.trim()).any(|kind| matches!(kind, "Unit" | "Profile"))
    }

    fn has_armour(&self) -> bool {
        self.profiles.iter().flat_map(|profile| &profile.characteristics).any(|side| side.name.starts_with("Front"))
    }

    /// A vehicle or a squadron of them, as against a squad with its transport.
    fn is_all_armour(&self) -> bool {
        self.any(&Node::has_armour) && !self.any(&Node::has_stat_line)
    }

    fn find_transports<'a>(&'a self, found: &mut Vec<&'a Node>) {
        for inner in &self.selections {
            if inner.is_all_armour() { found.push(inner) } else { inner.find_transports(found) }
        }
    }

    /// Old catalogues type a model as an upgrade, but give it its stat line.
    fn models(&self, without_armour: bool) -> f64 {
        let inner = self.selections.iter().filter(|inner| !(without_armour && inner.is_all_armour()));
        let inner: f64 = inner.map(|inner| inner.models(without_armour)).sum();
        if self.kind == "model" || self.has_stat_line() { inner.max(self.number.0) } else { inner }
    }
}

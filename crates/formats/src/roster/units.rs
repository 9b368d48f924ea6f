//! Finds the units in a roster's tree. It goes by the tree's shape, as one schema version has several.

use rules::campaign::{Points, UnitRole};

use super::heading::{self, Heading};
use super::tree::Node;
use super::{DETACHMENT, ImportedList, ImportedUnit};
use crate::keywords::is_one_of;

pub fn list(roster: &Node) -> ImportedList {
    let mut units = Vec::new();
    let seventh_edition = roster.game_system_name.contains("7th");
    roster.forces.iter().for_each(|force| collect(force, seventh_edition, &mut units));
    ImportedList {
        units,
        detachment: roster.forces.iter().find_map(detachment),
        stated: Some(whole(roster.own_cost())).filter(|&stated| stated > 0),
        ..ImportedList::default()
    }
}

fn detachment(force: &Node) -> Option<String> {
    let choice = force.selections.iter().find(|node| is_one_of(DETACHMENT, &node.name))?;
    let names: Vec<_> = choice.selections.iter().map(|picked| picked.name.as_str()).collect();
    Some(names.join(", "))
}

fn collect(force: &Node, seventh_edition: bool, units: &mut Vec<ImportedUnit>) {
    // Old schemas wrap selections in their category.
    let wrapped =
        force.categories.iter().flat_map(|wrap| wrap.selections.iter().map(|unit| (unit, wrap.name.as_str())));
    let direct = force.selections.iter().map(|unit| (unit, category_of(unit, force)));
    for (node, category) in wrapped.chain(direct).filter(|&(_, category)| !heading::means_settings(category)) {
        if whole(node.cost()) > 0 || node.any(&Node::has_stat_line) || node.any(&Node::has_armour) {
            // In 7th edition "Command" is a formation's slot.
            let heading = Heading::named(category).filter(|_| !(seventh_edition && category.trim() == "Command"));
            units.push(listed(node, heading.unwrap_or_default()));
        }
    }
    force.forces.iter().for_each(|inner| collect(inner, seventh_edition, units));
}

fn category_of<'a>(unit: &'a Node, force: &'a Node) -> &'a str {
    let linked = || {
        let link = unit.category_links.iter().find(|link| link.primary)?;
        force.categories.iter().take(1000).find(|category| category.entry_id == link.target_id)
    };
    unit.categories.iter().find(|category| category.primary).or_else(linked).map_or("", |category| &category.name)
}

fn listed(node: &Node, heading: Heading) -> ImportedUnit {
    let tagged = node.categories.iter().any(|category| heading::means_vehicle(&category.name));
    let armoured = node.has_armour() && !node.has_stat_line() || node.is_all_armour();
    let vehicle = (tagged || armoured) && heading != Heading::Fortification;
    let mut transports = Vec::new();
    if !vehicle && !matches!(heading, Heading::Fortification | Heading::Role(UnitRole::Transport)) {
        node.find_transports(&mut transports);
    }
    ImportedUnit {
        name: node.name.clone(),
        heading,
        points: whole(node.cost()),
        vehicle: Some(vehicle),
        models: whole(node.models(!transports.is_empty())),
        painted: None,
        transports: transports.iter().map(|transport| (transport.name.clone(), whole(transport.cost()))).collect(),
        warlord: node.any(&|inner| inner.name.trim() == "Warlord"),
        enhancements: node.enhancements(),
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

    fn enhancements(&self) -> Vec<String> {
        let own = self.group.contains("Enhancement").then(|| self.name.clone());
        own.into_iter().chain(self.selections.iter().flat_map(Node::enhancements)).collect()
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

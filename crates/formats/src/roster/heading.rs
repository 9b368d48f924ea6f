//! The names that editions, programs and languages give to battlefield roles.

use rules::campaign::UnitRole;

use crate::keywords::keyword;

/// What a list files a unit under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Heading {
    Role(UnitRole),
    /// Taken for one battle, and no part of an army (B3).
    Fortification,
    /// A kind of unit that is no role of the force chart. It most often has this one.
    Suggests(UnitRole),
    /// Nothing that tells a role.
    #[default]
    Unassigned,
}

const NAMES: [(Heading, &str); 13] = [
    (
        Heading::Role(UnitRole::Hq),
        "hq, hqs, headquarters, character, characters, epic hero, epic heroes, command, high command, hero, heroes, \
         char, leader, leaders, lords, \
         штаб, хаку, хк, персонаж, персонажи, герой, герои, командир, командование, \
         personnage, personnages, personaje, personajes, personaggi, charaktermodell, charaktermodelle",
    ),
    (
        Heading::Role(UnitRole::Troops),
        "troops, troop, tr, battleline, battle line, bl, core, core units, standard, \
         войска, трупс, трупсы, трупса, основные войска, линейные, \
         боевая линия, ligne, línea de batalla, linientruppen, linea di battaglia",
    ),
    (Heading::Role(UnitRole::Elites), "elites, elite, el, special units, элита, элитные, элитные войска"),
    (
        Heading::Role(UnitRole::FastAttack),
        "fast attack, fast, fa, быстрая атака, фаст атак, фаст аттак, фаст, быстрые, штурм",
    ),
    (
        Heading::Role(UnitRole::HeavySupport),
        "heavy support, heavy, hs, тяжелая поддержка, тяж поддержка, поддержка, хэви, хеви",
    ),
    (
        Heading::Role(UnitRole::LordOfWar),
        "lord of war, lords of war, low, primarch, повелитель войны, повелители войны, лорд войны",
    ),
    (
        Heading::Role(UnitRole::Transport),
        "dedicated transport, dedicated transports, transport, transports, heavy transport, dt, транспорт, \
         приписанный транспорт, выделенный транспорт, transports assignés, transportes dedicados",
    ),
    (Heading::Role(UnitRole::NoSlot), "no force org slot, no slot, без слота"),
    (Heading::Fortification, "fortification, fortifications, фортификация, фортификации, укрепление, укрепления"),
    (Heading::Suggests(UnitRole::Elites), "infantry, пехота"),
    (Heading::Suggests(UnitRole::FastAttack), "mounted, beast, beasts, swarm, flyer, flyers, aircraft"),
    (Heading::Suggests(UnitRole::HeavySupport), "monster, monsters, vehicle, vehicles, техника"),
    (
        Heading::Unassigned,
        "other datasheets, other, allied units, attached units, formation, configuration, stratagems, прочее",
    ),
];

impl Heading {
    /// None if the text is no heading that is known. `Support - Rapier Only` counts as `Support`.
    pub fn named(text: &str) -> Option<Heading> {
        let key = keyword(text.split(" - ").next()?.split('|').next()?);
        NAMES.iter().find(|(_, names)| names.split(", ").any(|name| name == key)).map(|&(heading, _)| heading)
    }

    /// As `strategium roster` prints it.
    pub fn label(self) -> &'static str {
        match self {
            Heading::Role(UnitRole::Hq) => "HQ",
            Heading::Role(UnitRole::Troops) => "Troops",
            Heading::Role(UnitRole::Elites) => "Elites",
            Heading::Role(UnitRole::FastAttack) => "Fast Attack",
            Heading::Role(UnitRole::HeavySupport) => "Heavy Support",
            Heading::Role(UnitRole::LordOfWar) => "Lord of War",
            Heading::Role(UnitRole::Transport) => "Dedicated Transport",
            Heading::Role(UnitRole::NoSlot) => "No Force Org Slot",
            Heading::Fortification => "Fortification",
            Heading::Suggests(_) | Heading::Unassigned => "",
        }
    }
}

/// Whether a heading says that its units are vehicles.
pub fn means_vehicle(text: &str) -> bool {
    matches!(keyword(text).as_str(), "vehicle" | "vehicles" | "техника")
}

/// Whether a heading holds a list's settings, some of which cost points.
pub fn means_settings(text: &str) -> bool {
    let key = keyword(text);
    key.ends_with("configuration") || key == "stratagems"
}

//! Kinds of campaign that some messages are worded differently for. Such a message has the key `KEY--VARIANT`.

use rules::campaign::Ruleset;
use strum::{IntoStaticStr, VariantArray};

/// Of those that apply and that a message has, the first is used.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Variant {
    /// The message is about a paired, logged or added game, whatever the campaign.
    Game,
    /// Players sign up to be paired, and send no orders.
    SignUp,
    /// A turn has nothing before its games.
    GamesOnly,
    NoOrders,
    /// Land is not what a battle is fought over.
    NoStakes,
    NoScouting,
    OneAction,
    Teams,
    NoForceChart,
    NoCasualties,
    NotWarhammer,
}

/// A set of variants, a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Variants(u16);

impl Variants {
    pub fn of(rules: &Ruleset) -> Variants {
        let applies = |variant: &&Variant| match variant {
            Variant::Game => false,
            Variant::SignUp => !rules.has_orders() && rules.games.paired,
            Variant::GamesOnly => rules.is_games_only(),
            Variant::NoOrders => !rules.has_orders(),
            Variant::NoStakes => !rules.has_stakes(),
            Variant::NoScouting => !rules.has_scouting(),
            Variant::OneAction => rules.games.actions == 1,
            Variant::Teams => rules.has_teams(),
            Variant::NoForceChart => !rules.army.force_chart,
            Variant::NoCasualties => !rules.has_casualties(),
            Variant::NotWarhammer => !rules.warhammer,
        };
        Variant::VARIANTS.iter().filter(applies).copied().fold(Variants::default(), Variants::with)
    }

    pub fn with(self, variant: Variant) -> Variants {
        Variants(self.0 | 1 << variant as u16)
    }

    /// The keys to look for before the plain one.
    pub fn keys(self, key: &str) -> impl Iterator<Item = String> {
        let own = Variant::VARIANTS.iter().filter(move |&&variant| self.0 & 1 << variant as u16 != 0);
        own.map(move |variant| format!("{key}--{}", <&str>::from(variant)))
    }
}

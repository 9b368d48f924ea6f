//! The stock of names, features, key secrets and story objectives, in `stock.toml`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rules::campaign::{Board, Card};
use rules::text::Text;
use serde::Deserialize;

use crate::MapKind;

#[derive(Clone, Deserialize)]
struct Stock {
    epithets: Vec<String>,
    landforms: Vec<String>,
    anomalies: Vec<Text>,
    planets: Vec<Text>,
    features: Vec<Card>,
    key_secrets: Vec<Text>,
    objectives: Vec<Text>,
}

impl Stock {
    fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        let features = self.features.iter_mut().flat_map(Card::texts_mut);
        features
            .chain(&mut self.planets)
            .chain(&mut self.anomalies)
            .chain(&mut self.key_secrets)
            .chain(&mut self.objectives)
    }
}

static STOCK: LazyLock<Stock> = LazyLock::new(|| {
    let mut stock: Stock = toml::from_str(include_str!("stock.toml")).expect("the stock is well-formed");
    stock.texts_mut().for_each(Text::translate);
    stock
});

/// Distinct names, in which no word comes twice before every word has come once.
pub(super) fn place_names(kind: MapKind, count: usize, rng: &mut impl Rng) -> Vec<Text> {
    let names: Vec<_> = all_names(kind, rng).take(count).collect();
    shuffled(&names, rng)
}

fn all_names(kind: MapKind, rng: &mut impl Rng) -> Box<dyn Iterator<Item = Text>> {
    match kind {
        MapKind::Island | MapKind::Hexes => Box::new(all_place_names(rng)),
        MapKind::Stars => Box::new(all_planet_names(shuffled(&STOCK.planets, rng))),
    }
}

/// Each name alone, and then all again with a number.
fn all_planet_names(names: Vec<Text>) -> impl Iterator<Item = Text> {
    let numbered = |name: &Text, number: u32| name.map(|name| format!("{name}-{number}"));
    names
        .clone()
        .into_iter()
        .chain((2..).flat_map(move |number| Vec::from_iter(names.iter().map(|name| numbered(name, number)))))
}

fn all_place_names(rng: &mut dyn Rng) -> impl Iterator<Item = Text> + use<> {
    let epithets = shuffled(&STOCK.epithets, rng);
    let landforms = shuffled(&STOCK.landforms, rng);
    let count = epithets.len() * landforms.len();
    // The two lists' lengths share no factor, so cycling both meets every pair once.
    let pairs = epithets.into_iter().cycle().zip(landforms.into_iter().cycle()).take(count);
    pairs.map(|(epithet, landform)| rules::translations::place_name(&epithet, &landform))
}

/// Names that no location of the board has.
pub fn unused_names<R: Rng>(kind: MapKind, board: &Board, rng: &mut R) -> impl Iterator<Item = Text> + use<R> {
    let used: BTreeSet<_> = board.all().flat_map(|(_, location)| location.name.versions().cloned()).collect();
    all_names(kind, rng).filter(move |name| name.versions().all(|version| !used.contains(version)))
}

pub(super) fn anomaly_name(rng: &mut impl Rng) -> Text {
    STOCK.anomalies.choose(rng).expect("the stock has anomalies").clone()
}

pub(super) fn feature(rng: &mut impl Rng) -> Card {
    STOCK.features.choose(rng).expect("the stock has features").clone()
}

pub fn key_secrets(rng: &mut impl Rng) -> Vec<Text> {
    shuffled(&STOCK.key_secrets, rng)
}

pub fn objectives(rng: &mut impl Rng) -> Vec<Text> {
    shuffled(&STOCK.objectives, rng)
}

fn shuffled<T: Clone>(items: &[T], rng: &mut (impl Rng + ?Sized)) -> Vec<T> {
    let mut items = items.to_vec();
    items.shuffle(rng);
    items
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;

    #[test]
    fn every_stock_text_and_name_has_its_russian() {
        let names = all_place_names(&mut ChaCha8Rng::seed_from_u64(0));
        for text in STOCK.clone().texts_mut().map(|text| text.clone()).chain(names) {
            assert_ne!(text.in_language("ru"), text.in_language("en"));
        }
    }
}

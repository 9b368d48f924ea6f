//! The stock of names, features, key secrets and story objectives, in `stock.toml`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::Deserialize;

use crate::rules::campaign::{Board, Feature};
use crate::rules::text::Text;

#[derive(Deserialize)]
struct Stock {
    /// English, and Russian in the masculine.
    epithets: Vec<(String, String)>,
    /// English, Russian, and the Russian's gender.
    landforms: Vec<(String, String, Gender)>,
    anomalies: Vec<Text>,
    features: Vec<Feature>,
    key_secrets: Vec<Text>,
    objectives: Vec<Text>,
}

#[derive(Clone, Copy, Deserialize)]
enum Gender {
    #[serde(rename = "m")]
    Masculine,
    #[serde(rename = "f")]
    Feminine,
    #[serde(rename = "n")]
    Neuter,
}

static STOCK: LazyLock<Stock> =
    LazyLock::new(|| toml::from_str(include_str!("stock.toml")).expect("the stock is well-formed"));

/// Distinct names, in which no word comes twice before every word has come once.
pub(super) fn place_names(count: usize, rng: &mut impl Rng) -> Vec<Text> {
    shuffled(&pairs(rng)[..count], rng)
}

fn pairs(rng: &mut impl Rng) -> Vec<Text> {
    let (epithets, landforms) = (shuffled(&STOCK.epithets, rng), shuffled(&STOCK.landforms, rng));
    // The two lists' lengths share no factor, so cycling both meets every pair once.
    let pairs = epithets.iter().cycle().zip(landforms.iter().cycle()).take(epithets.len() * landforms.len());
    pairs
        .map(|((epithet, epithet_ru), (landform, landform_ru, gender))| Text::Translated {
            en: format!("{epithet} {landform}"),
            ru: format!("{} {landform_ru}", agree(epithet_ru, *gender)),
        })
        .collect()
}

/// Names that no location of the board has.
pub fn unused_names<R: Rng>(board: &Board, rng: &mut R) -> impl Iterator<Item = Text> + use<R> {
    let used: BTreeSet<_> = board.all().flat_map(|(_, location)| location.name.versions().cloned()).collect();
    let all = pairs(rng).into_iter();
    all.filter(move |name| name.versions().all(|version| !used.contains(version)))
}

/// The stock holds only adjectives with hard stems, which all decline this way.
fn agree(masculine: &str, gender: Gender) -> String {
    let stem = ["ый", "ой", "ий"].into_iter().find_map(|ending| masculine.strip_suffix(ending)).unwrap_or(masculine);
    match gender {
        Gender::Masculine => masculine.into(),
        Gender::Feminine => format!("{stem}ая"),
        Gender::Neuter => format!("{stem}ое"),
    }
}

pub(super) fn anomaly_name(rng: &mut impl Rng) -> Text {
    STOCK.anomalies.choose(rng).expect("the stock has anomalies").clone()
}

pub(super) fn feature(rng: &mut impl Rng) -> Feature {
    STOCK.features.choose(rng).expect("the stock has features").clone()
}

pub fn key_secrets(rng: &mut impl Rng) -> Vec<Text> {
    shuffled(&STOCK.key_secrets, rng)
}

pub fn objectives(rng: &mut impl Rng) -> Vec<Text> {
    shuffled(&STOCK.objectives, rng)
}

fn shuffled<T: Clone>(items: &[T], rng: &mut impl Rng) -> Vec<T> {
    let mut items = items.to_vec();
    items.shuffle(rng);
    items
}

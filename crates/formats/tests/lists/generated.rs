//! Lists made by chance, in any mix of the ways that people write them.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strategium_formats::roster::{ImportedList, Reading};

use super::read;

const LISTS: u64 = 3_000;
/// `N` stands for a name, and `$` for a price.
const PRICES: [&str; 13] = [
    "N - $ pts",
    "N ($ points)",
    "N [$pts]: sword",
    "N - $",
    "N ($)",
    "N: $",
    "N $",
    "$ pts N",
    "N — $ очков",
    "N - $ pts (banner, horn)",
    "N [4 PL, $pts]",
    "N, $ Punkte",
    "N = $",
];
const STARTS: [&str; 8] = ["", "", "", "• ", "- ", "10x ", "3 x ", "HQ: "];
const HEADINGS: [&str; 6] = ["Troops", "+ Elites +", "HAHMOT", "Joukot:", "## Heavy Support", "Joukot"];
const GEAR: [&str; 3] = ["  • 1x Sword", "  ◦ Banner", "    2x Pistol"];

struct Generated {
    text: String,
    /// Each unit's name, which no other line has, and its price.
    units: Vec<(String, i32)>,
    /// The names on the other lines that have a price.
    sums: Vec<String>,
}

/// With `is_tidy`, all its units are written in one way. Prices are few and round, so that sums often agree by chance.
fn generate(seed: u64, is_tidy: bool) -> Generated {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut names =
        (b'a'..=b'z').flat_map(|one| (b'a'..=b'z').map(move |other| format!("Zq{}{}", one as char, other as char)));
    let usual = (*STARTS.choose(rng).unwrap(), *PRICES.choose(rng).unwrap());
    let spacing = *["\n", "\n\n"].choose(rng).unwrap();
    let line = |style: &str, name: &str, price: i32| style.replace('N', name).replace('$', &price.to_string());

    let (mut units, mut sums, mut body) = (Vec::new(), Vec::new(), String::new());
    let (has_headings, has_subtotals) = (rng.random_bool(0.7), rng.random_bool(0.2));
    for _ in 0..rng.random_range(1..=4) {
        let (mut section, mut subtotal) = (String::new(), 0);
        for _ in 0..rng.random_range(1..=4) {
            let (name, price) = (names.next().unwrap(), 50 * rng.random_range(1..=6));
            let is_usual = is_tidy || rng.random_bool(0.7);
            let (start, style) =
                if is_usual { usual } else { (*STARTS.choose(rng).unwrap(), *PRICES.choose(rng).unwrap()) };
            let gear = if rng.random_bool(0.3) { format!("\n{}", GEAR.choose(rng).unwrap()) } else { String::new() };
            section += &format!("{start}{}{gear}{spacing}", line(style, &name, price));
            subtotal += price;
            units.push((name, price));
        }
        if has_subtotals {
            sums.push(names.next().unwrap());
            body += &format!("\n++ {} [{subtotal} pts] ++\n", sums[sums.len() - 1]);
        } else if has_headings {
            body += &format!("\n{}\n", HEADINGS.choose(rng).unwrap());
        }
        body += &section;
    }
    let total = units.iter().map(|(_, price)| price).sum();
    let mut text = body;
    if rng.random_bool(0.4) {
        sums.push(names.next().unwrap());
        let price = if rng.random_bool(0.7) { total } else { 5_000 };
        text = format!("{}\n\n{text}", line(PRICES[..3].choose(rng).unwrap(), &sums[sums.len() - 1], price));
    }
    if rng.random_bool(0.4) {
        text += &format!("\n{}: {total} pts", ["Total", "Итого"].choose(rng).unwrap());
    }
    Generated { text, units, sums }
}

fn is_right(list: &ImportedList, units: &[(String, i32)]) -> bool {
    list.units.iter().map(|unit| (&unit.name, unit.points)).eq(units.iter().map(|(name, price)| (name, *price)))
}

/// What is wrong with the way that a list was read, if anything.
fn fault(Generated { text, units, sums }: &Generated) -> Option<String> {
    let list = match read(text.as_bytes(), "en") {
        Ok(list) => list,
        Err(error) => return Some(error.to_string()),
    };
    let shown = list.units.iter().chain(list.unsure_lines().map(|other| &other.as_unit));
    let is_shown = |(name, price): &&(String, i32)| {
        let has_parts =
            list.unsure_lines().any(|other| matches!(&other.reading, Reading::PartOf(unit) if unit.contains(name)));
        shown.clone().any(|unit| unit.line.contains(name) && (unit.points == *price || has_parts))
    };
    let all = list.units.iter().chain(list.other_lines.iter().map(|other| &other.as_unit));
    let lost_unit = units.iter().find(|unit| !is_shown(unit)).map(|(name, _)| name);
    let lost_sum = sums.iter().find(|name| all.clone().filter(|unit| unit.line.contains(*name)).count() != 1);
    let is_misread = list.is_sure() && !is_right(&list, units);
    lost_unit.or(lost_sum).map(|name| format!("{name} is missing")).or(is_misread.then(|| "it is misread".into()))
}

#[test]
fn no_priced_line_goes_missing_and_no_list_is_misread_unannounced() {
    let lists = (0..LISTS).map(|seed| generate(seed, seed % 2 == 0));
    let mut faults = Vec::from_iter(lists.filter_map(|list| Some(format!("{}:\n{}\n", fault(&list)?, list.text))));
    faults.sort_by_key(String::len);
    assert!(faults.is_empty(), "{} lists, such as\n{}", faults.len(), faults[..faults.len().min(10)].join("\n"));
}

/// Asking about every line would pass the test above.
#[test]
fn a_tidy_list_is_nearly_always_read_right() {
    let is_read_right = |&seed: &u64| {
        let Generated { text, units, .. } = generate(seed, true);
        is_right(&read(text.as_bytes(), "en").unwrap(), &units)
    };
    let right = (0..LISTS).filter(is_read_right).count() as u64;
    assert!(right * 10 >= LISTS * 9, "{right} of {LISTS}");
}

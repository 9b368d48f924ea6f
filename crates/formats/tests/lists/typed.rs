//! Lists as people type them, paste them and keep them in spreadsheets.

use std::path::Path;

use strategium_formats::roster::{Doubt, Reading};

use super::{read, units};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/typed").join(name)).unwrap()
}

/// What the player is asked about: each doubtful unit's line, and then each doubtful other line.
fn doubts(text: &str) -> Vec<String> {
    let list = read(text.as_bytes(), "en").unwrap();
    let units = list.units.iter().filter_map(|unit| Some(format!("{}: {:?}", unit.line, unit.doubt?)));
    units.chain(list.unsure_lines().map(|other| format!("{}: {:?}", other.as_unit.line, other.reading))).collect()
}

#[test]
fn each_sample_gives_its_count_and_its_total() {
    let expected = sample("expected.csv");
    let rows = csv::Reader::from_reader(&expected[..]).into_deserialize::<(String, usize, i32, String, String)>();
    let mut wrong = Vec::new();
    for (file, count, total, ..) in rows.map(Result::unwrap) {
        let found = read(&sample(&file), "en").map(|list| (list.units.len(), list.total(), list.disputed_total()));
        wrong.extend((found != Ok((count, total, None))).then(|| format!("{file}: {found:?}")));
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn names_roles_and_models_are_read() {
    let cases: [(&str, &[&str]); 9] = [
        ("wtc-9e-priced-gear.txt", &["Pike Captain|HQ|90|1", "Pikes|Troops|146|17"]),
        ("slot-prefix-fr.txt", &["Capitaine|HQ|100|1", "Piquiers|Troops|180|10"]),
        ("typed-inline-role.txt", &["Pike Captain|HQ|80|1", "Pikes|Troops|100|10", "War Wagon|Heavy Support|120|1"]),
        ("owb.txt", &["Pike Captain|HQ|80|1", "Pikes|Troops|100|20", "Archers|Troops|120|10"]),
        ("typed-two-of.txt", &["Pike Captain|HQ|80|1", "Pikes|Troops|90|10", "Pikes|Troops|90|10"]),
        ("typed-price-own-line.txt", &["Hauptmann|HQ|80|1", "Pikeniere|Troops|100|1"]),
        ("app-unindented-models.txt", &["Pike Captain|HQ|80|1", "Pikes|Troops|100|10"]),
        ("bs-export.html", &["Pike Captain|HQ|80|1", "Pikes|Troops|100|1"]),
        ("sheet-qty-each.csv", &["Pike Captain||80|1", "Pikes||100|10", "Archers||100|5"]),
    ];
    for (file, expected) in cases {
        assert_eq!(units(sample(file)), expected, "{file}");
    }
}

#[test]
fn models_are_counted_in_a_list_that_has_lost_its_indents() {
    let cases = [
        ("Burners", "1x Pyre master|1x Torch|1x Flask|2x Burner|2x Torch|2x Flask", 3),
        ("Dire Hounds", "1x Pack leader|1x Howl|1x Fangs|4x Dire Hound|4x Fangs", 5),
        ("Levy", "1x Reeve|1x Sword|9x Peasant|1x Drum|9x Sword", 10),
        ("Mites", "3x Teeth", 3),
        ("Siege Tank", "1x Tracks|1x Cannon|2x Side gun|1x Smoke", 1),
    ];
    for (name, gear, models) in cases {
        let text = format!("OTHER DATASHEETS\n{name} (70 points)\n• {}", gear.replace('|', "\n• "));
        assert_eq!(units(text), [format!("{name}||70|{models}")]);
    }
}

#[test]
fn own_names_the_warlord_and_enhancements_are_kept() {
    for file in ["custom-names.ros", "sheet-name-and-unit.csv"] {
        let unit = read(&sample(file), "en").unwrap().units.remove(0);
        assert_eq!([unit.name, unit.datasheet], ["Old Hob", "Pike Captain"]);
    }
    let list = read(
        "Seer (90 points)\n• 1x Staff\n\nWarden (80 points)\n• Warlord\n• Enhancement: Old Cloak".as_bytes(),
        "en",
    )
    .unwrap();
    let kept = list.units.iter().map(|unit| (unit.warlord, unit.enhancements.concat()));
    assert_eq!(Vec::from_iter(kept), [(false, String::new()), (true, "Old Cloak".into())]);
}

#[test]
fn sums_are_told_by_arithmetic_in_a_language_that_is_not_known() {
    let lists = [
        "Vartio (300 points)\n\nÖrkit\nIskujoukko (2000 points)\n\nHAHMOT\n\nA (80 points)\n\nMUUT\n\nB (100 points)\n\nC (120 points)",
        "A - 80 pts\nB - 100 pts\nC - 120 pts\nYhteensä: 300 pts",
        "A - 80 pts\nB - 100 pts\nC - 120 pts\n\nYhteensä - 300 pts",
        "Vartio [300 pts]\n\nHahmot [80 pts]\nA [80 pts]\nJoukot [220 pts]\nB [100 pts]\nC [120 pts]",
        "Vartio - 300 pts\n- A - 80 pts\n- B - 100 pts\n- C - 120 pts",
        "Unit,Points\nHahmot,80\nA,80\nJoukot,220\nB,100\nC,120\n,300",
        "Unit,Models,Cost\nA,1,80\nB,10,10\nC,2,60\nTotal,,300",
        "Unit,Points,Total\nA,80,80\nB,100,180\nC,120,300",
        "A - 70 pts\n- Lance - 10 pts\nB - 100 pts\nC - 120 pts\nTotal: 300 pts",
        "1. 80 pts A\n2. B: 10 x 10 pts = 100 pts\n3. C (120 pts)",
        "A (80), B (100), C (120)",
        "A 80 (was 90)\nB (10) 100\nC 120 (5 models)",
        "[b]A[/b] - 80pts\nB, 10 шт. - 85+15pts\nC - 10x12",
        "A - 80pts\nB - 100pts\nC - 120pts\nPoints remaining - 200pts",
        "Unit,Points\nA,80\nB,100\nC,120\nSupply limit,1000",
        "| Unit | Points |\n|---|---|\n| A | 80 |\n| B | 100 |\n| C | 120 |\n| **Total** | **300** |",
        "* **A** (80) - *warlord*\n* **B** (100)\n* **C** (120)",
        "Unit,Points\nA,80\nB,100\nC,120\nTotal,300\nTotal,600",
        "{Vartio} (300 pts)\n\nA - 80\nB - 100\nC - 120",
    ];
    for text in lists {
        let list = read(text.as_bytes(), "en").unwrap();
        let found = Vec::from_iter(list.units.iter().map(|unit| (&*unit.name, unit.points)));
        assert_eq!(found, [("A", 80), ("B", 100), ("C", 120)], "{text}");
    }
}

#[test]
fn what_could_be_read_in_two_ways_is_named() {
    let cases: [(&str, &[&str]); 13] = [
        ("Captain - 80 pts\nPikes - 100 pts\nBows for 70 or so", &["Bows for 70 or so: Unread"]),
        ("Captain - 80 pts\nTanks x2 - 260 pts\nTotal: 340", &["Tanks x2 - 260 pts: SeveralUnits"]),
        ("Unit,Qty,Cost,Total\nTanks,2,75,150", &["Tanks, 2, 75, 150: SeveralUnits"]),
        ("Giants - 170 pts (+20 for clubs)", &["Giants - 170 pts (+20 for clubs): SeveralPrices"]),
        ("Captain - 95 pts\n- Lance - 10 pts", &["Lance - 10 pts: PartOf(\"Captain\")"]),
        ("Captain - 95 pts\n- Lance - 10 pts\nTotal: 95", &[]),
        ("Pikes - 22.5 pts", &["Pikes - 22.5 pts: Rounded"]),
        ("Captain 80 pts, Pikes 100 pts", &["Captain 80 pts: SharesLine", "Pikes 100 pts: SharesLine"]),
        ("10 Pikes - 9 pts each", &["10 Pikes - 9 pts each: PricePerModel"]),
        ("Giant - 200 pts\nPikes - 120 pts\nBows - 80 pts", &["Giant - 200 pts: MayBeTotal"]),
        ("Captain - 80 pts\nPikes - 100 pts\nBows 70", &["Bows 70: Unread"]),
        ("My army - 500 pts\n\nHQ\nCaptain - 80 pts", &["My army - 500 pts: Unread"]),
        ("Captain - 80 pts\nTransport - 35 pts", &["Transport - 35 pts: Unread"]),
    ];
    for (text, expected) in cases {
        assert_eq!(doubts(text), expected, "{text}");
    }
    assert_eq!(units("Chief - 65 pts\nBoyz - 2x90"), ["Chief||65|1", "Boyz||90|1", "Boyz||90|1"]);
    assert_eq!(read(b"Chief - 65 pts\nBoyz - 90 pts\nTruck", "en").unwrap().skipped, ["Truck"]);
    assert_eq!(read(b"2x 10 Pikes - 180 pts", "en").unwrap().units[0].doubt, Some(Doubt::SeveralUnits));
}

#[test]
fn a_bad_cell_is_named_by_its_row_column_and_value() {
    let list = read(b"Name,Points,Models\r\n\r\nWarden,ninety,1\r\nPikes,100,lots\r\nBows,80,5\r\n", "en").unwrap();
    let named = list.unsure_lines().map(|line| match &line.reading {
        Reading::BadCell(place, value) => format!("{place} {value}"),
        other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(named), ["row 3, column B (Points) ninety", "row 4, column C (Models) lots"]);
    assert_eq!(list.units.len(), 1);
}

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use rules::campaign::{Garrison, TrueKind};
use rules::text::Text;
use serde_json::json;
use strum::VariantArray;

use super::export::Export;
use super::*;

const CLEAN: &str = "id,name,kind,capacity,income,neighbours\n2,Ford,plain,750,30,3 10\n\
    3,\"Gate, Old\",city,1000,45,2 10\n10,Око,anomaly,2000,100,2 3\n";

fn options() -> ImportOptions {
    ImportOptions { rules: Ruleset::standard(), updating: None, owners: Some(vec![("Red Host".into(), TeamId(4))]) }
}

fn blank() -> Location {
    Location::new(Text::Typed(String::new()), BTreeSet::new(), 1000, 45)
}

fn full_map(file: impl AsRef<[u8]>) -> FullMap {
    read(file.as_ref(), &options(), "en").unwrap().full_map(blank)
}

fn export<T>(full_map: &FullMap, columns: &[Column], write: fn(&Export) -> T) -> T {
    let text = &|text: &Text| text.versions().next().unwrap().clone();
    write(&Export {
        full_map,
        rules: &Ruleset::standard(),
        columns,
        text,
        owner: &|_| "Red Host".into(),
        word: &str::to_owned,
    })
}

fn printed(file: impl AsRef<[u8]>) -> String {
    String::from_utf8(export(&full_map(file), Export::BASIC, |export| export.csv())).unwrap()
}

fn error(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref(), &options(), "en").unwrap_err().to_string()
}

#[test]
fn a_table_as_people_save_it_reads_like_a_clean_one() {
    let russian = "Карта клуба;;\r\n\r\n№;Название;Тип;Вместимость, очки;Доход;Соседи\r\n".replace(", очки", " (очки)")
        + "2;Ford;Обычная;750;30;3,10\r\n3.; Gate,  Old ;Город-полис;1 000;45;\"2; 10\"\r\n10;Око;АНОМАЛИЯ;2000 очков;100;2, 3\r\n\
           Итого;;;3750;175;\r\n";
    let utf16: Vec<_> = "\u{feff}".encode_utf16().chain(russian.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let spilt = CLEAN.replace("3 10", "3,10").replace("2 3\n", "2,3,\n");
    let as_numbers = CLEAN.replace("3 10", "3.1").replace("2 10", "2.1").replace(",750,", ",750.0,");
    let mut zipped = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zipped.start_file("map.csv", zip::write::SimpleFileOptions::default()).unwrap();
    zipped.write_all(CLEAN.as_bytes()).unwrap();

    let files = [encoding_rs::WINDOWS_1251.encode(&russian).0.into(), utf16, spilt.into(), as_numbers.into()];
    for file in files.into_iter().chain([CLEAN.into(), zipped.finish().unwrap().into_inner()]) {
        assert_eq!(printed(file), CLEAN);
    }
}

#[test]
fn every_faulty_cell_is_named_by_its_row_and_column() {
    let table = "ID,Name,Kind,Capacity,Neighbours,Owner\n1,A,volcano,750,2,\n\n2,B,key,12.5,1 7,\n2,C,,,,\nx,D,,,,\n\
        3,E,,,3,Blue\n4,F,,,45691,\n";
    assert_eq!(
        error(table),
        "row 2, column C (Kind): \"volcano\" is not plain, city, key, anomaly, razed or base\n\
         row 4, column D (Capacity): \"12.5\" is not a whole number from 1 to 100000\n\
         row 4, column E (Neighbours): there is no location \"7\"\n\
         row 5, column A (ID): row 4 is for the same location\n\
         row 6, column A (ID): \"x\" is not a whole number from 1 to 9999\n\
         row 7, column E (Neighbours): a location cannot be its own neighbour\n\
         row 7, column F (Owner): no army or player is called \"Blue\"\n\
         row 8, column E (Neighbours): \"45691\" looks like a date: format the column as text, and type the numbers again"
    );
}

#[test]
fn a_file_that_is_no_map_is_told_why() {
    let vast: String = (1..=1001).map(|id| format!("{id},\n")).collect();
    let routes =
        json!({ "features": [{ "geometry": { "coordinates": [[1, 2], [3, 4]] }, "properties": { "id": 1 } }] });
    let files = [
        ("Unit,Points\nPikes,100\n".to_owned(), FileError::NoLocations),
        (cells(&[1, 2]).replace("\"province\":2", "\"province\":null"), FileError::FaultyCell(2, "province")),
        (cells(&[1, 2]).replace("neighbors", "adjacent"), FileError::FaultyCell(1, "neighbors")),
        (cells(&[1, 2]).replace("[3,1]", "[3]"), FileError::FaultyCell(2, "coordinates")),
        (cells(&[1, 2]).replace("\"id\":2", "\"id\":1"), FileError::FaultyCell(2, "id")),
        ("id,name\n1,Ford\n".into(), FileError::NoNeighbours),
        ("Name,Defence\nFord,2\nKeep,3\nPort,1\n".into(), FileError::NoNeighbours),
        ("id,neighbours\n".into(), FileError::NoLocations),
        (format!("id,neighbours\n{vast}"), FileError::TooManyLocations),
        (routes.to_string(), FileError::NotCells),
        (cells(&[0, 0]), FileError::NoProvinces),
        (cells(&[1, 2])[..90].into(), FileError::Damaged),
    ];
    for (file, cause) in files {
        assert_eq!(read(file.as_bytes(), &options(), "en"), Err(cause.into()));
    }
}

const MOVING_IN: &str = "id,name,kind,neighbours,base,storm,features,buildings,owner,held since,revealed,treaty,garrison\n\
    1,=Keep,,2,x,,,,red host,,,,\n\
    2,Port,,1 3,,,\"Fog: No shots, ever; none | Mud\",\"Амбар, 3\",Red Host,4,,0.5,spent\n\
    3,-Shrine,key,2,no,yes,,,,,5,,\n";

#[test]
fn the_columns_for_moving_in_are_read() {
    let full_map = full_map(MOVING_IN);
    let [keep, port, shrine] = [1, 2, 3].map(|id| &full_map.board[LocationId(id)]);
    assert_eq!((keep.base, keep.owner, keep.capacity, keep.income), (true, Some(TeamId(4)), 1000, 45));
    assert_eq!((port.held_since, port.treaty.unwrap().percent, port.garrison()), (4, 50, Garrison::Spent));
    assert_eq!((shrine.owner, shrine.revealed_on, shrine.opens_on), (None, Some(5), 4));
    let hidden_facts = &full_map.hidden_facts[&LocationId(2)];
    assert_eq!((full_map.true_kind(LocationId(2)), hidden_facts.features.len()), (TrueKind::City, 2));
    assert_eq!(hidden_facts.features[0].rule, Some(Text::Typed("No shots, ever; none".into())));
    assert_eq!(hidden_facts.buildings.iter().map(|&face| i32::from(face)).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn an_export_holds_no_formula_and_reads_back_the_same() {
    let original = full_map(MOVING_IN);
    let csv = export(&original, Column::VARIANTS, |export| export.csv());
    assert!(String::from_utf8_lossy(&csv).contains("\n1,'=Keep,plain,"));
    assert_eq!(full_map(csv), original);
    assert_eq!(full_map(export(&original, Column::VARIANTS, |export| export.xlsx().unwrap())), original);
}

#[test]
fn neighbours_may_be_named_or_have_a_column_each() {
    let expected = printed("id,name,neighbours\n1,Ford,2 3\n2,Keep,1 3\n3,Port,1 2\n");
    let tables = [
        include_str!("../../tests/typed/map-by-names.csv"),
        include_str!("../../tests/typed/map-id-names.csv"),
        include_str!("../../tests/typed/map-neighbour-columns.csv"),
        "Territory,Adjacent\nFord,keep,PORT\nKeep,Ford Port\nPort,\"Ford (1)\n2\"\n",
        "Name;Neighbor1;Neighbor2;Neighbor3\nFord;Keep;Port;-\nKeep;Ford;;Port\nPort;Ford;Keep;\n",
        "Name,Connects to,,\nFord,Keep,Port\nKeep,1 и 3,\nPort,Ford and Keep,\n",
        "Name,North,East,Defence\nFord,Keep,Port,9\nKeep,Port,Ford,7\nPort,Ford,Keep,8\n",
        "Name,Ford,Keep,Port\nFord,-,x,x\nKeep,x,,x\nPort,1,1,0\n",
        ",Ford,Keep,Port\nFord,,x,x\nKeep,x,,x\nPort,x,x,\n```\n",
        "ID,Name,Links\nA1,Ford,A2|B1\nA2,Keep,A1|B1\nB1,Port,A1|Keep\n",
    ];
    for table in tables {
        assert_eq!(printed(table), expected, "{table}");
    }
    assert_eq!(printed(CLEAN.replace("3 10", "\"Gate, Old, Око\"")), CLEAN);
    assert_eq!(
        error("id,name,neighbours\n1,Ford,Old Keap\n2,Port,Ford\n3,Port,\n4,Gate,Port\n,Ford,4\n"),
        "row 2, column C (neighbours): there is no location \"Old Keap\"\n\
         row 5, column C (neighbours): several locations are called \"Port\": give its number\n\
         row 6, column B (name): row 2 is for the same location"
    );
}

#[test]
fn an_update_adds_rows_and_says_what_it_left_out_or_guessed() {
    let updating = ImportOptions { updating: Some(full_map(CLEAN).board), owners: None, ..options() };
    let table = "Id,Name,Owner,Mood,Neighbours\nNorth\n3,Arch,Whoever,grim,2.1\n,Reef,,,Arch\n10,,,,3\n";
    let ImportedMap { entries, notes, .. } = read(table.as_bytes(), &updating, "en").unwrap();
    assert_eq!(entries[&LocationId(11)].neighbours, Some([LocationId(3)].into()));
    assert_eq!(
        Vec::from_iter(notes.iter().map(TableNote::to_string)),
        [
            "the id of these locations was chosen for them: 11",
            "the columns [\"Mood\"] are not known, and were left out",
            "the columns [\"Owner\"] do not apply here, and were left out",
            "the rows [2] hold no location, and were left out",
            "row 3, column E (Neighbours): \"2.1\" was read as \"2, 10\"",
            "the capacity of these locations was chosen for them: 11",
            "the income of these locations was chosen for them: 11",
            "these locations are not in the table, and stay as they are: 2",
        ]
    );
}

#[test]
fn an_empty_cell_changes_nothing_in_any_column_and_a_dash_clears() {
    let updating = ImportOptions { updating: Some(full_map(MOVING_IN).board), ..options() };
    let headers = Vec::from_iter(Column::VARIANTS.iter().map(<&str>::from)).join(",");
    let patch = |cell: &str| {
        let table = format!("{headers}\n2{}\n", format!(",{cell}").repeat(Column::VARIANTS.len() - 1));
        read(table.as_bytes(), &updating, "en").unwrap().entries.remove(&LocationId(2)).unwrap()
    };
    assert_eq!(patch(""), LocationPatch::default());
    let mut cleared = full_map(MOVING_IN);
    cleared.describe(LocationId(2), patch("-"));
    let port = &cleared.board[LocationId(2)];
    assert_eq!((port.name.in_language("en"), port.owner, port.treaty, port.neighbours.len()), ("Port", None, None, 0));
    assert_eq!(cleared.hidden_facts[&LocationId(2)].features, []);
}

/// A row of square cells, each of that province, of none for 0, or of the sea for -1.
fn cells(provinces: &[i32]) -> String {
    let cell = |(id, &province): (i32, &i32)| {
        json!({
            "geometry": { "type": "Polygon", "coordinates": [[[id, 0], [id, 1], [id + 1, 1], [id + 1, 0], [id, 0]]] },
            "properties": {
                "id": id,
                "type": if province < 0 { "ocean" } else { "island" },
                "province": province.max(0),
                "neighbors": [id - 1, id + 1],
            },
        })
    };
    json!({ "type": "FeatureCollection", "features": (1..).zip(provinces).map(cell).collect::<Vec<_>>() }).to_string()
}

#[test]
fn cells_are_grouped_by_province_and_the_shortest_sea_routes_join_the_land() {
    let imported = read(cells(&[5, 5, 7, -1, 2, 0, 9, -1, -1, 4]).as_bytes(), &options(), "en").unwrap();
    let routes: BTreeSet<_> = imported.sea_routes.iter().map(|(a, b)| (a.0, b.0)).collect();
    assert_eq!(routes, [(2, 7), (2, 9), (4, 9)].into());
    let board = imported.full_map(blank).board;
    assert_eq!((board.size(), board.borders().count(), board.land_masses().len()), (5, 8, 1));
    assert_eq!(imported.cells.iter().filter(|(id, _)| id.is_none()).count(), 1);
}

#[test]
fn a_locations_features_are_limited_in_number_and_length() {
    let table = |features: String| format!("id,neighbours,features\n1,2,{features}\n2,1,\n");
    assert_eq!(full_map(table("a|".repeat(20))).hidden_facts[&LocationId(1)].features.len(), 20);
    assert_eq!(error(table("a|".repeat(21))), "row 2, column C (features): it lists more than 20");
    assert!(error(table(format!("a: {}", "b".repeat(5_000)))).contains("it is longer than"));
}

//! Lists as programs save them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{read, units};
use rules::campaign::MAX_UNITS;
use strategium_formats::FileError;
use strategium_formats::limits::{MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const ROSTER: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<roster xmlns="http://www.battlescribe.net/schema/rosterSchema" battleScribeVersion="2.03">
  <costs><cost name="pts" value="400.0"/></costs>
  <forces><force name="Main"><selections>
    <selection name="Battle Size" type="upgrade"><categories><category name="Configuration" primary="true"/></categories></selection>
    <selection name=" Warden &amp; hound" type="model" number="1">
      <costs><cost name=" PL" value="5"/><cost name="pts" value="90.0"/></costs>
      <categories><category name="Infantry" primary="false"/><category name="HQ:" primary="true"/></categories>
      <rules><rule name="Secret"><description>Rules text</description></rule></rules>
    </selection>
    <selection name="Pikes" type="unit" number="1">
      <categories><category name="Troops" primary="true"/></categories>
      <selections>
        <selection name="Pike" type="upgrade" number="10"><costs><cost name="pts" value="120"/></costs>
          <profiles><profile name="Pike" typeName="Unit"/></profiles></selection>
        <selection name="Wagon" type="model" number="1"><costs><cost name="pts" value="35"/></costs>
          <profiles><profile typeName="Vehicle"><characteristics><characteristic name="Front">11</characteristic></characteristics></profile></profiles></selection>
      </selections>
    </selection></selections>
    <forces><force name="Inner"><selections>
      <selection name="Ram" type="upgrade"><costs><cost name="pts" value="150"/></costs>
        <categories><category name="Heavy Support" primary="true"/><category name="Vehicle" primary="false"/></categories></selection>
    </selections></force></forces>
  </force></forces>
</roster>"#;

#[test]
fn a_roster_gives_its_units_with_their_nested_costs_and_transports() {
    let expected = ["Warden & hound|HQ|90|1", "Pikes|Troops|155|10", "Ram|Heavy Support|150|1|v"];
    assert_eq!(units(ROSTER), expected);
    assert_eq!(units(zipped(&[("any name.ros", ROSTER.as_bytes()), ("__MACOSX/._x", b"junk")])), expected);
    let list = read(ROSTER.as_bytes(), "en").unwrap();
    assert_eq!((list.disputed_total(), &list.units[1].transports), (Some(400), &vec![("Wagon".into(), 35)]));
}

#[test]
fn old_schemas_are_told_by_their_shape() {
    let wrapped = r#"<roster points="70"><forces><force><categories><category name="Elites"><selections>
        <selection name="Duellists" points="20.0"><selections><selection points="50.0"/></selections></selection>
        </selections></category></categories></force></forces></roster>"#;
    assert_eq!(units(wrapped), ["Duellists|Elites|70|1"]);
    let linked = r#"<roster><forces><force><categories><category name="Fast Attack" entryId="fa"/></categories><selections>
        <selection name="Riders"><costs><cost name="pts" value="60"/></costs>
        <categoryLinks><categoryLink name="New CategoryLink" targetId="fa" primary="true"/></categoryLinks></selection>
        </selections></force></forces></roster>"#;
    assert_eq!(units(linked), ["Riders|Fast Attack|60|1"]);
}

#[test]
fn json_may_leave_out_what_is_empty() {
    let json = r#"{"roster": {"forces": [{"selections": [
        {"name": "Detachment", "type": "upgrade"},
        {"name": "Mascot", "profiles": [{"typeName": "Unit"}], "categories": [{"name": "Beast", "primary": true}]},
        {"name": "Seer", "costs": [{"name": "pts", "value": 75}], "categories": [{"name": "Epic Hero", "primary": true}]}]}]}}"#;
    assert_eq!(units(json), ["Mascot||0|1", "Seer|HQ|75|1"]);
    assert_eq!(units(format!("```json\n{}\n```", json.replace("75", "\"75\""))), units(json));
}

#[test]
fn every_text_dialect_gives_the_same_army() {
    let dialects = [
        "++ Patrol [10 PL, 1,210pts] ++\n+ Configuration +\nBattle Size [3CP]: Small\n+ HQ +\nWarden [5 PL, 1,090pts]: Axe\n\
         + Troops +\nPikes [5 PL, 120pts]\n. 10x Pike [120pts]: Pike\n++ Total: [1,210pts] ++",
        "# ++ Army Roster ++ [1210 pts]\n## Character [1090 pts]\nWarden [1090 pts]:\n## Battleline [120 pts]\n\
         Pikes [120 pts]:\n• 10x Pike: Pike",
        "+ TOTAL ARMY POINTS: 1210pts\n\nChar1: 1x Warden (1090 pts): Axe\nEnhancement: Cloak (+20 pts)\nBATTLELINE\n10x Pikes (120 pts)",
        "My list (1210 Points)\r\nStrike Force (2000 Points)\r\n\r\nCHARACTERS\r\n\r\nWarden (1090 Points)\r\n  • 1x Axe\r\n\r\n\
         BATTLELINE\r\n\r\nPikes (120 Points)\r\n  • 10x Pike\r\n     ◦ 10x Long pike\r\n\r\nExported with App Version: v1",
        "CHARACTERS\nWarden (1090 points)\n• 2x Axe\nBATTLELINE\nPikes (120 points)\n• 10x Long pike\n• 1x Drum",
        "HQ\n- Warden - 1090 pts\nTroops\n- 10x Pikes - 120 pts",
    ];
    for text in dialects {
        assert_eq!(units(text), ["Warden|HQ|1090|1", "Pikes|Troops|120|10"], "{text}");
    }
}

const TABLE: [&str; 2] = ["Страж, старший|HQ|1090|1", "Таран|Heavy Support|150|2|v"];

#[test]
fn a_csv_reads_the_same_however_it_was_saved() {
    let clean = "Name,Role,Points,Vehicle,Models\n\"Страж, старший\",HQ,1090,no,1\nТаран,Heavy Support,150,yes,2\n";
    let russian = "Моя армия;;;;\r\n;;;;\r\nНазвание;Роль;Очки;Техника;Модели\r\nСтраж, старший;Штаб;1\u{a0}090;;1\r\n;;;;\r\n\
                   Таран;Тяжёлая поддержка;150,0;да;2\r\nИтого;;1240;;\r\n";
    let utf_16 = russian.replace(';', "\t").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let files = [
        clean.into(),
        format!("\u{feff}{clean}").into(),
        clean.replace("1090", "1.09E+03").replace("150", "１５０").replace("Models\n", "Models\n,,pts,,\n").into(),
        russian.replace('ё', "е\u{308}").into(),
        format!("sep=;\r\n{russian}").into(),
        encoding_rs::WINDOWS_1251.encode(russian).0.into_owned(),
        [b"\xff\xfe", &utf_16[..]].concat(),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(units(file), TABLE, "file {index}");
    }
}

const ROWS: [[&str; 5]; 3] = [
    ["Unit", "Role", "Pts", "Vehicle", "Models"],
    ["Страж, старший", "HQ", "1090", "", "1"],
    ["Таран", "Heavy Support", "150", "yes", "2"],
];

fn xlsx(rows: &str) -> Vec<u8> {
    let relation = |kind, target| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let workbook = r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
        <sheets><sheet name="Army" sheetId="1" r:id="r1"/></sheets></workbook>"#;
    zipped(&[
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", workbook.as_bytes()),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml").as_bytes()),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes()),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", b"spreadsheet"),
        ("content.xml", format!("<o:doc><t:table>{rows}</t:table></o:doc>").as_bytes()),
    ])
}

#[test]
fn workbooks_read_like_a_csv() {
    let rows =
        |row: fn(String) -> String, cell: fn(&str) -> String| ROWS.map(|cells| row(cells.map(cell).concat())).concat();
    let sheet =
        rows(|cells| format!("<row>{cells}</row>"), |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#));
    assert_eq!(units(xlsx(&sheet)), TABLE);
    let sheet = rows(
        |cells| format!("<t:table-row>{cells}</t:table-row>"),
        |text| format!("<t:table-cell><x:p>{text}</x:p></t:table-cell>"),
    );
    let padding = r#"<t:table-row t:number-rows-repeated="1048000"><t:table-cell t:number-columns-repeated="1024"/></t:table-row>"#;
    assert_eq!(units(ods(&(sheet + padding))), TABLE);
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let cases: [(Vec<u8>, _); 9] = [
        (b" \r\n".into(), FileError::Empty),
        (b"Dear curator, I am away in March.".into(), FileError::NoPoints),
        (b"HQ\nCaptain\nTroops\n10 Pikes".into(), FileError::NoPoints),
        (b"%PDF-1.7".into(), FileError::Binary),
        (b"\xd0\xcf\x11\xe0\xa1\xb1".into(), FileError::OldOrLocked),
        (b"<catalogue/>".into(), FileError::Catalogue),
        (ROSTER[..400].into(), FileError::Damaged),
        (zipped(&[("a.ros", ROSTER.as_bytes())])[..200].into(), FileError::Damaged),
        (zipped(&[("a.ros", b"a"), ("b.ros", b"b")]), FileError::SeveralFiles),
    ];
    for (file, cause) in cases {
        assert_eq!(read(&file, "en"), Err(cause));
    }
}

#[test]
fn each_limit_is_named() {
    let repeated = r#"<t:table-row t:number-rows-repeated="999999"><t:table-cell t:number-columns-repeated="999">x</t:table-cell></t:table-row>"#;
    let cases: [(Vec<u8>, _); 7] = [
        (vec![b'a'; MAX_UPLOAD_BYTES + 1], FileError::TooLarge),
        (zipped(&[("a.ros", &vec![b' '; MAX_UNPACKED_BYTES + 1])]), FileError::TooLargeUnpacked),
        (format!("<roster>{}", "<force>".repeat(64)).into(), FileError::TooDeep),
        (format!("{{\"roster\": {}", "[".repeat(64)).into(), FileError::TooDeep),
        (xlsx(r#"<row r="900000"><c r="ZZ900000"><v>1</v></c></row>"#), FileError::TooManyCells),
        (ods(repeated), FileError::TooManyCells),
        (format!("Name,Points\n{}", "Pike,1\n".repeat(MAX_UNITS + 1)).into(), FileError::TooManyUnits),
    ];
    for (file, cause) in cases {
        assert_eq!(read(&file, "en"), Err(cause));
    }
}

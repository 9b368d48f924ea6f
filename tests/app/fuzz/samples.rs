//! Good files to start from. All are made up.

use serde_json::{Value, json};

use crate::fuzz::parser::Parser;
use crate::support::archives::zipped;
use crate::support::{LIST, TABLE};

const XML: &str = r#"<roster points="70"><costs><cost name="pts" value="400.0"/></costs><forces><force name="Main">
<categories><category name="Elites" entryId="e"><selections><selection name="Duellists" points="20"/></selections></category></categories>
<selections><selection name="Pikes &amp; drum" type="unit" number="1"><categories><category name="Troops" primary="true"/></categories>
<selections><selection name="Pike" type="model" number="10"><costs><cost name="pts" value="120"/></costs></selection>
<selection name="Pike" type="model" number="2"><costs><cost name="pts" value="20"/></costs></selection>
<selection name="Wagon" type="model" number="1"><costs><cost name="pts" value="35"/></costs><profiles><profile typeName="Vehicle"/></profiles>
</selection></selections></selection></selections></force></forces></roster>"#;
const TYPED: &str = "Дозор (1 090 очков)\n\nHQ1: Страж (70pts), Lance (20pts) [90pts]\n- Щит +5 pts\n2x 10 Pikes — 22,5 pts each\n\
    Bows (10) x2\n- - - > 80 Punkte\nRam: 3 x 9 pts = 27\nИтого: 300/500";
const JSON: &str = r#"{"roster": {"forces": [{"selections": [{"name": "Seer", "number": 2, "type": "model",
"costs": [{"name": "pts", "value": 75}], "categories": [{"name": "Epic Hero", "primary": true}],
"selections": [{"name": "Hound", "type": "model", "number": 3, "costs": [{"name": "pts", "value": "5"}]}]}]}]}}"#;
const TEXT: &str = "My list (1,210 Points)\n+ HQ +\nChar1: 1x Страж [5 PL, 1090pts]: Axe\nEnhancement: Cloak (+20 pts)\n\
    BATTLELINE\nPikes (120 Points)\n  • 10x Pike\n     ◦ 10x Long pike\n- 3x Bows - 60 очков\n++ Total: [1270pts] ++";
const MOVING_IN: &str = "Номер;Название;Тип;Соседи;Шторм;Особенности;Постройки;С хода;Договор\n101;Запад;база;102, 103;;Болото;1;;\n\
    102;Порт;город;101, 103;3;;2 4;2;50%\n103;Око;аномалия;101-102;5;;;5;\n";

fn cells(table: &str) -> impl Iterator<Item = impl Iterator<Item = &str>> {
    table.lines().map(|row| row.split(','))
}

fn xlsx(table: &str) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write_row_matrix(0, 0, cells(table)).unwrap();
    book.save_to_buffer().unwrap()
}

fn ods(table: &str) -> Vec<u8> {
    let cell = |text| format!(r#"<table-cell number-columns-repeated="1"><p>{text}</p></table-cell>"#);
    let rows = cells(table)
        .map(|row| format!(r#"<table-row number-rows-repeated="1">{}</table-row>"#, row.map(cell).collect::<String>()));
    zipped(&[("content.xml", format!("<table>{}</table>", rows.collect::<String>()))])
}

fn geojson() -> Vec<u8> {
    let cell = |(id, province): (i32, i32)| {
        let kind = if province == 9 { "ocean" } else { "island" };
        json!({
            "geometry": { "coordinates": [[[id, 0], [id, 1], [id + 1, 1], [id + 1, 0], [id, 0]]] },
            "properties": { "id": id, "type": kind, "province": province, "neighbors": [id - 1, id + 1] },
        })
    };
    json!({ "features": (1..).zip([5, 5, 7, 9, 2, 0, 4]).map(cell).collect::<Vec<_>>() }).to_string().into()
}

pub fn of(parser: Parser) -> Vec<Vec<u8>> {
    let position = |case| serde_json::from_str::<Value>(case).unwrap()["position"].to_string().into();
    match parser {
        Parser::Roster => {
            let page = include_bytes!("../../../crates/formats/tests/typed/bs-export.html");
            let texts = [XML, JSON, TEXT, TYPED, LIST].map(Vec::from);
            texts.into_iter().chain([page.into(), zipped(&[("a.ros", XML)]), xlsx(LIST), ods(LIST)]).collect()
        }
        Parser::Map => vec![TABLE.into(), MOVING_IN.into(), xlsx(TABLE), ods(TABLE), geojson()],
        Parser::Ruleset => {
            let own = include_str!("../../../crates/rules/src/campaign/standard.toml");
            let army = "army.starting_points = 750";
            vec![own.into(), format!("version = 1\nvictory.keys = 4\ncalendar.orders_time = 20:30:00\n{army}").into()]
        }
        Parser::Position => include_str!("../../cases/turns.jsonl").lines().map(position).collect(),
    }
}

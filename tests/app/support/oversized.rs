//! Input past each limit, and a server that has 256 MB to refuse it in. The tests check the refusals, and the benchmark
//! times them.

use std::time::{Duration, Instant};

use super::archives::zipped;
use super::process::{Running, capped};
use super::{Club, IMPORT, Person, png};

const MB: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub enum Entrance {
    Roster,
    Map,
    Picture,
    Rules,
    /// A field of the form that makes a campaign.
    NewCampaign(&'static str),
    Letter,
    Position,
}

pub struct Case {
    pub name: &'static str,
    pub entrance: Entrance,
    pub input: fn() -> Vec<u8>,
    /// What the refusal says.
    pub limit: &'static str,
}

/// `piece` as often as fits into `size`, between the other two.
fn stuffed(start: &str, piece: &str, size: usize, end: &str) -> Vec<u8> {
    format!("{start}{}{end}", piece.repeat((size - start.len() - end.len()) / piece.len())).into()
}

fn rows(header: &str, count: usize, row: impl Fn(usize) -> String) -> Vec<u8> {
    format!("{header}{}", (1..=count).map(row).collect::<String>()).into()
}

fn xlsx(sheet: Vec<u8>, strings: Vec<u8>) -> Vec<u8> {
    let link = |kind, target| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#).into()
    };
    zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="a" r:id="a"/></sheets></workbook>"#.into()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        ("xl/worksheets/a.xml", [b"<worksheet><sheetData>", &sheet[..], b"</sheetData></worksheet>"].concat()),
        ("xl/sharedStrings.xml", [b"<sst>", &strings[..], b"</sst>"].concat()),
    ])
}

fn ods() -> Vec<u8> {
    let cell = r#"<table-cell number-columns-repeated="999999999"><p>x</p></table-cell>"#;
    zipped(&[(
        "content.xml",
        format!(r#"<table><table-row number-rows-repeated="999999999">{cell}</table-row></table>"#),
    )])
}

fn provinces() -> Vec<u8> {
    let cell = |id| {
        let properties = format!(r#"{{"id":{id},"type":"island","province":{id},"neighbors":[]}}"#);
        format!(r#"{{"geometry":{{"coordinates":[[[0,0]]]}},"properties":{properties}}}"#)
    };
    format!(r#"{{"features":[{}]}}"#, (1..=1_001).map(cell).collect::<Vec<_>>().join(",")).into()
}

fn position(locations: usize, players: usize) -> Vec<u8> {
    let location = |id| serde_json::json!({ "id": id, "neighbours": [], "capacity": 1, "income": 1 });
    let player = |name: usize| serde_json::json!({ "name": name.to_string(), "table": "chaos", "hero": 1 });
    let (locations, players): (Vec<_>, Vec<_>) =
        ((1..=locations).map(location).collect(), (0..players).map(player).collect());
    serde_json::json!({ "turn": 1, "locations": locations, "players": players }).to_string().into()
}

pub fn cases() -> Vec<Case> {
    use Entrance::*;
    let case = |name, entrance, limit, input| Case { name, entrance, input, limit };
    vec![
        case("an upload of 11 MB", Roster, "10 MB", || vec![b'x'; 10 * MB + 1]),
        case("a zip of 51 MB", Roster, "50 MB", || zipped(&[("a.ros", vec![b' '; 51 * MB])])),
        case("501 units", Roster, "500", || rows("name,points\n", 501, |unit| format!("u{unit},1\n"))),
        case("10 MB of units as text", Roster, "500", || {
            stuffed("", &format!("{} (9 pts)\n", "1 (".repeat(90)), 10 * MB, "")
        }),
        case("10 MB of lines", Roster, "100000", || stuffed("", "a\n", 10 * MB, "")),
        case("10 MB of commas", Roster, "100000", || stuffed("name,points\n", ",", 10 * MB, "x")),
        case("50 MB of commas, zipped", Roster, "100000", || {
            zipped(&[("a", stuffed("name,points\n", ",", 50 * MB, "x"))])
        }),
        case("deep XML", Roster, "64", || stuffed("<roster>", "<a>", 10 * MB, "")),
        case("wide XML", Roster, "100000", || stuffed("<roster>", "<force/>", 10 * MB, "</roster>")),
        case("deep JSON", Roster, "64", || stuffed("{\"roster\":", "[", 10 * MB, "")),
        case("wide JSON", Roster, "100000", || stuffed("{\"roster\":{\"forces\":[", "{},", 10 * MB, "{}]}}")),
        case("a cell far out in an XLSX", Map, "100000", || {
            xlsx(br#"<row><c r="XFD1048576"><v>1</v></c></row>"#.into(), Vec::new())
        }),
        case("49 MB of strings in an XLSX", Map, "100000", || {
            xlsx(Vec::new(), stuffed("", "<si><t/></si>", 49 * MB, ""))
        }),
        case("a cell repeated in an ODS", Map, "100000", ods),
        case("10 MB of rows", Map, "100000", || stuffed("id,neighbours\n", "1,2\n", 10 * MB, "")),
        case("1,001 locations", Map, "1000", || rows("id,name,neighbours\n", 1_001, |id| format!("{id},a,\n"))),
        case("1,001 provinces", Map, "1000", provinces),
        case("65 megapixels", Picture, "64 megapixels", || png(image::GrayImage::new(8_200, 8_200))),
        case("a picture of 26 MB", Picture, "25 MB", || vec![0; 26 * MB]),
        case("a ruleset of 3 MB", Rules, "2 MB", || stuffed("", "#\n", 3 * MB, "")),
        case("deep TOML", Rules, "64", || stuffed("a = ", "[", 90_000, "")),
        case("wide TOML", Rules, "100000", || stuffed("buildings = [", "{a=1},", 2 * MB, "]")),
        case("an island of 1,001", NewCampaign("locations"), "1000", || "1001".into()),
        case("121 players", NewCampaign("players"), "120", || "121".into()),
        case("a name of 81 characters", NewCampaign("name"), "80", || vec![b'x'; 81]),
        case("a text of 20,001", Letter, "20000", || vec![b'x'; 20_001]),
        case("a position of 11 MB", Position, "10 MB", || stuffed("[", "0,", 11 * MB, "0]")),
        case("a wide position", Position, "100000", || stuffed("[", "0,", 9 * MB, "0]")),
        case("a deep position", Position, "64", || format!("{}{}", "[".repeat(65), "]".repeat(65)).into()),
        case("a position of 1,001 locations", Position, "1000", || position(1_001, 2)),
        case("a position of 121 players", Position, "120", || position(2, 121)),
    ]
}

pub struct CappedSite {
    _app: Running,
    _club: Club,
    pub curator: Person,
    folder: tempfile::TempDir,
}

impl CappedSite {
    pub async fn start() -> CappedSite {
        CappedSite::of(Club::in_setup_with_armies(&[]).await.0).await
    }

    /// A second server on that club's database.
    pub async fn of(club: Club) -> CappedSite {
        let folder = tempfile::tempdir().unwrap();
        let mut command = capped(&["serve"], folder.path());
        let mut app = Running::start(command.env("DATABASE_URL", club.database().url()));
        let curator = Person::new(&app.next_link());
        curator.sign_in("curator", super::PASSWORD).await.ok();
        CappedSite { _app: app, _club: club, curator, folder }
    }

    /// The refusal, and how long it took to come.
    pub async fn offer(&self, Case { entrance, input, .. }: &Case) -> (String, Duration) {
        let input = input();
        let (page, form, field) = match *entrance {
            Entrance::Roster => ("/c/isle/seats/1/army/import", "read", None),
            Entrance::Map => (IMPORT, "table", None),
            Entrance::Picture => (IMPORT, "picture", None),
            Entrance::Rules => ("/c/isle/desk/rules", "import", None),
            Entrance::NewCampaign(field) => ("/campaigns/new", "create", Some(field)),
            Entrance::Letter => ("/c/isle/letters/2", "write", Some("text")),
            Entrance::Position => return self.adjudicate(&input),
        };
        let form = self.curator.get(page).await.form(form);
        let began = Instant::now();
        let answer = match field {
            Some(field) => form.force("name", "Vast").set(field, str::from_utf8(&input).unwrap()).send().await,
            None => form.send_with(&input).await,
        };
        (answer.text("[role=alert], #file-error"), began.elapsed())
    }

    fn adjudicate(&self, input: &[u8]) -> (String, Duration) {
        let file = self.folder.path().join("position.json");
        std::fs::write(&file, input).unwrap();
        let began = Instant::now();
        let output = capped(&["adjudicate", file.to_str().unwrap()], self.folder.path()).output().unwrap();
        (String::from_utf8(output.stderr).unwrap(), began.elapsed())
    }
}

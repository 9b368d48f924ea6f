//! What reading a file left out, or was not sure of, in words.

use formats::map::{CellError, CellErrorKind, ImportedMap, TableNote};
use formats::roster::{ImportedList, ImportedUnit, OtherLine, Reading};
use formats::worksheet::CellPlace;
use rules::campaign::LocationId;

use super::{Language, Message};

/// Of the list as a whole.
pub fn list_notes(lang: Language, list: &ImportedList) -> Vec<String> {
    let notes = [
        list.has_no_points().then(|| lang.t("import-no-points")),
        list.disputed_total()
            .map(|stated| lang.t("import-total-differs").with("stated", stated).with("total", list.total())),
        (!list.skipped.is_empty()).then(|| lang.t("import-skipped").with("names", list.skipped.join(", "))),
        encoding(lang, list.encoding),
    ];
    notes.into_iter().flatten().map(|note| note.to_string()).collect()
}

fn encoding(lang: Language, guessed: Option<&str>) -> Option<Message> {
    Some(lang.t("import-encoding").with("encoding", guessed?))
}

pub fn doubt(lang: Language, unit: &ImportedUnit) -> Option<Message> {
    Some(lang.word("doubt", &unit.doubt?).with("line", &unit.line))
}

/// What a line that is no unit was taken for.
pub fn reading(lang: Language, line: &OtherLine) -> Message {
    match &line.reading {
        Reading::Sum => lang.t("reading-sum"),
        Reading::Limit => lang.t("reading-limit"),
        Reading::PartOf(unit) => lang.t("reading-part").with("name", unit),
        Reading::Unread => lang.t("reading-unread"),
        Reading::BadCell(place, value) => in_cell(lang, place, lang.t("reading-bad-cell").with("text", value)),
    }
}

fn in_cell(lang: Language, CellPlace { row, letter, heading }: &CellPlace, what: Message) -> Message {
    lang.t("cell-error").with("row", row).with("letter", letter).with("heading", heading).with("what", what)
}

pub fn cell_error(lang: &Language, CellError { place, kind }: &CellError) -> Message {
    let what = lang.named("cell_error", kind.into());
    let what = match kind {
        CellErrorKind::Missing | CellErrorKind::OwnNeighbour => what,
        CellErrorKind::NotANumber(text, least, most) => what.with("text", text).with("least", least).with("most", most),
        CellErrorKind::TooLong(number)
        | CellErrorKind::Repeated(number)
        | CellErrorKind::Removed(number)
        | CellErrorKind::TooMany(number) => what.with("number", number),
        CellErrorKind::NoSuchLocation(text)
        | CellErrorKind::AmbiguousName(text)
        | CellErrorKind::Date(text)
        | CellErrorKind::NoSuchKind(text)
        | CellErrorKind::NotYesOrNo(text)
        | CellErrorKind::NoSuchBuilding(text)
        | CellErrorKind::NoSuchArmy(text) => what.with("text", text),
    };
    in_cell(*lang, place, what)
}

pub fn map_notes(lang: Language, imported: &ImportedMap) -> Vec<String> {
    let ids = |ids: &[LocationId]| ranges(ids.iter().map(|id| id.0.unsigned_abs() as usize));
    let note = |note: &TableNote| match note {
        TableNote::UnknownColumns(headers) => lang.t("table_note-unknown-columns").with("names", headers.join(", ")),
        TableNote::UnusedColumns(headers) => lang.t("table_note-unused-columns").with("names", headers.join(", ")),
        TableNote::NeighbourColumns(headers) => {
            lang.t("table_note-neighbour-columns").with("names", headers.join(", "))
        }
        TableNote::SkippedRows(rows) => lang.t("table_note-skipped-rows").with("numbers", ranges(rows.iter().copied())),
        TableNote::NotListed(all) => lang.t("table_note-not-listed").with("numbers", ids(all)),
        TableNote::Chosen(column, all) => lang.word("table_chosen", column).with("numbers", ids(all)),
        TableNote::ReadAs(place, text, meant) => {
            in_cell(lang, place, lang.t("table_note-read-as").with("text", text).with("meant", meant))
        }
    };
    let routes = Vec::from_iter(imported.sea_routes.iter().map(|(from, to)| format!("{from} ↔ {to}")));
    let others = [
        (!imported.cells.is_empty()).then(|| lang.t("table_note-provinces")),
        (!routes.is_empty()).then(|| lang.t("table_note-sea-routes").with("names", routes.join(", "))),
        encoding(lang, imported.encoding),
    ];
    imported.notes.iter().map(note).chain(others.into_iter().flatten()).map(|note| note.to_string()).collect()
}

/// `1–4, 7`, from numbers in order.
fn ranges(numbers: impl Iterator<Item = usize>) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    Vec::from_iter(Vec::from_iter(numbers).chunk_by(|one, next| one + 1 == *next).map(range)).join(", ")
}

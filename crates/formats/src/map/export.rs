//! A map as the table that [`read`](super::read) takes.

use rules::campaign::{FullMap, Garrison, LocationId, Ruleset, TeamId};
use rules::text::Text;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};
use strum::VariantArray;

use super::Column;
use super::cells::FEATURE_SEPARATOR;
use crate::worksheet::{MAX_CELL_LEN, escape_formula};

pub struct Export<'a> {
    pub full_map: &'a FullMap,
    pub rules: &'a Ruleset,
    pub columns: &'a [Column],
    pub text: &'a dyn Fn(&Text) -> String,
    pub owner: &'a dyn Fn(TeamId) -> String,
    /// Translates a header, or a word such as `city` or `yes`.
    pub word: &'a dyn Fn(&str) -> String,
}

impl Export<'_> {
    pub const BASIC: &'static [Column] = Column::VARIANTS.split_at(Column::BASIC).0;

    pub fn csv(&self) -> Vec<u8> {
        let mut csv = csv::Writer::from_writer(Vec::new());
        for row in self.rows() {
            csv.write_record(row.iter().map(|cell| escape_formula(cell).into_owned())).expect("memory takes any write");
        }
        csv.into_inner().expect("memory takes any write")
    }

    /// Words are stored as text, so nothing is a formula and no list of neighbours becomes a number.
    pub fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut book = Workbook::new();
        let text = Format::new().set_num_format("@");
        // The same map gives the same bytes.
        book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        let sheet = book.add_worksheet();
        for (row, cells) in (0..).zip(self.rows()) {
            for ((place, cell), column) in (0..).zip(cells).zip(self.columns) {
                let wordy = matches!(column, Column::Name | Column::Neighbours | Column::Features | Column::Owner);
                match cell.parse::<i32>() {
                    Ok(number) if !wordy => sheet.write(row, place, number)?,
                    _ => sheet.write_with_format(
                        row,
                        place,
                        cell.chars().take(MAX_CELL_LEN).collect::<String>(),
                        &text,
                    )?,
                };
            }
        }
        sheet.set_freeze_panes(1, 0)?.autofit();
        book.save_to_buffer()
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let headers = self.columns.iter().map(|&column| (self.word)(column.into())).collect();
        let row = |(id, _)| self.columns.iter().map(|&column| self.cell(id, column).unwrap_or_default()).collect();
        [headers].into_iter().chain(self.full_map.board.iter().map(row))
    }

    fn cell(&self, id: LocationId, column: Column) -> Option<String> {
        let location = &self.full_map.board[id];
        let hidden_facts = &self.full_map.hidden_facts[&id];
        let Export { text, word, .. } = self;
        let list = |items: Vec<String>, separator: &str| items.join(separator);
        Some(match column {
            Column::Id => id.to_string(),
            Column::Name => text(&location.name),
            Column::Kind => word(self.full_map.true_kind(id).into()),
            Column::Capacity => location.capacity.to_string(),
            Column::Income => location.income.to_string(),
            Column::Neighbours => list(location.neighbours.iter().map(LocationId::to_string).collect(), " "),
            Column::Base => word(location.base.then_some("yes")?),
            Column::Storm => (location.opens_on > 0).then_some(location.opens_on)?.to_string(),
            Column::Features => {
                let features = hidden_facts.features.iter().map(|feature| {
                    format!("{}: {}", text(&feature.name), feature.rule.as_ref().map(text).unwrap_or_default())
                });
                list(features.collect(), &format!(" {FEATURE_SEPARATOR} "))
            }
            Column::Buildings => {
                list(hidden_facts.buildings(self.rules).map(|building| text(&building.name)).collect(), "; ")
            }
            Column::Owner => (self.owner)(location.owner?),
            Column::HeldSince => {
                (location.owner.is_some() && location.held_since > 0).then_some(location.held_since)?.to_string()
            }
            Column::Revealed => {
                location.revealed_on.map(|turn| if turn > 0 { turn.to_string() } else { word("yes") })?
            }
            Column::Treaty => format!("{}%", location.treaty?.percent),
            Column::Garrison => (location.garrison() != Garrison::None).then(|| word(location.garrison().into()))?,
        })
    }
}

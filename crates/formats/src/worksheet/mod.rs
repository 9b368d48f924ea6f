//! Spreadsheets as rows of text: CSV, XLSX and ODS.

mod delimited;
mod ods;
mod xlsx;

use std::borrow::Cow;

use rules::text::{MAX_TEXT_LEN, one_line};

use crate::FileError;
use crate::error::Result;
use crate::limits::{MAX_CELLS, MAX_UNPACKED_BYTES};
use crate::unzip::Archive;

pub use self::delimited::read_delimited;

pub const MAX_CELL_LEN: usize = MAX_TEXT_LEN;

const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// One sheet. Row `n` of the file is `rows[n - 1]`; cells are trimmed, and a row may be short.
#[derive(Default)]
pub struct Worksheet {
    pub rows: Vec<Vec<String>>,
    width: usize,
    /// A repeated cell takes far more room here than in its file.
    bytes: usize,
}

/// Where a cell is, as its owner sees it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("row {row}, column {letter} ({heading})")]
pub struct CellPlace {
    pub row: usize,
    pub letter: String,
    pub heading: String,
}

impl CellPlace {
    /// Rows count from 1, and columns from 0.
    pub fn new(row: usize, column: usize, headers: &[String]) -> CellPlace {
        let letter = rust_xlsxwriter::column_number_to_name(column.try_into().unwrap_or_default());
        CellPlace { row, letter, heading: headers.get(column).map(|heading| one_line(heading)).unwrap_or_default() }
    }
}

impl Worksheet {
    fn set(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        let text = text.trim();
        let text = text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(text);
        if text.is_empty() {
            return Ok(());
        }
        let height = self.rows.len().max(row.saturating_add(1));
        self.width = self.width.max(column.saturating_add(1));
        if height.saturating_mul(self.width) > MAX_CELLS {
            return Err(FileError::TooManyCells);
        }
        self.bytes += text.len().min(MAX_CELL_LEN);
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(FileError::TooLargeUnpacked);
        }
        self.rows.resize_with(height, Vec::new);
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.chars().take(MAX_CELL_LEN).collect();
        Ok(())
    }
}

/// None if the archive is not a workbook.
pub fn read_workbook(archive: &mut Archive) -> Option<Result<Vec<Worksheet>>> {
    if archive.has("xl/workbook.xml") {
        return Some(xlsx::read(archive));
    }
    archive.has("content.xml").then(|| ods::read(&String::from_utf8_lossy(&archive.read("content.xml")?)))
}

fn add_sheet(sheets: &mut Vec<Worksheet>, sheet: Worksheet) -> Result<()> {
    sheets.push(sheet);
    let cells: usize = sheets.iter().map(|sheet| (sheet.rows.len() * sheet.width).max(100)).sum();
    match sheets.iter().map(|sheet| sheet.bytes).sum::<usize>() {
        _ if cells > MAX_CELLS => Err(FileError::TooManyCells),
        bytes if bytes > MAX_UNPACKED_BYTES => Err(FileError::TooLargeUnpacked),
        _ => Ok(()),
    }
}

/// A cell that no spreadsheet takes for a formula. Reading it back gives the text again.
pub fn escape_formula(text: &str) -> Cow<'_, str> {
    if text.starts_with(FORMULA_SIGNS) { format!("'{text}").into() } else { text.into() }
}

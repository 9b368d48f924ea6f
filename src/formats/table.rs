//! Spreadsheets as rows of text: CSV, XLSX and ODS.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, Xlsx};
use unicode_normalization::UnicodeNormalization;

use super::input::{self, Archive, LARGEST_UNPACKED, MEGABYTE, MOST_CELLS, Result, Unreadable};
use super::xml::{self, Piece};
use crate::rules::text::LONGEST_TEXT;

/// How a row of sums begins.
pub const TOTAL: &str =
    "total, totals, grand total, total points, subtotal, sum, итого, всего, сумма, итог, всего очков";
const DELIMITERS: [u8; 4] = *b",;\t|";
pub const LONGEST_CELL: usize = LONGEST_TEXT;
/// The CSV reader builds a row whole, before its cells can be counted.
const LONGEST_ROW: u64 = 2 * MEGABYTE as u64;
const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// One sheet. Row `n` of the file is `rows[n - 1]`; cells are trimmed, and a row may be short.
#[derive(Default)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    width: usize,
    /// A repeated cell takes far more room here than in its file.
    bytes: usize,
}

impl Table {
    fn set(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        let text = text.trim();
        let text = text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(text);
        if text.is_empty() {
            return Ok(());
        }
        let height = self.rows.len().max(row.saturating_add(1));
        self.width = self.width.max(column.saturating_add(1));
        if height.saturating_mul(self.width) > MOST_CELLS {
            return Err(Unreadable::TooManyCells);
        }
        self.bytes += text.len().min(LONGEST_CELL);
        if self.bytes > LARGEST_UNPACKED {
            return Err(Unreadable::TooLargeUnpacked);
        }
        self.rows.resize_with(height, Vec::new);
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.chars().take(LONGEST_CELL).collect();
        Ok(())
    }
}

/// The text as a table under each delimiter that it has. The caller can tell the right one by its headers.
pub fn delimited(text: &str) -> impl Iterator<Item = Result<Table>> {
    DELIMITERS.into_iter().filter(|delimiter| text.as_bytes().contains(delimiter)).map(|delimiter| {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let (mut reader, mut record) =
            (builder.from_reader(text.as_bytes().take(LONGEST_ROW)), csv::StringRecord::new());
        let (mut table, mut row, crlf) = (Table::default(), 0, text.contains("\r\n"));
        loop {
            let read = reader.read_record(&mut record);
            match reader.get_ref().limit() {
                0 => return Err(Unreadable::TooManyCells),
                _ if !read.or(Err(Unreadable::Damaged))? => return Ok(table),
                _ => reader.get_mut().set_limit(LONGEST_ROW),
            }
            // The reader skips blank lines, which a spreadsheet would count.
            let start = record.position().and_then(|start| text.get(usize::try_from(start.byte()).ok()?..));
            let blank = start.unwrap_or_default().bytes().take_while(|byte| b"\r\n".contains(byte));
            let breaks: Vec<_> = blank.collect();
            let unfinished_break = usize::from(row > 0 && crlf && breaks.starts_with(b"\n"));
            row += breaks.iter().filter(|&&byte| byte == b'\n').count() - unfinished_break;
            record.iter().enumerate().try_for_each(|(column, cell)| table.set(row, column, cell))?;
            row += 1;
        }
    })
}

/// None if the archive is not a workbook.
pub fn workbook(archive: &mut Archive) -> Option<Result<Vec<Table>>> {
    if archive.has("xl/workbook.xml") {
        return Some(count_strings(archive).and_then(|()| xlsx(archive.bytes)));
    }
    archive.has("content.xml").then(|| ods(&input::decode(&archive.read("content.xml")?)?))
}

fn add_sheet(sheets: &mut Vec<Table>, sheet: Table) -> Result<()> {
    sheets.push(sheet);
    let cells: usize = sheets.iter().map(|sheet| (sheet.rows.len() * sheet.width).max(100)).sum();
    match sheets.iter().map(|sheet| sheet.bytes).sum::<usize>() {
        _ if cells > MOST_CELLS => Err(Unreadable::TooManyCells),
        bytes if bytes > LARGEST_UNPACKED => Err(Unreadable::TooLargeUnpacked),
        _ => Ok(()),
    }
}

/// calamine builds all of a workbook's strings before it gives the first cell. Any other fault is for it to find.
fn count_strings(archive: &mut Archive) -> Result<()> {
    let mut room = MOST_CELLS;
    for name in archive.names.clone().iter().filter(|name| name.to_lowercase().ends_with("sharedstrings.xml")) {
        let counted = xml::walk(&String::from_utf8_lossy(&archive.read(name)?), |piece| {
            let strings = usize::from(matches!(piece, Piece::Open("si", _)));
            room = room.checked_sub(strings).ok_or(Unreadable::TooManyCells)?;
            Ok(())
        });
        if counted == Err(Unreadable::TooManyCells) {
            return counted;
        }
    }
    Ok(())
}

fn xlsx(bytes: &[u8]) -> Result<Vec<Table>> {
    let mut book = Xlsx::new(Cursor::new(bytes)).or(Err(Unreadable::Damaged))?;
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        // A sheet that is only a chart has no cells.
        let Ok(mut cells) = book.worksheet_cells_reader(&name) else { continue };
        let mut sheet = Table::default();
        while let Some(cell) = cells.next_cell().or(Err(Unreadable::Damaged))? {
            let (row, column) = cell.get_position();
            sheet.set(row as usize, column as usize, &Data::from(cell.get_value().clone()).to_string())?;
        }
        add_sheet(&mut sheets, sheet)?;
    }
    Ok(sheets)
}

/// Read here because calamine builds a sheet's repeated cells before anyone can check its extent.
fn ods(content: &str) -> Result<Vec<Table>> {
    let (mut sheets, mut sheet, mut text, mut value) = (Vec::new(), Table::default(), String::new(), String::new());
    let (mut row, mut column, mut rows, mut columns, mut in_comment) = (0_usize, 0_usize, 1, 1, false);
    xml::walk(content, |piece| {
        match piece {
            Piece::Open("table-row", tag) => (column, rows) = (0, tag.get("number-rows-repeated").parse().unwrap_or(1)),
            Piece::Open("table-cell" | "covered-table-cell", tag) => {
                (value, columns) = (tag.get("value"), tag.get("number-columns-repeated").parse().unwrap_or(1));
                text.clear();
            }
            Piece::Open("annotation", _) | Piece::Close("annotation") => in_comment = !in_comment,
            Piece::Open("s" | "tab" | "line-break" | "p", _) if !in_comment => text.push(' '),
            Piece::Text(more) if !in_comment && text.len() < LONGEST_CELL => text.push_str(more),
            Piece::Close("table-cell" | "covered-table-cell") => {
                let cell = if value.is_empty() { text.trim() } else { value.trim() };
                for down in (0..rows).take_while(|_| !cell.is_empty() && columns > 0) {
                    (0..columns).try_for_each(|across| {
                        sheet.set(row.saturating_add(down), column.saturating_add(across), cell)
                    })?;
                }
                column = column.saturating_add(columns);
            }
            Piece::Close("table-row") => row = row.saturating_add(rows),
            Piece::Close("table") => {
                row = 0;
                add_sheet(&mut sheets, std::mem::take(&mut sheet))?;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(sheets)
}

/// A cell that no spreadsheet takes for a formula. Reading it back gives the text again.
pub fn inert(text: &str) -> Cow<'_, str> {
    if text.starts_with(FORMULA_SIGNS) { format!("'{text}").into() } else { text.into() }
}

/// A header, a role or a kind as it is compared: in lower case, without what is in brackets, and without punctuation.
pub fn keyword(text: &str) -> String {
    let lower =
        text.split(['(', '[']).next().unwrap_or_default().nfkc().collect::<String>().to_lowercase().replace('ё', "е");
    lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether a cell is among some keywords, which are written `one, another`.
pub fn is_one_of(words: &str, cell: &str) -> bool {
    let key = keyword(cell);
    words.split(", ").any(|word| word == key)
}

/// Where the first of some keywords is among a row's.
pub fn find_header(words: &str, keywords: &[String]) -> Option<usize> {
    words.split(", ").find_map(|word| keywords.iter().position(|keyword| keyword == word))
}

//! Why a file was not read.

use rules::campaign::{MAX_LOCATIONS, MAX_UNITS};

use crate::limits::{MAX_CELLS, MAX_DEPTH, MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES, MEGABYTE};

pub type Result<T> = std::result::Result<T, FileError>;

/// Its English text is for the command line. Pages use the message that is named after the variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum FileError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is larger than the limit of {} MB", MAX_UPLOAD_BYTES / MEGABYTE)]
    TooLarge,
    #[error("unpacked, the file is larger than the limit of {} MB", MAX_UNPACKED_BYTES / MEGABYTE)]
    TooLargeUnpacked,
    #[error("the file has more than the limit of {MAX_CELLS} cells or entries")]
    TooManyCells,
    #[error("the file is nested deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep,
    #[error("the list has more than the limit of {MAX_UNITS} units")]
    TooManyUnits,
    #[error("the file is damaged or cut short: save it again")]
    Damaged,
    #[error("the file is an old Office document, or has a password: save it as XLSX or CSV with none")]
    OldOrLocked,
    #[error("the file is a picture, a PDF or another kind of document that cannot be read: export it as text")]
    Binary,
    #[error("the archive holds several files: unpack it, and give one")]
    SeveralFiles,
    #[error("the file is a catalogue of rules, not an army list: save a roster from it")]
    Catalogue,
    #[error("the file is not an army list: it has no units with points, and no columns headed Name and Points")]
    NoUnits,
    #[error("the list has no points: write each unit as `Captain - 80 pts`, or head two columns Name and Points")]
    NoPoints,
    #[error("the file is not a table of locations: it has no rows under a column headed ID or Name, and one more")]
    NoLocations,
    #[error("the table has no column headed Neighbours")]
    NoNeighbours,
    #[error("the map has more than the limit of {MAX_LOCATIONS} locations")]
    TooManyLocations,
    #[error("the file is JSON, but not the Cells export of Azgaar's Fantasy Map Generator")]
    NotCells,
    /// The cell's place in the file, from 1, and the name of what is wrong in it.
    #[error(
        "cell number {0} of the Cells export has no usable \"{1}\": export the cells again, and do not edit the file"
    )]
    FaultyCell(usize, &'static str),
    #[error("the Cells export has a province with no area, or outlines too long for a map")]
    FaultyOutlines,
    #[error("a Cells export makes a new map, and cannot update one")]
    CellsAsUpdate,
    #[error("no land in the file belongs to a province: generate provinces, and export the cells again")]
    NoProvinces,
}

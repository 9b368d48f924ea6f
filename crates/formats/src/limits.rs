//! How large a file from outside may be.

pub const MEGABYTE: usize = 1 << 20;
pub const MAX_UPLOAD_BYTES: usize = 10 * MEGABYTE;
pub const MAX_UNPACKED_BYTES: usize = 50 * MEGABYTE;
/// Also the most entries in a tree.
pub const MAX_CELLS: usize = 100_000;

pub const MAX_DEPTH: usize = 64;
/// A backup or an export that comes through a page.
pub const MAX_ARCHIVE_BYTES: usize = 1000 * MEGABYTE;

//! Nothing is lost: not to a crash, a rush, a restore, a move or an upgrade.

mod backups;
mod exports;
mod faults;
mod fixtures;
mod rush;

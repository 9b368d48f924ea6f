//! Reading the files that people bring.

use super::{Denial, Result, Site};
use crate::formats::roster::{self, List};

impl Site {
    /// Stores nothing.
    pub async fn read_army_list(&self, file: impl AsRef<[u8]> + Send + 'static) -> Result<List> {
        Ok(self.queue.run(move || roster::read(file.as_ref())).await?.map_err(Denial::Unreadable)?)
    }
}

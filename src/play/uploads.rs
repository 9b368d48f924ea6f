//! Reading the files that people bring.

use super::{Denial, Result, Site};
use crate::formats::roster::{self, List};
use crate::formats::ruleset::{self, Misread};
use crate::rules::campaign::Ruleset;

impl Site {
    /// Stores nothing.
    pub async fn read_army_list(&self, file: impl AsRef<[u8]> + Send + 'static) -> Result<List> {
        Ok(self.queue.run(move || roster::read(file.as_ref())).await?.map_err(Denial::Unreadable)?)
    }

    /// Stores nothing.
    pub async fn read_ruleset(
        &self,
        file: impl AsRef<[u8]> + Send + 'static,
        base: Ruleset,
    ) -> Result<std::result::Result<Ruleset, Misread>> {
        self.queue.run(move || ruleset::read(file.as_ref(), &base)).await
    }
}

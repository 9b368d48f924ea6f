//! The one source of a campaign's luck: its dice seeds, hidden lore and dealt secrets. Tokens never come from here.

use std::sync::{Arc, Mutex, PoisonError};

use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

use crate::rules::dice::Seed;

/// Unpredictable, unless it was made [`Chance::repeatable`]. Clones draw on one stream.
#[derive(Clone, Default)]
pub struct Chance(Option<Arc<Mutex<ChaCha20Rng>>>);

impl Chance {
    /// For tests, whose stories must go the same way every time.
    pub fn repeatable(seed: u64) -> Chance {
        Chance(Some(Arc::new(Mutex::new(ChaCha20Rng::seed_from_u64(seed)))))
    }

    /// Starts a repeatable one afresh.
    pub fn reseed(&self, seed: u64) {
        if let Some(stream) = &self.0 {
            *stream.lock().unwrap_or_else(PoisonError::into_inner) = ChaCha20Rng::seed_from_u64(seed);
        }
    }

    pub fn seed(&self) -> Seed {
        Seed(match &self.0 {
            Some(stream) => stream.lock().unwrap_or_else(PoisonError::into_inner).random(),
            None => rand::random(),
        })
    }

    pub fn rng(&self) -> ChaCha20Rng {
        ChaCha20Rng::from_seed(self.seed().0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_repeatable_chance_repeats() {
        let draws = |chance: Chance| [chance.seed().0, chance.clone().seed().0];
        let [first, second] = draws(Chance::repeatable(1));
        assert_ne!(first, second);
        assert_eq!(draws(Chance::repeatable(1)), [first, second]);
        assert_ne!(draws(Chance::repeatable(2))[0], first);
        assert_ne!(draws(Chance::default()), draws(Chance::default()));
    }
}

//! The last few results of something slow.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::store;

pub struct Memo<K, V, const ROOM: usize>(Mutex<VecDeque<(K, Arc<V>)>>);

impl<K, V, const ROOM: usize> Default for Memo<K, V, ROOM> {
    fn default() -> Self {
        Memo(Mutex::default())
    }
}

impl<K: PartialEq, V, const ROOM: usize> Memo<K, V, ROOM> {
    pub fn get(&self, key: &K) -> Option<Arc<V>> {
        self.entries().iter().find(|(kept, _)| kept == key).map(|(_, value)| Arc::clone(value))
    }

    /// In place of what the key had, or else of the oldest.
    pub fn keep(&self, key: K, value: V) -> Arc<V> {
        let (value, mut entries) = (Arc::new(value), self.entries());
        entries.retain(|(kept, _)| *kept != key);
        entries.truncate(ROOM - 1);
        entries.push_front((key, Arc::clone(&value)));
        value
    }

    pub async fn get_or(&self, key: K, read: impl Future<Output = store::Result<V>>) -> store::Result<Arc<V>> {
        match self.get(&key) {
            Some(value) => Ok(value),
            None => Ok(self.keep(key, read.await?)),
        }
    }

    fn entries(&self) -> MutexGuard<'_, VecDeque<(K, Arc<V>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

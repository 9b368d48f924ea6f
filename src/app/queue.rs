//! A bounded queue for work too heavy for the async threads: hashing passwords, making maps, reading files.

use std::sync::Arc;

use anyhow::Context;
use tokio::sync::Semaphore;

use super::{Result, SiteError};

const IN_LINE: usize = 64;

#[derive(Clone)]
pub struct Queue {
    line: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

impl Queue {
    pub fn new(at_once: usize) -> Queue {
        Queue { line: Arc::new(Semaphore::new(IN_LINE)), workers: Arc::new(Semaphore::new(at_once)) }
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _place = self.line.try_acquire().map_err(|_| SiteError::Busy)?;
        let worker = Arc::clone(&self.workers).acquire_owned().await.context("the queue is never closed")?;
        // The permit goes with the work, which carries on if the request is dropped.
        let task = tokio::task::spawn_blocking(move || (work(), worker).0);
        Ok(task.await.context("queued work failed")?)
    }
}

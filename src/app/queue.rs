//! A bounded queue for work too heavy for the async threads: hashing passwords, making maps, reading files.
//!
//! It has threads of its own. The allocator keeps what each thread has freed for that thread, so heavy work on any
//! thread of a large pool would in the end hold its peak many times over.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};

use anyhow::Context;
use tokio::sync::oneshot;

use super::{Result, SiteError};

const IN_LINE: usize = 64;

type Job = Box<dyn FnOnce() + Send>;

/// Its threads end when the last clone is dropped.
#[derive(Clone)]
pub struct Queue(SyncSender<Job>);

impl Queue {
    pub fn new(at_once: usize) -> Queue {
        let (sender, receiver) = mpsc::sync_channel(IN_LINE);
        for line in std::iter::repeat_n(Arc::new(Mutex::new(receiver)), at_once) {
            std::thread::spawn(move || work_through(&line));
        }
        Queue(sender)
    }

    /// Work that has begun carries on if its request is dropped. Work that still waits is never begun.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let (done, result) = oneshot::channel();
        let job = move || {
            if !done.is_closed() {
                done.send(work()).ok();
            }
        };
        self.0.try_send(Box::new(job)).or(Err(SiteError::Busy))?;
        Ok(result.await.context("queued work failed")?)
    }
}

/// A job that panics fails only its own request.
fn work_through(line: &Mutex<Receiver<Job>>) {
    for job in std::iter::from_fn(|| line.lock().ok()?.recv().ok()) {
        catch_unwind(AssertUnwindSafe(job)).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::Queue;

    #[tokio::test]
    async fn a_panic_leaves_the_queue_working() {
        let queue = Queue::new(1);
        assert!(queue.run(|| panic!("on purpose")).await.is_err());
        assert_eq!(queue.run(|| 7).await.unwrap(), 7);
    }
}

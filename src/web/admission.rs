//! Room for work. A request waits a while for its share of the memory and the cores, and
//! is told to retry if none comes. Work is told to stop when its client has gone.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::failure::Failure;
use crate::app::errors;
use crate::{Error, Stop};

pub(super) const MEGABYTE: usize = 1 << 20;
/// For the bodies of requests. With the next, it leaves a quarter of a gigabyte spare.
const UPLOAD_MEGABYTES: usize = 256;
/// For decoded photos and the pictures drawn on them.
const PHOTO_MEGABYTES: usize = 512;
/// Searches need little memory, and most end in a millisecond. With several places, one
/// long count does not hold up a hint.
const MIN_SEARCHES: usize = 4;
/// About as long as anyone watches a spinner.
const PATIENCE: Duration = Duration::from_secs(10);
/// The hardest known puzzles take seconds; only a count with no limit gets this far.
const WORK_LIMIT: Duration = Duration::from_secs(60);

/// What a piece of work needs.
#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    /// Nothing to speak of, so it never waits.
    Moment,
    /// A core, for a time that nobody can tell beforehand.
    Search,
    /// A core, and this much memory.
    Photo { bytes: usize },
}

pub(super) struct Admission {
    uploads: Arc<Semaphore>,
    photos: Arc<Semaphore>,
    searches: Arc<Semaphore>,
    threads: usize,
}

/// A handler is dropped when its connection closes, and this with it.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Admission {
    pub(super) fn new(threads: usize) -> Self {
        let room = |permits| Arc::new(Semaphore::new(permits));
        Self {
            uploads: room(UPLOAD_MEGABYTES),
            photos: room(PHOTO_MEGABYTES),
            searches: room(threads.max(MIN_SEARCHES)),
            threads: threads.max(1),
        }
    }

    /// Room for a body of this size, until the permit is dropped.
    pub(super) async fn hold(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Failure> {
        wait_for(&self.uploads, bytes.div_ceil(MEGABYTE)).await
    }

    /// Runs `work` on a thread of its own, once there is room for it.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        need: Need,
        work: impl FnOnce(Stop) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Failure> {
        let permit = match need {
            Need::Moment => None,
            Need::Search => Some(wait_for(&self.searches, 1).await?),
            Need::Photo { bytes } => Some(wait_for(&self.photos, self.photo_share(bytes)).await?),
        };
        let (abandoned, deadline) = (StopOnDrop(Arc::default()), Instant::now() + WORK_LIMIT);
        let has_left = Arc::clone(&abandoned.0);
        let stop =
            Stop::when(move || has_left.load(Ordering::Relaxed) || Instant::now() > deadline);
        let task = tokio::task::spawn_blocking(move || {
            // The room is free when the work has really ended, not when its client leaves.
            let _permit = permit;
            work(stop)
        });
        match task.await.map_err(|_| errors::internal())? {
            // A client that is still there to be told was stopped by the deadline.
            Err(error) if error.code() == "stopped" => Err(errors::coded("too-long").into()),
            answer => Ok(answer?),
        }
    }

    /// No less than a core's share, so that no more photos are read at once than there are
    /// cores; and no more than all, so that a huge one is read, alone.
    fn photo_share(&self, bytes: usize) -> usize {
        bytes.div_ceil(MEGABYTE).clamp((PHOTO_MEGABYTES / self.threads).max(1), PHOTO_MEGABYTES)
    }
}

async fn wait_for(room: &Arc<Semaphore>, permits: usize) -> Result<OwnedSemaphorePermit, Failure> {
    let turn = Arc::clone(room).acquire_many_owned(permits as u32);
    let permit = tokio::time::timeout(PATIENCE, turn).await.ok().and_then(Result::ok);
    permit.ok_or_else(|| Failure::new(StatusCode::SERVICE_UNAVAILABLE, "busy"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn photos_are_limited_by_cores_and_by_memory() {
        let at_once = |threads, megabytes| {
            PHOTO_MEGABYTES / Admission::new(threads).photo_share(megabytes * MEGABYTE)
        };
        assert_eq!(at_once(2, 10), 2);
        assert_eq!(at_once(64, 120), 4);
        assert_eq!(at_once(64, 2000), 1);
    }

    #[tokio::test]
    async fn work_stops_and_frees_its_place_when_its_caller_is_dropped() {
        let admission = Admission::new(1);
        let need = Need::Photo { bytes: 0 };
        let endless = admission.run(need, |stop| {
            while !stop.is_due() {
                std::thread::sleep(Duration::from_millis(1));
            }
            Ok(())
        });
        assert!(tokio::time::timeout(Duration::from_millis(20), endless).await.is_err());
        assert_eq!(admission.run(need, |_| Ok(7)).await.unwrap(), 7);
    }
}

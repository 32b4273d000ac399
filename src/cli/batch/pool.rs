//! Works through a stream of jobs on several threads, and hands over the results in order.
//!
//! Each thread takes a batch, works on it, and delivers whatever has become due. No thread
//! is spent on reading or writing alone, and memory does not grow with the stream.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// Long enough that locks and writes cost under 1%; short enough that output seems to flow.
const BATCH_TIME: Duration = Duration::from_millis(4);
/// However quick its jobs are, a batch stays small enough for the processor's cache.
const MAX_BATCH: usize = 256;
/// How many batches each thread may run ahead of a slow one before it waits.
const LEAD_PER_THREAD: usize = 8;
/// As for the main thread on Linux, since the same work runs on both.
const STACK_BYTES: usize = 8 << 20;

/// A piece of work.
pub(crate) trait Job: Send {
    /// Whether it takes so long that no other job should wait behind it in a batch.
    fn is_heavy(&self) -> bool;
}

struct Queue<I> {
    jobs: I,
    batches_taken: usize,
}

struct Outbox<R, D> {
    waiting: BTreeMap<usize, R>,
    next: usize,
    stopped: bool,
    deliver: D,
}

struct Pool<I, R, D> {
    queue: Mutex<Queue<I>>,
    outbox: Mutex<Outbox<R, D>>,
    delivered: Condvar,
    lead: usize,
}

/// Lets `work` add each job to its batch's result, and gives the results to `deliver` in
/// the order of the jobs, until that breaks off. `work` must not panic.
pub(crate) fn in_order<J: Job, R: Default + Send>(
    jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    work: impl Fn(J, &mut R) + Sync,
    deliver: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let pool = Pool {
        queue: Mutex::new(Queue { jobs: jobs.fuse(), batches_taken: 0 }),
        outbox: Mutex::new(Outbox { waiting: BTreeMap::new(), next: 0, stopped: false, deliver }),
        delivered: Condvar::new(),
        lead: threads.saturating_mul(LEAD_PER_THREAD),
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            // Where the system gives no more threads, those that there are do the work.
            if builder.spawn_scoped(scope, || pool.serve(&work)).is_err() {
                break;
            }
        }
        pool.serve(&work);
    });
}

impl<J: Job, I: Iterator<Item = J>, R: Default, D: FnMut(R) -> ControlFlow<()>> Pool<I, R, D> {
    fn serve(&self, work: &impl Fn(J, &mut R)) -> Option<()> {
        let mut batch = Vec::new();
        let mut size = 1;
        loop {
            let number = self.take(size, &mut batch)?;
            let started = Instant::now();
            let mut result = R::default();
            batch.drain(..).for_each(|job| work(job, &mut result));
            let was_quick = started.elapsed() < BATCH_TIME;
            size = if was_quick { size * 2 } else { size / 2 }.clamp(1, MAX_BATCH);
            self.hand_in(number, result)?;
        }
    }

    /// Fills `batch`, and returns its number; or `None` when no job is left.
    fn take(&self, size: usize, batch: &mut Vec<J>) -> Option<usize> {
        let mut queue = self.queue.lock().ok()?;
        while batch.len() < size && !batch.last().is_some_and(J::is_heavy) {
            let Some(job) = queue.jobs.next() else { break };
            batch.push(job);
        }
        if batch.is_empty() {
            return None;
        }
        queue.batches_taken += 1;
        Some(queue.batches_taken - 1)
    }

    /// Returns once there is room for another batch; `None` if no more are wanted.
    fn hand_in(&self, number: usize, result: R) -> Option<()> {
        let mut guard = self.outbox.lock().ok()?;
        let outbox = &mut *guard;
        outbox.waiting.insert(number, result);
        while !outbox.stopped
            && let Some(due) = outbox.waiting.remove(&outbox.next)
        {
            outbox.next += 1;
            outbox.stopped = (outbox.deliver)(due).is_break();
        }
        self.delivered.notify_all();
        let is_full =
            |outbox: &mut Outbox<R, D>| !outbox.stopped && outbox.waiting.len() >= self.lead;
        let outbox = self.delivered.wait_while(guard, is_full).ok()?;
        (!outbox.stopped).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    impl Job for usize {
        fn is_heavy(&self) -> bool {
            self.is_multiple_of(5000)
        }
    }

    #[test]
    fn results_keep_their_order_and_wait_for_a_slow_job() {
        let started = AtomicUsize::new(0);
        let mut all: Vec<usize> = Vec::new();
        let work = |job: usize, result: &mut Vec<usize>| {
            started.fetch_add(1, Ordering::Relaxed);
            if job == 0 {
                thread::sleep(Duration::from_millis(100));
                let most = (4 * LEAD_PER_THREAD + 4) * MAX_BATCH;
                result.extend((started.load(Ordering::Relaxed) > most).then_some(usize::MAX));
            }
            result.push(job);
        };
        in_order(0..200_000, 4, work, |result| {
            all.extend(result);
            ControlFlow::Continue(())
        });
        assert!(all.into_iter().eq(0..200_000));
    }

    #[test]
    fn an_endless_stream_ends_when_nobody_listens() {
        let mut deliveries = 0;
        in_order(
            0..,
            3,
            |_: usize, (): &mut ()| (),
            |()| {
                deliveries += 1;
                if deliveries < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        );
        assert_eq!(deliveries, 10);
    }
}

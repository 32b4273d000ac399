//! A second thread for a few milliseconds of work.

use std::sync::Mutex;
use std::thread;

/// Does `own` on this thread and, if `parallel`, `help` on another at the same time.
///
/// The result must not depend on `help`, which is left out where the system gives no thread.
pub(crate) fn with_second_thread<T>(
    parallel: bool,
    help: impl FnOnce() + Send,
    own: impl FnOnce() -> T,
) -> T {
    if !parallel {
        return own();
    }
    let leave_this_core = leaving_this_core();
    thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, || {
            leave_this_core();
            help();
        });
        // Lets the helper start, if it is waiting behind this thread.
        thread::yield_now();
        own()
    })
}

/// Starts `work` on another thread, and does not wait for it. It is left out where the system
/// gives no thread.
#[cfg(feature = "cli")]
pub(crate) fn in_background(work: fn()) {
    let leave_this_core = leaving_this_core();
    let _ = thread::Builder::new().spawn(move || {
        leave_this_core();
        work();
    });
    thread::yield_now();
}

/// What `work` gives for each number below `count`, in order. If `parallel`, two threads each take
/// the next number as they come free.
pub(crate) fn share_out<T: Send>(
    parallel: bool,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let mut results = Vec::from_iter((0..count).map(|_| None));
    let places = Mutex::new(results.iter_mut().enumerate());
    let next = || places.lock().ok()?.next();
    let take_turns = || std::iter::from_fn(next).for_each(|(n, place)| *place = Some(work(n)));
    with_second_thread(parallel && count > 1, take_turns, take_turns);
    results.into_iter().flatten().collect()
}

/// What moves a thread off the core that this is called on, and then leaves it free.
///
/// In a virtual machine, Linux often queues a new thread behind its parent while another core
/// idles, and takes about 4 ms to notice. That would be a quarter of a small photo's time.
#[cfg(target_os = "linux")]
fn leaving_this_core() -> impl FnOnce() + Send {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let core = sched_getcpu();
    move || {
        if sched_getcpu() == core
            && core < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(core);
            let _ =
                sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn leaving_this_core() -> impl FnOnce() + Send {
    || ()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_helper_runs_only_if_asked_and_may_use_every_core() {
        let cores = || thread::available_parallelism().ok();
        for parallel in [false, true] {
            let mut seen = None;
            assert_eq!(with_second_thread(parallel, || seen = Some(cores()), || 7), 7);
            assert_eq!(seen, parallel.then(cores));
        }
    }
}

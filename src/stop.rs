//! A way to stop long work from outside.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::Error;
use crate::wording::Message;

/// Tells long work that its answer is no longer wanted. The default never does.
///
/// ```
/// use std::time::{Duration, Instant};
/// use gridlens::{Report, Request, Stop, Task, formats};
///
/// let deadline = Instant::now() + Duration::from_millis(20);
/// let mut request = Request::new(Task::Count(u64::MAX));
/// request.stop = Stop::when(move || Instant::now() > deadline);
///
/// let empty_grid = formats::parse(&"0".repeat(81))?.sheet;
/// assert_eq!(Report::new(empty_grid, &request).unwrap_err().code(), "stopped");
/// # Ok::<(), gridlens::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Stop(Option<Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>);

impl Stop {
    /// Stops the work once `is_due` says so, with the error `stopped`.
    ///
    /// It is asked many times a second during a search, and before and after a photo is read.
    /// Once it has said yes, it must keep saying so.
    pub fn when(is_due: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Some(Arc::new(is_due)))
    }

    /// Due as soon as either is.
    pub(crate) fn or(&self, other: &Self) -> Self {
        match (self.0.clone(), other.0.clone()) {
            (Some(first), Some(second)) => Self::when(move || first() || second()),
            (first, second) => Self(first.or(second)),
        }
    }

    pub(crate) fn is_due(&self) -> bool {
        self.0.as_ref().is_some_and(|is_due| is_due())
    }

    /// For the callbacks of searches.
    pub(crate) fn flow(&self) -> ControlFlow<()> {
        if self.is_due() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// For the gaps between stages.
    pub(crate) fn heed(&self) -> Result<(), Error> {
        if self.is_due() {
            Err(Error::new("stopped", Message::new("report-halted")))
        } else {
            Ok(())
        }
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stop").finish_non_exhaustive()
    }
}

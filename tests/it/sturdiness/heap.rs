//! Counts what each thread allocates, so that a test can bound the memory of one call.

#![allow(unsafe_code, reason = "an allocator is an unsafe trait")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// Past this, an allocation fails and the tests abort: better than the machine running out.
const CAP: isize = 3 << 30;

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

/// The result of `work`, and the most bytes that it held at once on this thread.
pub fn peak_of<T>(work: impl FnOnce() -> T) -> (T, u64) {
    HELD.set(0);
    PEAK.set(0);
    (work(), PEAK.get().unsigned_abs() as u64)
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Allocates, unless `bytes` more would pass the cap.
fn counted(bytes: isize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let held = HELD.get().saturating_add(bytes);
    if held > CAP {
        return std::ptr::null_mut();
    }
    HELD.set(held);
    PEAK.set(PEAK.get().max(held));
    allocate()
}

// SAFETY: every call is passed on to the system's allocator unchanged, or fails with null.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        counted(layout.size() as isize, || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        counted(layout.size() as isize, || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let growth = size as isize - layout.size() as isize;
        counted(growth, || unsafe { System.realloc(pointer, layout, size) })
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

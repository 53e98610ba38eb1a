//! Tells Linux that a search can wait its turn at the processor.

/// Keeps this thread from interrupting the one that wakes it. That one then queues all the requests
/// that have come, and one wake-up serves them all. On busy cores it halves the context switches,
/// and gives about 4% more ladders a second. If the system refuses, only that is lost.
pub fn mark_as_batch_work() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::cell::Cell;
        use std::ffi::c_int;

        // SAFETY: this is the signature in glibc's <sched.h>, where `sched_param` is one `int`. The
        // call only reads that, and a reference is valid for as long as the call lasts.
        #[expect(unsafe_code, reason = "the standard library has no such call")]
        unsafe extern "C" {
            safe fn sched_setscheduler(thread: c_int, policy: c_int, priority: &c_int) -> c_int;
        }
        const SCHED_BATCH: c_int = 3;
        thread_local!(static IS_MARKED: Cell<bool> = const { Cell::new(false) });
        if !IS_MARKED.replace(true) {
            sched_setscheduler(0, SCHED_BATCH, &0);
        }
    }
}

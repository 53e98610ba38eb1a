//! Makes glibc give freed memory back to the system. Other allocators are left to themselves.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc {
    use std::ffi::c_int;

    pub const M_TRIM_THRESHOLD: c_int = -1;
    pub const M_MMAP_THRESHOLD: c_int = -3;

    // SAFETY: these are the signatures in glibc's <malloc.h>. Neither takes a pointer, and both
    // check their arguments and lock each arena that they touch. `malloc_trim` touches only free
    // blocks, and `mallopt` only sets numbers that decide how later blocks are made.
    #[expect(unsafe_code, reason = "the standard library has no such calls")]
    unsafe extern "C" {
        pub safe fn malloc_trim(pad: usize) -> c_int;
        pub safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
}

/// By default glibc learns to keep freed blocks of up to 32 MiB, in an arena for each thread, so
/// uploads take more memory the more threads have seen one. Call this before starting threads.
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        glibc::mallopt(glibc::M_MMAP_THRESHOLD, 4 << 20);
        glibc::mallopt(glibc::M_TRIM_THRESHOLD, 8 << 20);
    }
}

/// glibc keeps small freed blocks, which after a few reloads is more than twice what the
/// dictionaries need. This can block for a moment.
pub fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::malloc_trim(0);
}

//! Gives freed memory back to the system.

/// glibc keeps what a load has freed, which after a few reloads is more than twice what the
/// dictionaries need. Other allocators are left to themselves. This can block for a moment.
pub fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is the signature in glibc's <malloc.h>. The function takes no pointer,
        // accepts any `pad`, locks each arena that it reads, and touches only free blocks.
        #[expect(unsafe_code, reason = "the standard library has no such call")]
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}

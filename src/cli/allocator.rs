//! Keeping the process small after heavy work.

/// Has glibc give each large buffer back to the system as soon as it is freed, and use the rest again in any thread.
///
/// By default it does the first only until it has seen one freed. From then on it keeps buffers of up to 32 MB, for each
/// thread apart, and a few uploaded pictures leave the idle site holding over a hundred megabytes.
pub fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use nix::libc::{M_ARENA_MAX, M_MMAP_THRESHOLD, M_TRIM_THRESHOLD, mallopt};
        // Compressing a page takes a buffer of over 3 MB, which is not worth asking the system for each time.
        for (setting, value) in [(M_MMAP_THRESHOLD, 4 << 20), (M_TRIM_THRESHOLD, 8 << 20), (M_ARENA_MAX, 2)] {
            #[expect(unsafe_code, reason = "no safe wrapper has these settings")]
            // SAFETY: it takes two integers, and changes only how later allocations are served. No other thread runs yet.
            unsafe {
                mallopt(setting, value);
            }
        }
    }
}

//! Keeping the process small after heavy work.

/// Has the system take back each large buffer as soon as it is freed.
///
/// By default glibc does so only until it has seen one freed. From then on it keeps buffers of up to 32 MB, and a few
/// uploaded pictures leave the idle site holding over a hundred megabytes. Naming a threshold keeps it fixed.
pub fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "no safe wrapper has this setting")]
    // SAFETY: it takes two integers, and changes only how later allocations are served. No other thread runs yet.
    unsafe {
        nix::libc::mallopt(nix::libc::M_MMAP_THRESHOLD, 512 << 10);
    }
}

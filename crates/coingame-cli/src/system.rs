//! The limits that the operating system sets on this process.

/// What the program itself and the allocator's slack need of the address space.
const OVERHEAD: u64 = 24 << 20;

/// The bytes that `ulimit -v` allows, if it is set.
pub fn address_space() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    None
}

/// `bytes`, or fewer if that many would not fit the address space.
pub fn usable_memory(bytes: u64) -> u64 {
    address_space().map_or(bytes, |all| bytes.min(all.saturating_sub(OVERHEAD) / 4 * 3))
}

/// Raises the number of files that may be open at once, as far as that is allowed.
pub fn allow_many_open_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}

//! Chooses vector instructions at run time.
//!
//! Each kernel is written once and compiled once for each instruction set. `pulp` checks the
//! processor, which is why this crate needs no `unsafe`.

use pulp::{Arch, Simd, WithSimd};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cpu(Arch);

impl Cpu {
    pub fn best() -> Self {
        Self(Arch::new())
    }

    /// The portable path, and every instruction set that this processor has.
    #[cfg(test)]
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector =
            [pulp::x86::V3::try_new().map(Arch::V3), pulp::x86::V4::try_new().map(Arch::V4)];
        #[cfg(not(target_arch = "x86_64"))]
        let vector = [Some(Arch::new())];
        [Arch::Scalar].into_iter().chain(vector.into_iter().flatten()).map(Self)
    }

    /// Runs a kernel that names its vector operations.
    #[inline(always)]
    pub fn dispatch<K: WithSimd>(self, kernel: K) -> K::Output {
        self.0.dispatch(kernel)
    }

    /// Runs a kernel in plain Rust, which the compiler vectorises. Only code that is inlined into
    /// it gains, so the closure and all that it calls are `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        self.dispatch(Plain(kernel))
    }
}

struct Plain<F>(F);

impl<T, F: FnOnce() -> T> WithSimd for Plain<F> {
    type Output = T;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> T {
        self.0()
    }
}

/// How many bits of `words` are set.
pub(crate) fn count_ones(words: &[u64]) -> u64 {
    Cpu::best().run(
        #[inline(always)]
        || words.iter().map(|word| u64::from(word.count_ones())).sum(),
    )
}

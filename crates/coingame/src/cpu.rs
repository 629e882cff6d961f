//! Chooses vector instructions at run time.
//!
//! Each kernel is written once, in plain Rust over arrays of words, and compiled once for each
//! instruction set. `pulp` checks the processor, which is why this crate needs no `unsafe`.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
    #[cfg(target_arch = "x86_64")]
    Avx512(pulp::x86::V4),
}

impl Cpu {
    /// Every instruction set that this processor has, the best last.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector =
            [pulp::x86::V3::try_new().map(Self::Avx2), pulp::x86::V4::try_new().map(Self::Avx512)];
        #[cfg(not(target_arch = "x86_64"))]
        let vector = [None];
        [Self::Portable].into_iter().chain(vector.into_iter().flatten())
    }

    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// Runs `kernel`. Only code that is inlined into it gains, so the closure and all that it
    /// calls are `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self {
            Self::Portable => kernel(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.vectorize(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => simd.vectorize(kernel),
        }
    }
}

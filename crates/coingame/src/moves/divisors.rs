//! The moves of the Divisor Game.

use crate::number::clamped;
use dashu_int::{UBig, ops::BitTest};

/// Bounds the divisors listed for one pile, in 64-bit words. No pile below 2^64 comes near it.
const MOST_WORDS: usize = 1 << 19;

pub(super) struct Divisors {
    /// Divisors that are smaller than the pile, rising.
    pub proper: Vec<UBig>,
    /// Whether those are all. Below 2^64 they always are.
    pub complete: bool,
}

impl Divisors {
    pub fn of(pile: &UBig) -> Self {
        if *pile <= UBig::ONE {
            return Self { proper: Vec::new(), complete: true };
        }
        let (factors, mut complete) = factors(pile.clone());
        let most = MOST_WORDS / pile.bit_len().div_ceil(64);
        let mut proper = vec![UBig::ONE];
        for (factor, power) in factors {
            let known = proper.len();
            complete &= known * (power + 1) <= most;
            for index in known..most.min(known * (power + 1)) {
                proper.push(&proper[index - known] * &factor);
            }
        }
        proper.retain(|divisor| divisor < pile);
        proper.sort_unstable();
        Self { proper, complete }
    }
}

/// Coprime factors with their powers, and whether all of them are known to be prime.
fn factors(mut rest: UBig) -> (Vec<(UBig, usize)>, bool) {
    let mut factors = Vec::new();
    let mut trials = (2..1 << 16).filter(|&number| is_prime(number)).map(UBig::from);
    while rest.bit_len() > 64 {
        let Some(prime) = trials.next() else {
            factors.push((rest, 1));
            return (factors, false);
        };
        if let Some(power @ 1..) = rest.remove(&prime) {
            factors.push((prime, power));
        }
    }
    if !rest.is_one() {
        let found = machine_factor::factorize(clamped(&rest));
        let pairs = found.factors.into_iter().zip(found.powers).take(found.len);
        factors.extend(pairs.map(|(prime, power)| (prime.into(), power.into())));
    }
    (factors, true)
}

pub(super) fn is_prime(number: u64) -> bool {
    number > 1 && machine_factor::factorize(number).factors[0] == number
}

//! Shows that a value is among the options of many piles at once.
//!
//! Say a split of one pile gave the value v, with a small part of value u. The same small part gives
//! v from any later pile whose other part has the value u xor v. That is one comparison for a whole
//! block of piles, and some dozens of such *witnesses* cover nearly all of a block. They are
//! chosen so that this other value is a frequent one. Where none serves, a scan of all splits decides.

/// The piles of a block: two vectors of AVX-512. More would need more witnesses to cover.
pub(super) const BLOCK: usize = 64;
/// Witnesses between two looks at whether the block is covered.
const GROUP: usize = 8;
/// So many witnesses have one partner, which may occur only at some places of a pattern.
const WITH_A_PARTNER: usize = 32;
/// A partner is judged by how often it occurs among this many last piles.
const RECENT: usize = 4096;
/// The splits that a scan compares before it looks for a match among them.
const STRIDE: usize = 128;

#[derive(Clone, Copy, Debug)]
pub(super) struct Witness {
    /// What the move takes, and its small part. At least a block, so that the other part is listed.
    pub lag: u32,
    /// The value that the other part must have.
    pub partner: u16,
}

/// How many witnesses a value gets, and then as many again that scans find. The more values there are,
/// the less each covers. More would spare some scans, and slow each block that they do not cover.
pub(super) fn wanted(bound: usize) -> usize {
    (bound / 2).clamp(256, 1024)
}

/// For each value below `bound`, the best first, for splits that take `take`.
pub(super) fn chosen(values: &[u16], bound: usize, take: usize) -> Vec<Vec<Witness>> {
    let (mut counts, mut parts) = (vec![0; bound], vec![Vec::new(); bound]);
    values.iter().rev().take(RECENT).for_each(|&value| counts[value as usize] += 1);
    for part in BLOCK..values.len().saturating_sub(take) / 2 {
        let parts = &mut parts[values[part] as usize];
        if parts.len() < WITH_A_PARTNER {
            parts.push((take + part) as u32);
        }
    }
    let mut partners: Vec<_> = (0..bound).filter(|&value| counts[value] > 0).collect();
    partners.sort_by_key(|&value| -counts[value]);
    let of = |value: usize| {
        let with = |&partner: &usize| {
            parts[value ^ partner].iter().map(move |&lag| Witness { lag, partner: partner as u16 })
        };
        partners.iter().flat_map(with).take(wanted(bound)).collect()
    };
    (0..bound).map(of).collect()
}

/// Of the even and the odd piles of the block from `first`, as they are `wanted`,
/// those that no witness serves; and the steps.
#[inline(always)]
pub(super) fn uncovered(
    witnesses: &[Witness],
    values: &[u16],
    first: usize,
    wanted: [bool; 2],
) -> (u64, u64) {
    let mut gaps = [0u16; BLOCK];
    gaps.as_chunks_mut().0.fill(wanted.map(u16::from));
    let mut steps = GROUP as u64;
    for group in witnesses.chunks(GROUP) {
        for witness in group {
            let others = &values[first - witness.lag as usize..][..BLOCK];
            for lane in 0..BLOCK {
                gaps[lane] = gaps[lane].min(others[lane] ^ witness.partner);
            }
        }
        steps += 5 * GROUP as u64;
        if gaps.iter().fold(0, |any, gap| any | gap) == 0 {
            return (0, steps);
        }
    }
    let mut lanes = 0;
    for (lane, gap) in gaps.into_iter().enumerate() {
        lanes |= u64::from(gap) << lane;
    }
    (lanes, steps)
}

/// The first small part among `parts` with which a split of `rest` coins has the value `wanted`.
#[inline(always)]
pub(super) fn scan(
    values: &[u16],
    rest: usize,
    parts: std::ops::Range<usize>,
    wanted: u16,
) -> Option<usize> {
    let mut start = parts.start;
    while start + STRIDE <= parts.end {
        let (small, large) =
            (&values[start..][..STRIDE], &values[rest + 1 - start - STRIDE..][..STRIDE]);
        let mut gap = u16::MAX;
        for lane in 0..STRIDE {
            gap = gap.min(small[lane] ^ large[STRIDE - 1 - lane] ^ wanted);
        }
        if gap == 0 {
            break;
        }
        start += STRIDE;
    }
    (start..parts.end).find(|&part| values[part] ^ values[rest - part] == wanted)
}

//! What one piece of work may take.

use coingame::Limits;

/// What a phone can spare.
const MOST_MEMORY: u64 = 256 << 20;

pub fn usual() -> Limits {
    Limits::default().with_max_memory(MOST_MEMORY)
}

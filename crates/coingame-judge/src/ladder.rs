//! The problems of the course, in the order in which a student takes them.

use coingame_report::course::Chapter;

/// The names of the problems of `chapter`, the easiest first.
pub fn rungs(chapter: Chapter) -> &'static [&'static str] {
    match chapter {
        Chapter::WinOrLose => &[
            "leetcode-nim",
            "leetcode-divisor",
            "gfg",
            "leetcode-stone-game-4",
            "atcoder-stones",
            "cf-1194d",
        ],
        Chapter::Scores => &["leetcode-stone-game-3"],
        Chapter::BothEnds => &["leetcode-stone-game", "leetcode-predict", "gfg-optimal-strategy"],
        Chapter::UsedUpMoves => &["leetcode-can-i-win"],
        Chapter::SeveralPiles => &["cses-nim", "cses-nim2", "s-nim", "cses-grundy"],
    }
}

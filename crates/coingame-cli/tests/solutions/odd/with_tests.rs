// Right: it has its own type, a demonstration and tests. Options: --problem leetcode-nim
pub struct Solution {}
impl Solution {
    pub const fn can_win_nim(n: i32) -> bool { n & 3 != 0 }
}
fn main() { println!("{}", Solution::can_win_nim(4)); }
#[cfg(test)]
mod tests {
    #[test]
    fn four_loses() { assert!(!super::Solution::can_win_nim(4)); }
}

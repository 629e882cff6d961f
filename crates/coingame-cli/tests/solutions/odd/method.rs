// Right: it is a method of a type that it does not declare. Options: --problem leetcode-predict
impl Solution {
    pub fn predict_the_winner(nums: Vec<i32>) -> bool {
        Self::lead(&nums) >= 0
    }
    fn lead(row: &[i32]) -> i32 {
        let Some(last) = row.len().checked_sub(1) else { return 0 };
        (row[0] - Self::lead(&row[1..])).max(row[last] - Self::lead(&row[..last]))
    }
}

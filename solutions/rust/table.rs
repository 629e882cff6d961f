fn first_wins(n: usize, x: usize, y: usize) -> bool {
    let mut dp = vec![false; n + 1]; // base case: dp[0] is false
    for i in 1..=n {
        for take in [1, x, y] {
            if take <= i && !dp[i - take] {
                dp[i] = true; // leaves a losing position
                break;
            }
        }
    }
    dp[n]
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
fn main() {
    println!("{}", if first_wins(5, 3, 4) { "A" } else { "B" });
}

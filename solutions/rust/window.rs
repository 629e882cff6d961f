fn first_wins(n: usize, x: usize, y: usize) -> bool {
    let size = x.max(y) + 1;
    let mut dp = vec![false; size]; // base case: dp[0] is false
    for i in 1..=n {
        dp[i % size] = false; // forget a pile that no move reaches
        for take in [1, x, y] {
            if take <= i && !dp[(i - take) % size] {
                dp[i % size] = true; // leaves a losing position
                break;
            }
        }
    }
    dp[n % size]
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
fn main() {
    println!("{}", if first_wins(5, 3, 4) { "A" } else { "B" });
}

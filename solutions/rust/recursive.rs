fn first_wins(n: usize, x: usize, y: usize) -> bool {
    for take in [1, x, y] {
        if take <= n && !first_wins(n - take, x, y) {
            return true; // leaves a losing position
        }
    }
    false // no move does
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
fn main() {
    println!("{}", if first_wins(5, 3, 4) { "A" } else { "B" });
}

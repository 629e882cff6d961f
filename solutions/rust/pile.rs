fn first_wins(n: usize, moves: &[usize]) -> bool {
    let mut wins = vec![false; n + 1]; // the end: no coin, no move
    for i in 1..=n {
        let legal = moves.iter().filter(|&&take| take <= i); // each state
        let mut options = legal.map(|take| wins[i - take]); // each move
        wins[i] = options.any(|other| !other); // its value
    }
    wins[n] // the answer
}

// The example: 10 coins, and the moves 1, 3 and 4. It prints A.
fn main() {
    println!("{}", if first_wins(10, &[1, 3, 4]) { "A" } else { "B" });
}

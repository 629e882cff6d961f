fn best_lead(coins: &[i32]) -> i32 {
    let n = coins.len();
    let mut lead = vec![0; n + 1]; // the end: no coin, no lead
    for i in (0..n).rev() {
        let (mut best, mut gain) = (i32::MIN, 0); // each state
        for j in i + 1..=n.min(i + 3) {
            gain += coins[j - 1];
            best = best.max(gain - lead[j]); // each move
        }
        lead[i] = best; // its value
    }
    lead[0] // the answer
}

// The example: the row 2, 5, -3, 4, 6, -8, 3. It prints the lead of A.
fn main() {
    println!("{}", best_lead(&[2, 5, -3, 4, 6, -8, 3]));
}

fn best_lead(coins: &[i32]) -> i32 {
    let n = coins.len();
    let mut lead = vec![vec![0; n]; n];
    for i in 0..n {
        lead[i][i] = coins[i]; // the end: one coin
    }
    for length in 2..=n {
        for i in 0..=n - length {
            let j = i + length - 1; // each state
            let left = coins[i] - lead[i + 1][j]; // each move
            let right = coins[j] - lead[i][j - 1]; // each move
            lead[i][j] = left.max(right); // its value
        }
    }
    lead[0][n - 1] // the answer
}

// The example: the row 3, 9, 1, 2. It prints the lead of A.
fn main() {
    println!("{}", best_lead(&[3, 9, 1, 2]));
}

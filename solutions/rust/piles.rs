use std::collections::HashSet;

fn first_wins(piles: &[usize], moves: &[usize]) -> bool {
    let most = *piles.iter().max().unwrap();
    let mut grundy = vec![0; most + 1]; // the end: no coin, value 0
    for i in 1..=most {
        let mut seen = HashSet::new(); // each state
        for &take in moves {
            if take <= i {
                seen.insert(grundy[i - take]); // each move
            }
        }
        while seen.contains(&grundy[i]) {
            grundy[i] += 1; // its value
        }
    }
    let mut total = 0;
    for &pile in piles {
        total ^= grundy[pile]; // each pile
    }
    total != 0 // the answer
}

// The example: the piles 4, 5 and 6, and the moves 1, 3 and 4. It prints A.
fn main() {
    println!("{}", if first_wins(&[4, 5, 6], &[1, 3, 4]) { "A" } else { "B" });
}

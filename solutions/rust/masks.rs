type Memo = Vec<Option<bool>>;

fn wins(used: usize, missing: i32, largest: i32, memo: &mut Memo) -> bool /* each state */ {
    if missing <= 0 {
        return false; // the end: the other has won
    }
    if let Some(known) = memo[used] {
        return known; // solved before
    }
    let mut found = false;
    for k in (1..=largest).rev() {
        let bit = 1 << (k - 1);
        if !found && used & bit == 0 {
            found = !wins(used | bit, missing - k, largest, memo); // each move
        }
    }
    memo[used] = Some(found); // its value
    found
}

fn first_wins(largest: i32, goal: i32) -> bool {
    if goal == 0 || largest * (largest + 1) / 2 < goal {
        return goal == 0; // special cases
    }
    wins(0, goal, largest, &mut vec![None; 1 << largest]) // the answer
}

// The example: the numbers 1 to 4, and the goal 6. It prints A.
fn main() {
    println!("{}", if first_wins(4, 6) { "A" } else { "B" });
}

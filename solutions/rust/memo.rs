use std::collections::HashMap;

fn wins(i: usize, x: usize, y: usize, memo: &mut HashMap<usize, bool>) -> bool {
    if let Some(&answer) = memo.get(&i) {
        return answer; // solved before
    }
    memo.insert(i, false);
    for take in [1, x, y] {
        if take <= i && !wins(i - take, x, y, memo) {
            memo.insert(i, true); // leaves a losing position
            break;
        }
    }
    memo[&i]
}

fn first_wins(n: usize, x: usize, y: usize) -> bool {
    wins(n, x, y, &mut HashMap::new())
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
fn main() {
    println!("{}", if first_wins(5, 3, 4) { "A" } else { "B" });
}

use std::collections::HashMap;

fn wins(pile: usize, x: usize, y: usize, known: &mut HashMap<usize, bool>) -> bool {
    if let Some(&answer) = known.get(&pile) {
        return answer; // solved before
    }
    known.insert(pile, false);
    for take in [1, x, y] {
        if take <= pile && !wins(pile - take, x, y, known) {
            known.insert(pile, true); // this move leaves a loss
            break;
        }
    }
    known[&pile]
}

fn first_wins(n: usize, x: usize, y: usize) -> bool {
    wins(n, x, y, &mut HashMap::new())
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", if first_wins(numbers[0], numbers[1], numbers[2]) { "A" } else { "B" });
}

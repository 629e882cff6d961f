fn first_wins(n: usize, x: usize, y: usize) -> bool {
    let size = x.max(y) + 1;
    let mut wins = vec![false; size];
    for pile in 0..=n {
        wins[pile % size] = false; // forget a pile that no move reaches
        for take in [1, x, y] {
            if take <= pile && !wins[(pile - take) % size] {
                wins[pile % size] = true; // this move leaves a loss
                break;
            }
        }
    }
    wins[n % size]
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", if first_wins(numbers[0], numbers[1], numbers[2]) { "A" } else { "B" });
}

fn first_wins(n: usize, x: usize, y: usize) -> bool {
    let mut wins = vec![false; n + 1];
    for pile in 0..=n {
        for take in [1, x, y] {
            if take <= pile && !wins[pile - take] {
                wins[pile] = true; // this move leaves a loss
                break;
            }
        }
    }
    wins[n]
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", if first_wins(numbers[0], numbers[1], numbers[2]) { "A" } else { "B" });
}

fn first_wins(n: usize, x: usize, y: usize) -> bool {
    for take in [1, x, y] {
        if take <= n && !first_wins(n - take, x, y) {
            return true; // this move leaves a loss
        }
    }
    false // no move does
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", if first_wins(numbers[0], numbers[1], numbers[2]) { "A" } else { "B" });
}

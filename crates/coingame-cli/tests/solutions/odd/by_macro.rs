// Right: a macro reads for it. Options: --moves 1..3
macro_rules! read { () => {{ let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); s.trim().parse().unwrap() }}; }
fn wins(n: u64) -> bool { n % 4 > 0 }
fn main() { println!("{}", ["B", "A"][wins(read!()) as usize]); }

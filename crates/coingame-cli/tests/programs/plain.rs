//! A plain table solution of each problem, sharing nothing with the project. Where a table cannot
//! fit the limits, it uses the rule that accepted solutions do. A second argument names a mistake.

use std::io::Read;

fn table(moves: &[usize], last: usize, stuck_wins: bool) -> Vec<bool> {
    let mut wins = vec![stuck_wins; last + 1];
    for pile in 1..=last {
        wins[pile] = moves.iter().any(|&m| m <= pile && !wins[pile - m]);
    }
    wins
}

fn grundy(moves: &[usize], last: usize) -> Vec<u8> {
    let mut values = vec![0u8; last + 1];
    for pile in 1..=last {
        let mut seen = [false; 256];
        moves.iter().filter(|&&m| m <= pile).for_each(|m| seen[usize::from(values[pile - m])] = true);
        values[pile] = seen.iter().position(|seen| !seen).unwrap() as u8;
    }
    values
}

fn unequal_splits() -> Vec<usize> {
    (0..=1222usize).fold(Vec::new(), |mut values, pile| {
        let mut seen = [false; 256];
        (1..pile.div_ceil(2)).for_each(|part| seen[values[part] ^ values[pile - part]] = true);
        values.push(seen.iter().position(|seen| !seen).unwrap());
        values
    })
}

fn deep(n: usize, moves: &[usize], known: &mut [Option<bool>]) -> bool {
    let frame = std::hint::black_box([0u8; 2048]);
    let wins = known[n].unwrap_or_else(|| moves.iter().any(|&m| m <= n && !deep(n - m, moves, known)));
    known[n] = Some(wins);
    std::hint::black_box(&frame);
    wins
}

fn coin_game(n: usize, x: usize, y: usize, mistake: &str) -> bool {
    let moves = [1, x, y];
    let right = |n: usize| table(&moves, n, false)[n];
    match mistake {
        "" => right(n),
        "zero-wins" => n == 0 || right(n),
        "next-wins" => (1..=n).fold(vec![false], |mut wins, pile| {
            wins.push(moves.iter().any(|&m| m <= pile && wins[pile - m]));
            wins
        })[n],
        "misere" => table(&moves, n, true)[n],
        "opposite" => !right(n),
        "order" => table(&[1, n, x], y, false)[y],
        "short" => table(&moves, n, false)[..n][n],
        "fixed-short" => table(&moves, 9999, false)[n],
        "deep" => deep(n, &moves, &mut vec![None; n + 1]),
        "sorted" => (1..=n).fold(vec![false], |mut wins, pile| {
            wins.push(moves.iter().take_while(|&&m| m <= pile).any(|m| !wins[pile - m]));
            wins
        })[n],
        "within" => table(&moves, n, false)[x.max(y)] && right(n),
        "sum" => right(n % (x + y)),
        "from-zero" => {
            let wins = table(&moves, n + 40 * (x + y), false);
            let tail = &wins[wins.len() - 4 * (x + y)..];
            right(n % (1..=2 * (x + y)).find(|&period| tail[period..] == tail[..tail.len() - period]).unwrap_or(n + 1))
        }
        "slow" => n > 0 && moves.iter().filter(|&&m| m <= n && !coin_game(n - m, x, y, mistake)).count() > 0,
        _ => panic!("no such mistake"),
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (problem, mistake) = (arguments[1].as_str(), arguments.get(2).map_or("", String::as_str));
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap()).peekable();
    let words = match problem {
        "plain" | "mcoins" => ["B", "A"],
        "interview" => ["false", "true"],
        "gfg" => ["0", "1"],
        "cf-1194d" => ["Bob", "Alice"],
        "cses-stick" | "s-nim" => ["L", "W"],
        "cses-nim" | "cses-nim2" | "cses-stair" | "cses-grundy" => ["second", "first"],
        "bachet" => ["Ollie wins", "Stan wins"],
        _ => ["Second", "First"],
    };
    if ["gfg", "cf-1194d", "cses-nim", "cses-nim2", "cses-stair", "cses-grundy", "hackerrank-stones"].contains(&problem) {
        numbers.next();
    }
    let (mut output, mut splits) = (String::new(), None);
    while let Some(first) = numbers.next() {
        let mut next = || numbers.next().unwrap();
        let mut say = |wins: bool| output += words[usize::from(wins)];
        match problem {
            "plain" | "interview" | "gfg" => say(coin_game(first, next(), next(), mistake)),
            "mcoins" => {
                let wins = table(&[1, first, next()], 1_000_000, false);
                (0..next()).for_each(|_| say(wins[next()]));
            }
            "cf-1194d" => {
                let k = next();
                say(if k % 3 != 0 { first % 3 != 0 } else { first % (k + 1) == k || first % (k + 1) % 3 != 0 });
            }
            "cses-stick" | "bachet" => {
                let wins = table(&(0..next()).map(|_| next()).collect::<Vec<_>>(), first, false);
                wins[if problem == "bachet" { first } else { 1 }..].iter().for_each(|&wins| say(wins));
            }
            "cses-nim" => say((0..first).fold(0, |xor, _| xor ^ next()) != 0),
            "cses-nim2" => say((0..first).fold(0, |xor, _| xor ^ (next() % 4)) != 0),
            "cses-stair" => say((0..first).fold(0, |xor, step| xor ^ (next() * (step % 2))) != 0),
            // Accepted solutions rely on the published fact that no pile from 1223 to 10^6 loses.
            "cses-grundy" => say(first > 1222 || splits.get_or_insert_with(unequal_splits)[first] != 0),
            "atcoder-stones" => {
                let pile = next();
                say(table(&(0..first).map(|_| next()).collect::<Vec<_>>(), pile, false)[pile]);
            }
            "hackerrank-stones" => say(table(&[2, 3, 5], first, false)[first]),
            "s-nim" if first == 0 => break,
            "s-nim" => {
                let values = grundy(&(0..first).map(|_| next()).collect::<Vec<_>>(), 10_000);
                (0..next()).for_each(|_| say((0..next()).fold(0, |xor, _| xor ^ values[next()]) != 0));
            }
            _ => panic!("no such problem"),
        }
        output.push('\n');
    }
    print!("{output}");
}

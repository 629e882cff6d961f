//! `gen`.

use crate::shell::Shell;
use std::collections::BTreeMap;

fn files(shell: &Shell, folder: &str) -> BTreeMap<String, String> {
    let names = std::fs::read_dir(shell.path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), shell.read(&format!("{folder}/{name}")))).collect()
}

#[test]
fn the_same_seed_gives_the_same_tests_in_both_layouts() {
    let shell = Shell::new();
    for options in ["--out a --seed 5", "--out b --seed 6", "--out k --seed 5 --layout kattis"] {
        shell.run(&format!("gen --problem mcoins --cases 12 {options}")).ok();
    }
    let (oj, sample) = (files(&shell, "a"), files(&shell, "k/data/sample"));
    assert!(oj.len() == 24 && oj != files(&shell, "b"));
    assert_eq!(sample["01-sample.ans"], "ABAAB\n");
    let kattis = sample
        .into_iter()
        .chain(files(&shell, "k/data/secret"))
        .map(|(name, text)| (name.replace(".ans", ".out"), text));
    assert_eq!(kattis.collect::<BTreeMap<_, _>>(), oj);
}

#[test]
fn tests_reach_a_setters_limits_and_keep_within_them() {
    let shell = Shell::new();
    shell.run("gen --out t --cases 60 --max-pile 30 --max-move 7").ok();
    let inputs = files(&shell, "t").into_iter().filter(|(name, _)| name.ends_with(".in"));
    let cases: Vec<Vec<u64>> =
        inputs.map(|(_, text)| text.lines().map(|line| line.parse().unwrap()).collect()).collect();
    assert_eq!(cases.iter().map(|case| case[0]).max(), Some(30));
    assert_eq!(cases.iter().flat_map(|case| &case[1..]).max(), Some(&7));
    assert!(
        cases.len() == 60 && cases.iter().all(|case| case.len() == 3 && case[1] > 0 && case[2] > 0)
    );
}

#[test]
fn no_file_is_replaced_or_added_unless_told_to() {
    let shell = Shell::new();
    std::fs::create_dir(shell.path("t")).unwrap();
    shell.write("t/2-edge.out", "mine");
    shell.run("gen --out t --cases 5").refused(2, &["2-edge.out", "--force"]);
    assert_eq!(files(&shell, "t").into_values().collect::<Vec<_>>(), ["mine"]);
    shell.run("gen --out t --cases 5 --force").ok();
    assert_eq!(shell.read("t/2-edge.out"), "B\n");
}

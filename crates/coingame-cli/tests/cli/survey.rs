//! `survey` and `merge`.

use crate::shell::{Shell, assert_has, wait_until};
use std::process::Stdio;

#[test]
fn rows_have_the_promised_columns() {
    let shell = Shell::new();
    let family = "survey --moves 1,x,y --for x=6..6 --for y=x+3..9";
    assert_eq!(
        shell.run(family).ok(),
        "x,y,moves,preperiod,period,status\n6,9,1 6 9,10,5,proved\n"
    );
    assert_eq!(
        shell.run(&format!("{family} --grundy --json")).ok(),
        "{\"x\":\"6\",\"y\":\"9\",\"moves\":\"1,6,9\",\"preperiod\":\"11\",\"period\":\"5\",\"status\":\"proved\"}\n"
    );
    shell.write("sets", "# mine\n{2, 4, 7}\nsquares\n1..10^18\n");
    let expected = "moves,preperiod,period,status\n2 4 7,4,3,proved\nsquares,,,unproved\n1..1000000000000000000,0,1000000000000000001,proved\n";
    assert_eq!(shell.run("survey --sets sets").ok(), expected);
    assert_eq!(shell.feed("survey --sets -", expected).ok(), expected);
    assert_eq!(
        shell.run("survey --sets sets --top 1 --by preperiod").ok(),
        "moves,preperiod,period,status\nsquares,,,unproved\n2 4 7,4,3,proved\n"
    );
}

#[test]
fn threads_and_shards_change_no_byte() {
    let surveys = [
        "--all-sets 13",
        "--all-sets 16 --top 40",
        "--all-sets 10 --top 5 --budget 7000 --json",
        "--all-sets 70 --size 3 --grundy --top 9 --by preperiod",
        "--moves s,4s,12s+1 --for s=1..2 --json",
        "--moves 2,x,y --for x=3..40 --for y=x..80 --misere",
        "--sets sets",
    ];
    for survey in surveys {
        let shell = Shell::new();
        shell.write("sets", (1..100).map(|m| format!("3 {m} 77\n")).collect::<String>());
        let whole = shell.run(&format!("survey {survey} --threads 1")).ok();
        assert!(shell.run(&format!("survey {survey} --threads 5")).ok() == whole, "{survey}");
        shell.write("p1", shell.run(&format!("survey {survey} --shard 1/3")).ok());
        shell.run(&format!("survey {survey} --shard 2/3 --out p2")).ok();
        shell.run(&format!("survey {survey} --shard 3/3 --out p3")).ok();
        assert!(shell.run("merge p3 p1 p2 p2.state").ok() == whole, "{survey}");
        let rows = ["p1", "p2", "p3"].map(|part| shell.read(part).lines().count());
        assert!(survey.contains("--top") || rows.iter().all(|count| count.abs_diff(rows[0]) <= 1));
    }
}

#[test]
fn merge_names_a_missing_repeated_unfinished_foreign_or_damaged_shard() {
    let shell = Shell::new();
    for (name, options) in [
        ("a", "--shard 1/2"),
        ("b", "--shard 2/2"),
        ("grundy", "--shard 2/2 --grundy"),
        ("third", "--shard 2/3"),
    ] {
        shell.run(&format!("survey --all-sets 8 {options} --out {name}")).ok();
    }
    shell.write("cut", &shell.read("b")[..200]);
    shell.write("edited", shell.read("b").replacen(",0,", ",1,", 1));
    let cases = [
        ("a", "shard 2/2 is missing"),
        ("a b a", "1/2 is repeated"),
        ("a cut", "cut is unfinished"),
        ("a grundy", "grundy is from another survey"),
        ("a third", "3 shards"),
        ("a edited", "edited is damaged"),
    ];
    for (files, message) in cases {
        shell.run(&format!("merge {files}")).refused(2, &[message]);
    }
}

#[test]
fn a_killed_run_goes_on_to_the_same_bytes_and_locks_out_a_second() {
    for survey in [
        "survey --all-sets 21 --threads 1",
        "survey --all-sets 24 --grundy --top 7 --shard 2/2 --threads 1",
    ] {
        let (shell, durable) = (Shell::new(), format!("{survey} --out rows"));
        let mut run = shell.command(&durable).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| {
            shell.read("rows.state").contains("done")
                && !shell.read("rows.state").contains(r#""done":"0""#)
        });
        let second = shell.run(&durable);
        // On a very fast machine the first run is over by now.
        if !second.err.contains("finished already") {
            second.refused(2, &["another run"]);
        }
        run.kill().unwrap();
        run.wait().unwrap();
        shell.run(&durable).ok();
        assert!(shell.read("rows") == shell.run(survey).ok());
        assert_has(&shell.run(&durable).err, &["finished already"]);
    }
}

#[cfg(unix)]
#[test]
fn a_run_that_could_not_write_goes_on_to_the_same_bytes() {
    let shell = Shell::new();
    for blocks in [0, 1, 40] {
        let script =
            format!(r#"trap '' XFSZ; ulimit -f {blocks}; "$0" survey --all-sets 13 --out rows"#);
        shell.script(&script).refused(1, &["cannot write rows"]);
    }
    shell.run("survey --all-sets 13 --out rows").ok();
    assert_eq!(shell.read("rows"), shell.run("survey --all-sets 13").ok());
}

#[test]
fn a_foreign_or_damaged_file_is_refused_and_left_alone() {
    let shell = Shell::new();
    shell.run("survey --all-sets 5 --out rows").ok();
    let (rows, state) = (shell.read("rows"), shell.read("rows.state"));
    let cases = [
        ("--all-sets 6", rows.clone(), state.clone(), "another survey"),
        ("--all-sets 5 --shard 1/2", rows.clone(), state.clone(), "--shard differs"),
        ("--all-sets 5", rows.replace("10", "11"), state.clone(), "rows is damaged"),
        ("--all-sets 5", rows.clone() + "mine", state.clone(), "rows is damaged"),
        (
            "--all-sets 5",
            rows.clone(),
            state.replace(r#""done":"16""#, r#""done":"15""#),
            "rows.state is damaged",
        ),
        ("--all-sets 5", rows.clone(), state[..50].into(), "rows.state is damaged"),
        (
            "--all-sets 5",
            rows.clone(),
            state.replace(r#"survey":1"#, r#"survey":2"#),
            "newer coingame",
        ),
    ];
    for (survey, rows, state, message) in cases {
        shell.write("rows", &rows);
        shell.write("rows.state", &state);
        shell.run(&format!("survey {survey} --out rows")).refused(2, &[message]);
        assert_eq!((shell.read("rows"), shell.read("rows.state")), (rows, state));
    }
    shell.write("mine", "notes");
    shell.run("survey --all-sets 5 --out mine").refused(2, &["exists already"]);
    assert_eq!(shell.read("mine"), "notes");
}

/// Files that format version 1 wrote. They must stay usable for good, so never write them anew.
#[test]
fn saved_files_of_version_1_are_merged_and_resumed() {
    let shell = Shell::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/saved/v1"))
        .unwrap()
        .map(Result::unwrap)
    {
        std::fs::copy(entry.path(), shell.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    assert_eq!(
        shell.run("merge rows1.csv rows2.csv rows3.csv").ok(),
        shell.run("survey --all-sets 5").ok()
    );
    assert_eq!(
        shell.run("merge top1.json top2.json").ok(),
        shell.run("survey --all-sets 7 --top 3 --json").ok()
    );
    let resumed = shell.run("survey --all-sets 26 --top 3 --out killed.csv");
    assert_has(&resumed.err, &["Going on after"]);
    assert_eq!(shell.read("killed.csv"), shell.run("survey --all-sets 26 --top 3").ok());
}

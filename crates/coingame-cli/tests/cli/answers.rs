//! `solve`, `table`, `count`, `period` and `row`: the contract for programs, and bad input.

use crate::shell::{Shell, assert_has};

#[test]
fn json_has_the_promised_keys_with_numbers_as_strings() {
    let cases = [
        (
            "5 3 4 --json",
            r#"{"piles":["5"],"moves":"1,3,4","misere":false,"winner":"A","method":"formula","winning_moves":[{"index":0,"take":"3","leaves":"2"}],"winning_moves_complete":true}"#,
        ),
        (
            "solve 1,2 --moves {1, 2} --grundy --misere --method table --format json",
            r#"{"piles":["1","2"],"moves":"1,2","misere":true,"winner":"A","method":"table","winning_moves":[{"index":1,"take":"2","leaves":"0"}],"winning_moves_complete":true,"grundy":"3","values":["1","2"]}"#,
        ),
        (
            "period --moves 9 6 1 --json",
            r#"{"moves":"1,6,9","misere":false,"sequence":"outcome","preperiod":"10","period":"5"}"#,
        ),
        (
            "count --moves 1,3,4 --to 20 --json",
            r#"{"from":"0","to":"20","losing":"6","winning":"15"}"#,
        ),
        ("row 2 1 --json", r#"{"winner":"A","margin":"1","best_ends":["left"]}"#),
        (
            "row 0 0 1 0 0 2 2 --json",
            r#"{"winner":"B","margin":"-1","best_ends":["left","right"]}"#,
        ),
        ("row 7,7 --json", r#"{"winner":"tie","margin":"0","best_ends":["left","right"]}"#),
    ];
    for (arguments, expected) in cases {
        assert_eq!(Shell::new().run(arguments).ok().trim_end(), expected);
    }
}

#[test]
fn the_edge_cases_of_the_coin_game_are_right() {
    let cases = [
        ("0 3 4", "B"),
        ("1 3 4", "A"),
        ("3 3 4", "A"),
        ("4 3 4", "A"),
        ("3 2 2", "B"),
        ("2 1 1", "B"),
        ("5 1 4", "B"),
        ("7 4 3", "B"),
        ("2 50 60", "B"),
        ("1,000,006 3 4", "B"),
        ("0 3 4 --misere", "A"),
    ];
    for (position, winner) in cases {
        assert_has(&Shell::new().run(position).ok(), &[&format!("{winner} wins")]);
    }
}

#[test]
fn a_table_has_every_promised_form() {
    let cases = [
        ("--format csv", "pile,outcome\n1,win\n2,loss\n"),
        ("--format csv --grundy", "pile,outcome,grundy\n1,win,1\n2,loss,0\n"),
        ("--format csv --losing", "pile\n2\n"),
        (
            "--json --grundy",
            "{\"pile\":\"1\",\"outcome\":\"win\",\"grundy\":\"1\"}\n{\"pile\":\"2\",\"outcome\":\"loss\",\"grundy\":\"0\"}\n",
        ),
        ("--json --losing", "{\"pile\":\"2\"}\n"),
        ("--format bfile", "1 1\n2 0\n"),
        ("--format bfile --grundy", "1 1\n2 0\n"),
        ("--format bfile --losing", "0 2\n"),
        ("--format csv --misere", "pile,outcome\n1,loss\n2,win\n"),
    ];
    for (form, expected) in cases {
        assert_eq!(
            Shell::new().run(&format!("table --moves 1,3,4 --from 1 --to 2 {form}")).ok(),
            expected
        );
    }
}

#[test]
fn bad_input_names_the_value_and_the_remedy() {
    let cases: [(&str, i32, &[&str]); 16] = [
        ("-5 3 4", 2, &["`-5`", "0 or more"]),
        ("5.5 3 4", 2, &["`5.5`", "whole number"]),
        ("5 0 4", 2, &["move of 0", "1 or more"]),
        ("five 3 4", 2, &["`five`", "whole number"]),
        ("5 3", 2, &["`5 3`", "N X Y"]),
        ("5 3 4 6", 2, &["`5 3 4 6`", "--moves"]),
        ("10^10^10 3 4", 3, &["`10^10^10`", "100,000 digits"]),
        ("100,200 --moves 1,2", 2, &["100_200", "100 200"]),
        ("5 --moves 1-10", 2, &["1..10"]),
        ("5 --moves @nowhere", 1, &["nowhere"]),
        ("table --moves 1 --from 9 --to 3", 2, &["swap"]),
        ("100 3 4 --method recursive --budget 1000", 3, &["1000 calls", "--budget"]),
        ("10^15 3 4 --method table", 3, &["2.0 GiB", "--max-memory"]),
        ("period --moves 200,800,2401,3201 --budget 1e6", 3, &["stopped at pile", "--budget"]),
        ("period --moves squares", 3, &["no cycle is known"]),
        ("row 1 -2", 2, &["`-2`", "0 or more"]),
    ];
    for (arguments, code, words) in cases {
        Shell::new().run(arguments).refused(code, words);
    }
}

#[test]
fn lists_are_read_from_files_in_every_form() {
    let shell = Shell::new();
    let forms = [
        "1 3 4",
        "\u{feff}1\r\n3\r\n\r\n4",
        "# mine\n{1, 3,\n 4}  # three\n",
        "\"1\";\"3\";\"4.0\"",
        "Game 2\n\nid,Moves\n7,1\n,\n8,3\n9,4.0\n",
        "moves = 1,3,4",
    ];
    for form in forms {
        shell.write("moves", form);
        assert_has(&shell.run("5 --moves @moves").ok(), &["{1, 3, 4}"]);
        assert_has(
            &shell
                .feed(
                    "row",
                    form.replace("oves", "").replace('M', "coin").replace("m =", "coins ="),
                )
                .ok(),
            &["1, 3 and 4"],
        );
    }
    for (form, words) in [
        ("1\nthree\n", ["line 2", "`three`"]),
        ("7\n1,500\n", ["line 2", "1_500"]),
        ("", ["line 1", "no moves"]),
        ("one\n2\n", ["line 1", "`one`"]),
    ] {
        shell.write("moves", form);
        shell.run("5 --moves @moves").refused(2, &words);
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&Shell::new().run(&format!("completions {shell}")).ok(), &["survey", "misere"]);
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_an_endless_table_quietly() {
    let ran = Shell::new().script(
        r#"{ "$0" table --moves 2,5,7 --to 10^30 --format csv; echo "exit $?" >&2; } | head -n 2"#,
    );
    assert_eq!((&*ran.out, &*ran.err), ("pile,outcome\n0,loss\n", "exit 0\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_the_address_space_is_a_refusal_and_no_crash() {
    for request in [
        "10^18 --moves squares",
        "10^9 3 4 --method table",
        "3e6 3 4 --method memo",
        "5e8 --moves squares --grundy",
    ] {
        Shell::new()
            .script(&format!(r#"ulimit -v 120000; "$0" {request}"#))
            .refused(3, &["ulimit -v"]);
    }
    Shell::new().script(r#""$0" 5 3 4 > /dev/full"#).refused(1, &["cannot write"]);
}

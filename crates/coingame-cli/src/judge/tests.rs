//! The readers on arbitrary bytes, and the generator against the limits.

use super::catalogue;
use crate::failure::Failure;
use crate::input::Text;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::io::Cursor;

fn answer(problem: &super::Problem, bytes: Vec<u8>) -> anyhow::Result<String> {
    let (limits, mut output) =
        (coingame::Limits::default().with_budget(100_000).with_max_memory(1 << 22), Vec::new());
    problem.answer(Text::new(Cursor::new(bytes), "input")?, &limits)?.write(&mut output)?;
    Ok(String::from_utf8(output)?)
}

#[test]
fn a_sample_is_valid_and_is_written_as_it_was_read() {
    for problem in catalogue::all() {
        let test = problem.sample_test().unwrap();
        assert!(problem.allows(&test), "{}", problem.name);
        assert_eq!(problem.write(&test), problem.sample.replace('/', "\n") + "\n");
    }
}

#[test]
fn a_line_end_may_fall_anywhere_around_the_end_of_a_chunk() {
    let plain = &catalogue::all()[0];
    for (padding, end) in
        (65_520..65_545).flat_map(|padding| ["\n", "\r\n", "\r"].map(|end| (padding, end)))
    {
        let input = format!("{}5{end}3{end}4{end}2 3 4{end}oops", " ".repeat(padding));
        assert_eq!(answer(plain, input.replace("oops", "").into()).unwrap(), "A\nB\n");
        assert!(answer(plain, input.into()).unwrap_err().to_string().contains("line 5"));
    }
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_input_is_answered_or_refused_with_its_line(bytes in prop_oneof![
        prop::collection::vec(any::<u8>(), 0..30),
        "([0-9]{1,3}|[nxyX]|[ ,;\t\n\r]|[ \n]|[=:#\"'.e^é-]|n,x,y\n|,000){0,24}".prop_map(String::into_bytes),
        "([0-4][ \n]){0,14}".prop_map(String::into_bytes),
    ]) {
        for problem in catalogue::all() {
            if let Err(error) = answer(&problem, bytes.clone()) {
                let is_limit = error.downcast_ref::<coingame::Error>().is_some_and(|error| error.kind() != coingame::ErrorKind::Input);
                let is_input = error.is::<Failure>() || error.is::<coingame::Error>();
                prop_assert!(is_limit || (is_input && error.to_string().contains("line ")), "{:#}", error);
            }
        }
    }
}

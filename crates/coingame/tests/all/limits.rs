//! Refusals, budgets and progress.

use crate::oracle::{game, pile};
use coingame::{ErrorKind, Limits, Method, Sequence};
use std::ops::ControlFlow;

#[test]
fn work_that_is_known_to_be_too_great_is_refused_before_any_progress() {
    let limits = Limits::default().with_progress(|_| ControlFlow::Break(()));
    let cases = [
        ("squares", "10^18", Method::Auto, ErrorKind::Memory),
        ("primes", "10^1000", Method::Auto, ErrorKind::Memory),
        ("fibonacci", "10^18", Method::Auto, ErrorKind::Memory),
        ("1,7,10^15,10^16", "10^17", Method::Auto, ErrorKind::Memory),
        ("1..10^18", "10^18", Method::Sieve, ErrorKind::Memory),
        ("any", "10^18", Method::Table, ErrorKind::Memory),
        ("1,3,4", "10^15", Method::Table, ErrorKind::Memory),
        ("1,3,4", "10^15", Method::Memo, ErrorKind::Memory),
        ("1,3,4", "10^15", Method::Window, ErrorKind::Budget),
        ("1,3,4", "10^30", Method::Window, ErrorKind::TooLarge),
        ("2,5,7", "100", Method::Formula, ErrorKind::Input),
    ];
    for (moves, size, method, kind) in cases {
        let game = game(moves).with_method(method).with_limits(limits.clone());
        assert_eq!(
            game.solve(&[pile(size)]).unwrap_err().kind(),
            kind,
            "{size} of {moves} by {method}"
        );
    }
}

#[test]
fn a_search_past_its_budget_says_how_far_it_went() {
    let game = game("200,800,2401,3201").with_limits(Limits::default().with_budget(100_000));
    for error in
        [game.cycle(Sequence::Outcome).unwrap_err(), game.solve(&[pile("10^100")]).unwrap_err()]
    {
        assert_eq!(error.kind(), ErrorKind::Budget);
        assert!(error.to_string().contains("stopped at pile "), "{error}");
    }
}

#[test]
fn the_callback_can_cancel() {
    let limits = Limits::default().with_progress(|progress| {
        assert!((0.0..=1.0).contains(&progress.fraction()));
        ControlFlow::Break(())
    });
    let error = game("squares").with_limits(limits).solve(&[pile("2^26")]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}

#[test]
fn reported_memory_is_close_to_what_is_allocated() {
    // The 2 MiB are for fixed buffers, the largest of which generates primes.
    let cases = [
        ("squares", Method::Sieve),
        ("primes", Method::Sieve),
        ("1,3,4", Method::Memo),
        ("1,3,4", Method::Table),
    ];
    for (moves, method) in cases {
        let mut reported = 0;
        let used = allocation_counter::measure(|| {
            reported = game(moves).with_method(method).solve(&[1_000_000.into()]).unwrap().memory();
        });
        assert!(
            used.bytes_max <= reported + reported / 4 + (2 << 20),
            "{moves} by {method}: {used:?}, {reported}"
        );
    }
}

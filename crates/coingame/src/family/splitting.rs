//! The moves of octal games, and of Grundy's game.

use crate::moves::Code;
use crate::number::clamped;
use crate::series::Series;
use crate::turn::{Move, Shape};
use crate::{Error, Pile, Result};
use dashu_int::UBig;

type Parts<'a> = Box<dyn Iterator<Item = u64> + 'a>;

/// The largest small part of a split of `rest` coins.
fn largest_part(code: &Code, rest: &UBig) -> u64 {
    clamped(&((rest.max(&UBig::ONE) - u8::from(code.is_unequal)) / 2u8))
}

/// By amount: the move that splits nothing if it `keeps` it, and then the splits with small `parts`.
fn chosen<'a>(
    code: &'a Code,
    (piles, index): (&'a [Pile], usize),
    keeps: impl Fn(&UBig) -> bool + 'a,
    parts: impl Fn(UBig) -> Parts<'a> + 'a,
) -> Box<dyn Iterator<Item = Move> + 'a> {
    let takes = 0..=clamped(&piles[index].0).min(code.largest_take() as u64);
    Box::new(takes.flat_map(move |take| {
        let rest = &piles[index].0 - take;
        let is_whole = take > 0 && code.may_take(take as usize, !rest.is_zero()) && keeps(&rest);
        let splits = code.may_split(take as usize).then(|| parts(rest)).into_iter().flatten();
        let shapes = is_whole.then_some(Shape::Take).into_iter();
        let shapes = shapes.chain(splits.map(|part| Shape::Split(part.into())));
        shapes.map(move |shape| Move::shaped(piles, index, take.into(), shape))
    }))
}

pub(super) fn cuts<'a>(
    code: &'a Code,
    piles: &'a [Pile],
    index: usize,
) -> Box<dyn Iterator<Item = Move> + 'a> {
    chosen(code, (piles, index), |_| true, |rest| Box::new(1..=largest_part(code, &rest)))
}

/// The moves that leave `target` in place of the pile at `index`, whose value `series` has reached.
pub(crate) fn winning_cuts<'a>(
    code: &'a Code,
    series: &'a Series,
    position: (&'a [Pile], usize),
    target: u64,
) -> Box<dyn Iterator<Item = Move> + 'a> {
    let parts = move |rest: UBig| -> Parts {
        let last = largest_part(code, &rest);
        let Some(lap) = series.lap() else {
            let rest = clamped(&rest);
            return Box::new((1..=last).filter(move |&it| {
                series.small_value(it) ^ series.small_value(rest - it) == target
            }));
        };
        // Once the small part is in the laps both are, so the parts that serve repeat with them.
        let (start, end) = (lap.start.max(1), lap.start.max(1) + lap.period);
        let far = 2 * end.next_multiple_of(lap.period);
        let rest = clamped(&rest).min(far + &rest % lap.period);
        let serves =
            move |&it: &u64| series.small_value(it) ^ series.small_value(rest - it) == target;
        let in_lap: Vec<_> = (start..end.min(last.saturating_add(1))).filter(serves).collect();
        let laps = (0..if in_lap.is_empty() { 0 } else { u64::MAX }).step_by(lap.period as usize);
        let late =
            laps.flat_map(move |shift| Vec::from_iter(in_lap.iter().map(|part| part + shift)));
        Box::new(
            (1..start)
                .take_while(move |&it| it <= last)
                .filter(serves)
                .chain(late.take_while(move |&it| it <= last)),
        )
    };
    chosen(code, position, move |rest| clamped(&series.value(rest)) == target, parts)
}

pub(super) fn legal(
    code: &Code,
    piles: &[Pile],
    index: usize,
    take: Pile,
    shape: Shape,
) -> Result<Move> {
    let (rest, amount) =
        (&piles[index].0 - &take.0, clamped(&take.0).min(u32::MAX.into()) as usize);
    let complaint = match shape {
        Shape::Take if amount > 0 && code.may_take(amount, !rest.is_zero()) => {
            return Ok(Move::shaped(piles, index, take, shape));
        }
        Shape::Split(part) if code.may_split(amount) && !part.is_zero() && part.0 < rest => {
            if code.is_unequal && &part.0 * 2u8 == rest {
                return Err(Error::input("the two parts must differ; choose another"));
            }
            let small = Pile((&rest - &part.0).min(part.0));
            return Ok(Move::shaped(piles, index, take, Shape::Split(small)));
        }
        Shape::Take if code.may_split(amount) => "must leave two piles; say how large one is",
        Shape::Split(_) if code.may_split(amount) => {
            "cannot leave that part; leave two that are not empty"
        }
        Shape::Split(_) => "cannot split a pile; choose another move",
        Shape::Take | Shape::Both | Shape::Down => "is no move from this pile; choose another",
    };
    Err(Error::input(format!("taking {take:#} {complaint}")))
}

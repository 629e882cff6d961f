//! The positions of a game of two piles, as a board.

use super::colour::Colour;
use super::data::{Axis, Cell, Figure, LONG, short};
use super::grid::{key, shade_of};
use coingame::internal::board;
use coingame::{Ending, Game, Pile, Result, Sequence};

/// The most squares along a side, so that each keeps about three pixels.
const MOST_SIDE: u64 = 200;
/// The most under misère play, if each square needs a search of its own.
const MOST_MISERE_SIDE: u64 = 24;

/// The most squares along a side of the picture of `game`.
pub(crate) fn side(game: &Game) -> u64 {
    let description = game.description();
    let is_searched =
        game.ending() == Ending::Misere && (description.may_split || !description.is_written);
    if is_searched { MOST_MISERE_SIDE } else { MOST_SIDE }
}

/// Both piles run from `from` to `to`, which is `distance` further.
pub(super) fn figure(
    game: &Game,
    sequence: Sequence,
    from: &Pile,
    to: &Pile,
    distance: u64,
) -> Result<Figure> {
    let last = distance.min(side(game) - 1);
    let values = board(game, sequence, from, &from.plus(last))?;
    let largest = values.iter().max().map_or(0, |&value| value.into());
    let squares = (0..=last).rev().flat_map(|x| (0..=last).rev().map(move |y| [x, y]));
    let cell = |square: [u64; 2]| {
        let value = values[(square[0] * (last + 1) + square[1]) as usize];
        let [x, y] = square.map(|it| [it as f64 - 0.5, it as f64 + 0.5]);
        let (colour, label) = match sequence {
            Sequence::Grundy => (shade_of(value.into(), largest), value.to_string()),
            _ => (if value == 0 { Colour::Main } else { Colour::Faint }, String::new()),
        };
        Cell { x, y, colour, label, corner: String::new() }
    };
    let (swatches, bar) = key(sequence, largest);
    let origin = from.to_u64().filter(|&from| from < LONG);
    let axis = |name: &str| {
        let name = origin.map_or(format!("{name}, less {from:#}"), |_| name.into());
        Axis::new(name, -0.5, last as f64 + 0.5, |at| short(origin.unwrap_or(0) as f64 + at))
    };
    let of = if last == distance { String::new() } else { format!(" of {to:#}") };
    Ok(Figure {
        subtitle: format!("Both piles from {from:#} to {:#}{of}", from.plus(last)),
        x: axis("pile 1"),
        y: axis("pile 2"),
        cells: squares.map(cell).collect(),
        swatches,
        bar,
        ..Figure::default()
    })
}

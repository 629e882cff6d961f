//! The positions of a game of two piles, as a board.

use super::colour::Colour;
use super::data::{Axis, Cell, Figure, LONG, Swatch, short};
use coingame::{Ending, Game, Pile, Result};

/// The most squares along a side, so that each keeps about three pixels.
const MOST_SIDE: u64 = 200;
/// The most under misère play, where each square needs a search of its own.
const MOST_MISERE_SIDE: u64 = 24;

/// Both piles run from `from` to `to`, which is `distance` further.
pub(super) fn figure(game: &Game, from: &Pile, to: &Pile, distance: u64) -> Result<Figure> {
    let most = if game.ending() == Ending::Misere { MOST_MISERE_SIDE } else { MOST_SIDE };
    let last = distance.min(most - 1);
    // The furthest square is solved first, so that a board that is out of reach fails at once.
    let squares = (0..=last).rev().flat_map(|x| (0..=last).rev().map(move |y| [x, y]));
    let cell = |square: [u64; 2]| {
        let is_win = game.outcomes(&[square.map(|it| from.plus(it))])?[0].is_win();
        let [x, y] = square.map(|it| [it as f64 - 0.5, it as f64 + 0.5]);
        let colour = if is_win { Colour::Faint } else { Colour::Main };
        Ok(Cell { x, y, colour, label: String::new(), corner: String::new() })
    };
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
        cells: squares.map(cell).collect::<Result<_>>()?,
        swatches: vec![Swatch::new(Colour::Main, "loss"), Swatch::new(Colour::Faint, "win")],
        ..Figure::default()
    })
}

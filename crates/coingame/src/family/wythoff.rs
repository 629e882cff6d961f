//! Wythoff's game (1907). The losing pairs are (⌊kφ⌋, ⌊kφ⌋ + k) for k = 0, 1, ..., where φ is the
//! golden ratio. Each number is in exactly one of them, and so is each difference.

use crate::Pile;
use crate::turn::{Move, Shape};
use dashu_int::{UBig, ops::SquareRoot};

/// ⌊kφ⌋, exactly: kφ is half of k + √(5k²).
fn lower(k: &UBig) -> UBig {
    (k + (k.sqr() * 5u8).sqrt()) / 2u8
}

/// The pile that loses beside `pile`.
fn partner(pile: &UBig) -> UBig {
    // ⌊pile/φ⌋, as 1/φ is φ - 1.
    let below = lower(pile) - pile;
    let k = &below + 1u8;
    if lower(&k) == *pile { pile + k } else { below }
}

/// The one pile that loses beside `pile` in Wythoff's game.
pub fn losing_partner(pile: &Pile) -> Pile {
    Pile(partner(&pile.0))
}

/// For two piles under normal play.
pub(crate) fn winning_queen_moves(piles: &[Pile]) -> Vec<Move> {
    let (a, b) = (&piles[0].0, &piles[1].0);
    let (small, large) = (a.min(b), a.max(b));
    let aims = [
        (0, a, partner(b), Shape::Take),
        (1, b, partner(a), Shape::Take),
        (0, small, lower(&(large - small)), Shape::Both),
    ];
    let reachable = aims.into_iter().filter(|(_, pile, aim, _)| aim < *pile);
    reachable
        .map(|(index, pile, aim, shape)| Move::shaped(piles, index, Pile(pile - aim), shape))
        .collect()
}

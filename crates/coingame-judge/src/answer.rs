//! From a problem's input to its exact output.

use crate::case::{Case, Test};
use crate::error::Result;
use crate::input::Text;
use crate::positions::Positions;
use crate::problem::{Answers, Problem, Repeat};
use crate::{list, strict};
use coingame::internal::Room;
use coingame::{Ending, Limits, Method, Outcome, Pile, Sequence};
use std::io::{self, Write};

/// In a game with a formula, cases are collected only until they fill this many bytes, which fit the cache.
const SMALL_BATCH: u64 = 1 << 19;

/// The output, at a byte an answer, held back until the whole input is known to be valid.
pub struct Verdicts<'a> {
    problem: &'a Problem,
    limits: &'a Limits,
    marks: Vec<Mark>,
    room: Room,
    /// Positions are collected until they fill this many bytes, and are then solved in one pass.
    batch: u64,
}

#[derive(Clone, Copy)]
enum Mark {
    Win,
    Loss,
    Break,
}

impl Mark {
    fn of(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

impl Problem {
    /// The budget of `limits` holds for each case, or for each batch of those that share a game.
    pub fn answer<'a>(&'a self, mut text: Text, limits: &'a Limits) -> Result<Verdicts<'a>> {
        let room = text.room("the list of answers");
        let mut verdicts =
            Verdicts { problem: self, limits, marks: Vec::new(), room, batch: self.batch(limits)? };
        let has_one_game = !self.names_moves() && self.answers != Answers::EveryPile;
        let adder = if has_one_game { self.game(&[])?.adder() } else { None };
        let mut waiting = Positions::new(text.room("a case this large"), adder);
        if self.repeat != Repeat::List {
            strict::read(self, &mut text, &mut waiting, |moves, waiting| {
                verdicts.add(moves, waiting)
            })?;
        } else if self.is_coin_game() {
            list::read_cases(&mut text, |[n, x, y]| {
                verdicts.add_coin_game(n, [x.to_move()?, y.to_move()?])
            })?;
        } else {
            list::read_piles(&mut text, |pile| {
                waiting.push(pile)?;
                waiting.close()?;
                verdicts.add(&[], &mut waiting)
            })?;
        }
        if waiting.bytes() > 0 {
            verdicts.solve(&[], &mut waiting)?;
        }
        Ok(verdicts)
    }

    fn batch(&self, limits: &Limits) -> Result<u64> {
        if self.names_moves() {
            return Ok(0);
        }
        // Without a formula each batch runs the sieve from pile 0, so the batch is as large as the memory
        // allows.
        let has_rule =
            self.game(&[])?.with_method(Method::Formula).cycle_method(Sequence::Outcome).is_ok();
        Ok(if has_rule { SMALL_BATCH } else { SMALL_BATCH.max(limits.max_memory() / 4) })
    }

    /// The output for a generated `input`.
    pub fn expected(&self, input: &str, limits: &Limits) -> Result<String> {
        let mut output = Vec::new();
        let verdicts =
            self.answer(Text::clean(input.as_bytes(), "a generated test", limits), limits)?;
        // Writing to a vector cannot fail.
        let _ = verdicts.write(&mut output);
        Ok(String::from_utf8_lossy(&output).into())
    }

    pub fn sample_test(&self) -> Option<Test> {
        let (mut test, input) = (Vec::new(), self.sample.replace('/', "\n"));
        let small = |piles: &[Pile]| piles.iter().filter_map(Pile::to_u64).collect();
        let keep = |moves: &[u64], positions: &mut Positions| {
            test.push(Case {
                moves: moves.to_vec(),
                positions: positions.each().map(small).collect(),
            });
            positions.clear();
            Ok(())
        };
        let text = &mut Text::clean(input.as_bytes(), "the sample", &Limits::default());
        let positions = &mut Positions::new(text.room("the sample"), None);
        strict::read(self, text, positions, keep).ok().map(|()| test)
    }
}

impl Verdicts<'_> {
    #[inline]
    fn add_coin_game(&mut self, pile: &Pile, [x, y]: [u64; 2]) -> Result<()> {
        let wins = match pile.to_u64() {
            Some(n) if self.problem.ending == Ending::Normal => {
                coingame::first_player_wins(n, x, y)?
            }
            // The coin game has a formula, so no limit applies.
            _ => self.problem.game(&[x, y])?.outcomes(&[std::slice::from_ref(pile)])?[0].is_win(),
        };
        Ok(self.room.push(&mut self.marks, Mark::of(wins))?)
    }

    /// Takes a case, whose positions are the last of `waiting`.
    #[inline(always)]
    fn add(&mut self, moves: &[u64], waiting: &mut Positions) -> Result<()> {
        if waiting.bytes() < self.batch { Ok(()) } else { self.solve(moves, waiting) }
    }

    fn solve(&mut self, moves: &[u64], positions: &mut Positions) -> Result<()> {
        let game = self.problem.game(moves)?.with_limits(self.limits.clone());
        if self.problem.answers != Answers::EveryPile {
            let outcomes = match positions.solved() {
                Some(solved) => solved.to_vec(),
                None => game.outcomes(&positions.each().collect::<Vec<_>>())?,
            };
            self.room.make_room(&mut self.marks, outcomes.len())?;
            self.marks.extend(outcomes.into_iter().map(Outcome::is_win).map(Mark::of));
        } else if let Some(last) = positions.each().flatten().next().filter(|last| !last.is_zero())
        {
            self.room.expect(last.to_f64() as u128)?;
            self.room.make_room(&mut self.marks, (last.to_f64() as usize).saturating_add(1))?;
            for chunk in game.table(Sequence::Outcome, &1.into(), last)?.within_one_budget() {
                let (chunk, start) = (chunk?, self.marks.len());
                self.marks.resize(start + chunk.offsets().len(), Mark::Win);
                chunk.losing().for_each(|offset| self.marks[start + offset] = Mark::Loss);
            }
        }
        if self.problem.answers != Answers::LineEach {
            self.room.push(&mut self.marks, Mark::Break)?;
        }
        positions.clear();
        Ok(())
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let end = if self.problem.answers == Answers::LineEach { "\n" } else { "" };
        let [win, loss] = self.problem.words.each_ref().map(|word| format!("{word}{end}"));
        let texts = [win.as_bytes(), loss.as_bytes(), b"\n"];
        if let [&[win], &[loss], _] = texts {
            let letters = |marks: &[Mark]| {
                marks.iter().map(|&mark| [win, loss, b'\n'][mark as usize]).collect::<Vec<_>>()
            };
            return self.marks.chunks(1 << 16).try_for_each(|marks| out.write_all(&letters(marks)));
        }
        self.marks.iter().try_for_each(|&mark| out.write_all(texts[mark as usize]))
    }
}

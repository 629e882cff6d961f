//! From a problem's input to its exact output.

use super::case::{Case, Test};
use super::list;
use super::problem::{Answers, Base, Problem, Repeat};
use super::strict::{self, Positions};
use crate::failure::Failure;
use crate::input::Text;
use anyhow::Result;
use coingame::{Ending, Limits, Outcome, Pile, Sequence};
use std::io::{self, Write};

/// Cases with a rule wait only until they have this many positions, which then still fit the cache.
const BATCH: usize = 1 << 12;

/// The output, at a byte an answer, held back until the whole input is known to be valid.
pub struct Verdicts<'a> {
    problem: &'a Problem,
    limits: &'a Limits,
    marks: Vec<Mark>,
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
    pub fn answer<'a>(&'a self, text: Text, limits: &'a Limits) -> Result<Verdicts<'a>> {
        let mut verdicts = Verdicts { problem: self, limits, marks: Vec::new() };
        let mut waiting = Positions::default();
        if self.repeat != Repeat::List {
            strict::read(self, text, &mut waiting, |moves, waiting| verdicts.add(moves, waiting))?;
        } else if self.is_coin_game() {
            list::read(text, list::COIN_GAME, |case| {
                verdicts.add_coin_game(&case[0], [case[1].to_move()?, case[2].to_move()?])
            })?;
        } else {
            list::read(text, list::PILE_ALONE, |case| {
                waiting.piles.extend_from_slice(case);
                waiting.close();
                verdicts.add(&[], &mut waiting)
            })?;
        }
        if waiting.len() > 0 {
            verdicts.solve(&[], &mut waiting)?;
        }
        Ok(verdicts)
    }

    /// The output for a generated `input`.
    pub fn expected(&self, input: &str) -> Result<String> {
        let mut output = Vec::new();
        let text = Text::new(io::Cursor::new(input.to_owned()), "a generated test")?;
        self.answer(text, &Limits::default())?.write(&mut output)?;
        Ok(String::from_utf8(output)?)
    }

    pub fn sample_test(&self) -> Option<Test> {
        let mut test = Vec::new();
        let small = |piles: &[Pile]| piles.iter().filter_map(Pile::to_u64).collect();
        let text = Text::new(io::Cursor::new(self.sample.replace('/', "\n")), "the sample").ok()?;
        let keep = |moves: &[u64], positions: &mut Positions| {
            test.push(Case {
                moves: moves.to_vec(),
                positions: positions.each().map(small).collect(),
            });
            positions.clear();
            Ok(())
        };
        strict::read(self, text, &mut Positions::default(), keep).ok().map(|()| test)
    }
}

impl Verdicts<'_> {
    #[inline]
    fn add_coin_game(&mut self, pile: &Pile, [x, y]: [u64; 2]) -> Result<()> {
        let wins = match pile.to_u64().filter(|_| self.problem.ending == Ending::Normal) {
            Some(n) => coingame::first_player_wins(n, x, y)?,
            None => {
                self.problem.game(&[x, y])?.outcomes(&[std::slice::from_ref(pile)])?[0].is_win()
            }
        };
        self.marks.push(Mark::of(wins));
        Ok(())
    }

    /// Takes a case, whose positions are the last of `waiting`. Cases that name no moves share their
    /// game, so they wait to be solved in one pass.
    #[inline]
    fn add(&mut self, moves: &[u64], waiting: &mut Positions) -> Result<()> {
        let shared = *self.problem.limits.moves.end() == 0;
        let is_full = waiting.len() >= BATCH && !matches!(self.problem.moves, Base::Only(_));
        if shared && !is_full { Ok(()) } else { self.solve(moves, waiting) }
    }

    fn solve(&mut self, moves: &[u64], positions: &mut Positions) -> Result<()> {
        let game = self.problem.game(moves)?.with_limits(self.limits.clone());
        if self.problem.answers != Answers::EveryPile {
            let outcomes = game.outcomes(&positions.each().collect::<Vec<_>>())?;
            self.marks.extend(outcomes.into_iter().map(Outcome::is_win).map(Mark::of));
        } else if let Some(last) = positions.piles.first().filter(|last| !last.is_zero()) {
            if *last > (self.limits.max_memory() / 2).into() {
                return Err(Failure::Limit(format!(
                    "{last:#} answers do not fit --max-memory; `coingame table` streams any number"
                ))
                .into());
            }
            for chunk in game.table(Sequence::Outcome, &1.into(), last)? {
                let (chunk, start) = (chunk?, self.marks.len());
                self.marks.resize(start + chunk.offsets().len(), Mark::Win);
                chunk.losing().for_each(|offset| self.marks[start + offset] = Mark::Loss);
            }
        }
        if self.problem.answers != Answers::LineEach {
            self.marks.push(Mark::Break);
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

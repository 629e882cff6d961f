//! From a problem's input to its exact output.

use super::case::{Case, Test};
use super::problem::{Answers, Problem, Repeat};
use super::{list, strict};
use crate::failure::Failure;
use crate::input::Text;
use anyhow::Result;
use coingame::{Ending, Game, Limits, Outcome, Pile, Sequence};
use std::io::{self, Write};

/// Cases of one game wait until they have this many positions, and are then solved in one pass.
const BATCH: usize = 1 << 12;

/// The output, at a byte an answer, held back until the whole input is known to be valid.
pub struct Verdicts<'a> {
    problem: &'a Problem,
    limits: &'a Limits,
    marks: Vec<Mark>,
    /// The moves that the waiting cases name, their game, and their positions.
    waiting: Option<(Vec<u64>, Game)>,
    positions: Vec<Vec<Pile>>,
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
        let mut verdicts = Verdicts {
            problem: self,
            limits,
            marks: Vec::new(),
            waiting: None,
            positions: Vec::new(),
        };
        if self.repeat != Repeat::List {
            strict::read(self, text, |case| verdicts.add(case))?;
        } else if self.is_coin_game() {
            list::read(text, list::COIN_GAME, |case| {
                verdicts.add_coin_game(&case[0], [case[1].to_move()?, case[2].to_move()?])
            })?;
        } else {
            list::read(text, list::PILE_ALONE, |case| {
                verdicts.add(&mut Case { moves: Vec::new(), positions: vec![case.to_vec()] })
            })?;
        }
        verdicts.solve_waiting()?;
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
        let small = |piles: &Vec<Pile>| piles.iter().filter_map(Pile::to_u64).collect();
        let text = Text::new(io::Cursor::new(self.sample.replace('/', "\n")), "the sample").ok()?;
        let keep = |case: &mut Case<Pile>| {
            test.push(Case {
                moves: case.moves.clone(),
                positions: case.positions.iter().map(small).collect(),
            });
            Ok(())
        };
        strict::read(self, text, keep).ok().map(|()| test)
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

    fn add(&mut self, case: &mut Case<Pile>) -> Result<()> {
        if self.waiting.as_ref().is_none_or(|(moves, _)| *moves != case.moves) {
            self.solve_waiting()?;
            self.waiting = Some((
                case.moves.clone(),
                self.problem.game(&case.moves)?.with_limits(self.limits.clone()),
            ));
        }
        self.positions.append(&mut case.positions);
        let has_rule = !matches!(self.problem.moves, super::problem::Base::Only(_));
        if self.problem.answers != Answers::LineEach {
            self.solve_waiting()?;
            self.marks.push(Mark::Break);
        } else if has_rule && self.positions.len() >= BATCH {
            self.solve_waiting()?;
        }
        Ok(())
    }

    fn solve_waiting(&mut self) -> Result<()> {
        let Some((_, game)) = self.waiting.as_ref().filter(|_| !self.positions.is_empty()) else {
            return Ok(());
        };
        if self.problem.answers != Answers::EveryPile {
            self.marks.extend(
                game.outcomes(&self.positions)?.into_iter().map(Outcome::is_win).map(Mark::of),
            );
        } else if let Some(last) = self.positions[0].first().filter(|last| !last.is_zero()) {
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
        self.positions.clear();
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

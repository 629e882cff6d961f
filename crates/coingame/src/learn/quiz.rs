//! Practice questions.

use crate::{Error, Game, Move, Pile, Result, Solution};
use oorandom::Rand64;

/// Endless questions on small coin games, the same for the same seed. They ask in turn who wins,
/// with which move, and why one move to a losing pile is enough. Each takes O(1).
///
/// ```
/// let question = coingame::Quiz::new(7).question()?;
/// assert_ne!(question.is_right("A")?, question.is_right("B")?);
/// # Ok::<(), coingame::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quiz {
    random: Rand64,
    asked: u64,
}

/// One question of a [`Quiz`].
#[derive(Clone, Debug)]
pub struct Question {
    game: Game,
    pile: Pile,
    solution: Solution,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Winner,
    Move,
    Reason { choices: Vec<String>, right: usize },
}

impl Quiz {
    /// The questions of `seed`.
    pub fn new(seed: u64) -> Self {
        Self { random: Rand64::new(seed.into()), asked: 0 }
    }

    /// The next question.
    ///
    /// # Errors
    /// As for [`Game::solve`], whose limits these small games are far from.
    pub fn question(&mut self) -> Result<Question> {
        let turn = self.asked % 3;
        self.asked += 1;
        // Wins are commoner than losses, so the answer is drawn first.
        let wins = turn > 0 || self.random.rand_range(0..2) == 0;
        loop {
            let x = self.random.rand_range(2..6);
            let y = x + self.random.rand_range(1..5);
            let (game, pile) = (Game::coin(x, y)?, Pile::from(y + self.random.rand_range(1..12)));
            let piles = [pile.clone()];
            let solution = game.solve(&piles)?;
            let bad =
                game.legal_moves(&piles).find(|option| !solution.winning_moves().contains(option));
            let kind = match (turn, solution.winning_moves(), bad) {
                _ if solution.outcome().is_win() != wins => continue,
                (0, ..) => Kind::Winner,
                (1, _, Some(_)) => Kind::Move,
                (2, [good], Some(bad)) => self.reasons(good, &bad),
                _ => continue,
            };
            return Ok(Question { game, pile, solution, kind });
        }
    }

    fn reasons(&mut self, good: &Move, bad: &Move) -> Kind {
        let claim = |option: &Move, outcome| {
            format!(
                "Taking {} leaves {}, a {outcome} pile, and one such move is enough.",
                option.take(),
                option.leaves()
            )
        };
        let mut choices = vec![
            claim(good, "losing"),
            claim(bad, "winning"),
            "Every move leaves a losing pile.".into(),
        ];
        let right = self.random.rand_range(0..3) as usize;
        choices.rotate_right(right);
        Kind::Reason { choices, right }
    }
}

impl Question {
    /// The game that it is about.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The pile that it is about. [`Game::explain`] gives the proof of the answer.
    pub fn pile(&self) -> &Pile {
        &self.pile
    }

    /// The question itself.
    pub fn prompt(&self) -> &'static str {
        match self.kind {
            Kind::Winner => "Who wins, A or B?",
            Kind::Move => "A wins. How many coins should A take?",
            Kind::Reason { .. } => "A wins. Why?",
        }
    }

    /// The statements to choose from by their number, counting from 1. Most questions have none.
    pub fn choices(&self) -> &[String] {
        match &self.kind {
            Kind::Reason { choices, .. } => choices,
            _ => &[],
        }
    }

    /// Whether `answer` is right.
    ///
    /// # Errors
    /// If it is not an answer to this question at all.
    pub fn is_right(&self, answer: &str) -> Result<bool> {
        let answer = answer.trim();
        let number = answer.parse::<Pile>().ok();
        match (&self.kind, number) {
            (Kind::Winner, _) if matches!(answer, "A" | "a" | "B" | "b") => {
                Ok(answer.eq_ignore_ascii_case(&self.solution.winner().to_string()))
            }
            (Kind::Winner, _) => Err(Error::about(answer, "is no player; type A or B")),
            (Kind::Move, Some(take)) if self.game.moves().allows(&self.pile, &take) => {
                Ok(self.solution.winning_moves().iter().any(|winning| *winning.take() == take))
            }
            (Kind::Move, _) => {
                Err(Error::about(answer, &format!("is no move; type one of {}", self.game.moves())))
            }
            (Kind::Reason { right, .. }, Some(choice))
                if matches!(choice.to_u64(), Some(1..=3)) =>
            {
                Ok(choice == *right as u64 + 1)
            }
            (Kind::Reason { .. }, _) => Err(Error::about(answer, "is no choice; type 1, 2 or 3")),
        }
    }

    /// The right answer, in a sentence or two.
    pub fn answer(&self) -> String {
        match &self.kind {
            Kind::Winner => format!("{} wins.", self.solution.winner()),
            Kind::Move => {
                let takes: Vec<_> = self
                    .solution
                    .winning_moves()
                    .iter()
                    .map(|winning| winning.take().to_string())
                    .collect();
                format!("A should take {}.", takes.join(" or "))
            }
            Kind::Reason { right, .. } => {
                format!("It is {}. A chooses the move, so the other moves never happen.", right + 1)
            }
        }
    }
}

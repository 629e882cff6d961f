//! A guess at the pattern of a game, called one.

use crate::text::{Text, strong};
use crate::{Answer, json, spans, words};
use coingame::{Game, Grundy, Guess, Outcome, Pile, Result, Sequence};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct Guessed {
    game: Game,
    sequence: Sequence,
    guess: Guess,
    /// The pile that was asked about, and what the pattern gives for it.
    applied: Option<(Pile, Grundy)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GuessedJson {
    #[serde(flatten)]
    pub rules: json::Rules,
    pub sequence: String,
    pub found: bool,
    pub proved: bool,
    /// The last pile that was listed; null for a proof, which holds for all.
    pub checked_to: Option<String>,
    /// The pattern, and how far it is known to hold.
    pub text: String,
    pub formula: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy: Option<String>,
}

impl Guessed {
    /// From the piles up to `last`, if that is given, and applied to the pile `at`, if that is.
    pub fn new(
        game: Game,
        sequence: Sequence,
        last: Option<u64>,
        at: Option<Pile>,
    ) -> Result<Self> {
        let guess = game.guess(sequence, last)?;
        let value = at.as_ref().map(|pile| guess.at(pile)).transpose()?.flatten();
        Ok(Self { game, sequence, guess, applied: at.zip(value) })
    }

    pub fn guess(&self) -> &Guess {
        &self.guess
    }

    /// What the pattern gives for the pile that was asked about: one of the two, by the sequence.
    pub fn applied(&self) -> (Option<Outcome>, Option<&Grundy>) {
        match self.applied.as_ref().map(|(_, value)| value) {
            value if self.sequence == Sequence::Grundy => (None, value),
            value => {
                (value.map(|it| if it.is_zero() { Outcome::Loss } else { Outcome::Win }), None)
            }
        }
    }

    /// Without the game and the pile.
    pub fn pattern(&self) -> Text {
        let (text, last) = (Text::default(), self.guess.checked_to().unwrap_or(0));
        match (self.guess.proof(), self.guess.formula()) {
            (Some(_), Some(formula)) => text.line(spans![strong("Proved for all piles: "), formula, "."]),
            (Some(cycle), None) => text.line(spans![
                strong("Proved for all piles: "),
                format!("preperiod {}, period {}, which is too long to write out.", cycle.preperiod(), cycle.period())
            ]),
            (None, Some(formula)) => text
                .line(spans![strong("A guess: "), formula, "."])
                .line(spans![format!("It holds for all piles up to {last}; not proved.")]),
            (None, None) => text.paragraph(spans![
                strong("No pattern fits"),
                format!(" the piles up to {last}. "),
                match self.sequence {
                    Sequence::Grundy => "Tried: a period, a period with a step, and values that follow from the last digit.",
                    _ => "Tried: a period, outcomes that follow from the last digit, and a recurrence of the losing piles.",
                }
            ]),
        }
    }
}

impl Answer for Guessed {
    type Json = GuessedJson;

    fn text(&self) -> Text {
        let subject = match self.sequence {
            Sequence::Grundy => format!("Grundy values{}", words::of_normal_play(&self.game)),
            _ => "outcomes".into(),
        };
        let text =
            Text::of(format!("{}: the {subject}.", words::title(&self.game))).and(self.pattern().0);
        let Some((pile, value)) = &self.applied else { return text };
        let basis = if self.guess.proof().is_some() { "So" } else { "By this guess," };
        text.line(spans![match self.applied().0 {
            Some(outcome) => format!("{basis} pile {pile:#} is a {outcome}."),
            None => format!("{basis} G({pile:#}) = {value}."),
        }])
    }

    fn json(&self) -> GuessedJson {
        let (outcome, grundy) = self.applied();
        GuessedJson {
            rules: json::Rules::of(&self.game),
            sequence: self.sequence.to_string(),
            found: self.guess.is_found(),
            proved: self.guess.proof().is_some(),
            checked_to: self.guess.checked_to().map(|pile| pile.to_string()),
            text: self.pattern().plain().replace('\n', " "),
            formula: self.guess.formula(),
            outcome: outcome.map(Outcome::name),
            grundy: grundy.map(Grundy::to_string),
        }
    }
}

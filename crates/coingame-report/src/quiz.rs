//! The words around the questions of a quiz.

use crate::explain::Explained;
use crate::text::{Block, Text, strong};
use crate::{moves, spans, words};
use coingame::{Game, Question, Result};
use serde::Serialize;

pub const PROMPT: &str = "Your answer: ";
const RULES: &str = "A moves first, and the last coin wins.";

pub fn opening(seed: u64, game: Option<&Game>) -> Text {
    Text::default()
        .paragraph(spans![format!("Quiz {seed}. {RULES} Type quit to stop.")])
        .and(game.and_then(moves::rules).map(|it| Block::Paragraph(spans![it])))
}

/// Question `number`, counting from 1, with its choices.
pub fn ask(number: u64, question: &Question) -> Text {
    let heading = words::heading(question.game(), question.piles());
    let choices = (1..).zip(question.choices());
    Text::default()
        .paragraph(spans![
            strong(format!("Question {number}.")),
            format!(" {heading} {}", question.prompt())
        ])
        .and(choices.map(|(number, choice)| Block::Item(spans![format!("{number}) {choice}")])))
}

/// Whether the answer was right, the right one, and its proof.
pub fn mark(question: &Question, was_right: bool) -> Result<Text> {
    let proof = Explained::new(question.game().clone(), question.piles().into())?;
    let verdict = if was_right { "Right. " } else { "No. " };
    if question.asks_for_winner() {
        return Ok(proof.argument(spans![verdict]));
    }
    let answer = Text::default().paragraph(spans![verdict, question.answer()]);
    Ok(answer.and(proof.argument(spans!["The proof: "]).0))
}

pub fn score(right: u64, answered: u64) -> Text {
    Text::of(format!("You got {right} of {answered} right."))
}

/// A quiz whose questions are all shown at once.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sheet {
    pub rules: &'static str,
    pub cards: Vec<Card>,
    /// Once there is an answer.
    pub score: Option<Text>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Card {
    pub question: String,
    /// What can be answered, and the words for it.
    pub choices: Vec<(String, String)>,
    /// Whether the answer was right, and why.
    pub mark: Option<(bool, Text)>,
    pub key: String,
}

impl Card {
    /// What is no `answer` to this question counts as none.
    pub fn new(question: &Question, answer: Option<&str>) -> Result<Self> {
        let piles = question.piles();
        let choices = match question.choices() {
            [] if question.asks_for_winner() => ["A", "B"].map(|it| (it.into(), it.into())).into(),
            [] => {
                let takes = question.game().legal_moves(piles).map(|it| it.take().to_string());
                takes.map(|take| (take.clone(), take)).collect()
            }
            all => (1u8..).zip(all).map(|(n, it)| (n.to_string(), format!("{n}) {it}"))).collect(),
        };
        let was_right = answer.and_then(|answer| question.is_right(answer).ok());
        Ok(Self {
            question: format!("{} {}", words::heading(question.game(), piles), question.prompt()),
            choices,
            mark: was_right
                .map(|right| mark(question, right).map(|why| (right, why)))
                .transpose()?,
            key: question.answer(),
        })
    }
}

impl From<Vec<Card>> for Sheet {
    fn from(cards: Vec<Card>) -> Self {
        let marks = || cards.iter().filter_map(|card| Some(card.mark.as_ref()?.0));
        let (right, answered) = (marks().filter(|&right| right).count(), marks().count());
        let score = (answered > 0).then(|| score(right as u64, answered as u64));
        Self { rules: RULES, cards, score }
    }
}

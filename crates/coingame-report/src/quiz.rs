//! The words around the questions of a quiz.

use crate::explain::Explained;
use crate::text::{Block, Text, strong};
use crate::{spans, words};
use coingame::{Question, Result};

pub const PROMPT: &str = "Your answer: ";

pub fn opening(seed: u64) -> Text {
    let rules = "A moves first, and the last coin wins. Type quit to stop.";
    Text::default().paragraph(spans![format!("Quiz {seed}. {rules}")])
}

/// Question `number`, counting from 1, with its choices.
pub fn ask(number: u64, question: &Question) -> Text {
    let heading = words::heading(question.game(), std::slice::from_ref(question.pile()));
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
    let proof = Explained::new(question.game().clone(), vec![question.pile().clone()])?;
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

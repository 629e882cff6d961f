//! `coingame quiz`.

use super::{explain, prompt};
use crate::options;
use crate::output::say;
use crate::wording::{self, BOLD};
use anyhow::Result;
use coingame::{Question, Quiz};
use std::hash::{BuildHasher, RandomState};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  coingame quiz --seed 7 --questions 3")]
pub struct Args {
    /// The same seed gives the same questions [default: a new one]
    #[arg(long, value_parser = options::whole)]
    seed: Option<u64>,
    /// How many questions to ask
    #[arg(long, value_name = "N", default_value = "6", value_parser = options::positive)]
    questions: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 100_000);
    say(format!("Quiz {seed}. A moves first, and the last coin wins. Type quit to stop."))?;
    let (mut quiz, mut answered, mut score) = (Quiz::new(seed), 0, 0);
    while answered < args.questions {
        let question = quiz.question()?;
        let (game, piles) = (question.game(), [question.pile().clone()]);
        say(format!(
            "\n{BOLD}Question {}.{BOLD:#} {} {}",
            answered + 1,
            wording::heading(game, &piles),
            question.prompt()
        ))?;
        for (number, choice) in (1..).zip(question.choices()) {
            say(format!("  {number}) {choice}"))?;
        }
        let Some(right) = answer(&question)? else { break };
        answered += 1;
        score += u64::from(right);
        let proof = explain::argument(game, &piles, &game.explain(&piles)?);
        let verdict = if right { "Right." } else { "No." };
        // The proof opens with the winner, so an answer that says no more is left out.
        let answer = Some(question.answer()).filter(|answer| !answer.ends_with(" wins."));
        say(format!(
            "{verdict}{} {proof}",
            answer.map(|answer| format!(" {answer}\nThe proof:")).unwrap_or_default()
        ))?;
    }
    say(format!("\nYou got {score} of {answered} right."))
}

fn answer(question: &Question) -> Result<Option<bool>> {
    while let Some(answer) = prompt::ask("Your answer: ")? {
        match question.is_right(&answer) {
            Ok(right) => return Ok(Some(right)),
            Err(error) => prompt::object(&error)?,
        }
    }
    Ok(None)
}

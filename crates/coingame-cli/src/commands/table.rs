//! `coingame table`.

use crate::options::{self, Range, Rules, Work};
use crate::output::{self, Stream};
use crate::{progress, wording};
use anyhow::Result;
use coingame::{Chunk, Game};
use std::io::{self, IsTerminal, Write};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame table --moves 1,3,4 --to 20 --grundy
  coingame table --moves squares --to 1e6 --losing --format bfile
  coingame table --moves 2,5,7 --from 10^100 --to 10^100+30 --format csv")]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    range: Range,
    /// Add the Grundy value of each pile
    #[arg(long)]
    grundy: bool,
    /// List only the losing piles
    #[arg(long, conflicts_with = "grundy")]
    losing: bool,
    /// The form of the rows
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Form,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    work: Work,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Form {
    /// Aligned columns
    Text,
    /// With a header
    Csv,
    /// One object a line
    Json,
    /// The OEIS form `index value`: 1 for a win and 0 for a loss, the Grundy value, or the losing pile
    Bfile,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.work.on(args.rules.read()?);
    let mut table = game.table(options::sequence(args.grundy), &args.range.from, &args.range.to)?;
    let form = if args.json { Form::Json } else { args.format };
    let mut rows = Rows { args, form, width: args.range.to.to_string().len().max(4), written: 0 };
    // Whatever can fail does so on the way to the first pile, before anything is printed.
    let mut next = table.next().transpose()?;
    let shares_the_screen = io::stdout().is_terminal();
    progress::clear();
    output::stream(|out| {
        rows.header(&game, out)?;
        while let Some(chunk) = next {
            if shares_the_screen {
                progress::clear();
            }
            if args.losing {
                chunk.losing().try_for_each(|offset| rows.losing(&chunk, offset, out))?;
                table.skip_wins()?;
            } else {
                chunk.offsets().try_for_each(|offset| rows.row(&chunk, offset, out))?;
            }
            if shares_the_screen {
                out.flush()?;
            } else {
                progress::rows(&chunk.pile(0), &args.range);
            }
            next = table.next().transpose()?;
        }
        Ok(())
    })
}

struct Rows<'a> {
    args: &'a Args,
    form: Form,
    /// Of the column of piles in text.
    width: usize,
    written: u64,
}

impl Rows<'_> {
    fn header(&self, game: &Game, out: &mut Stream) -> io::Result<()> {
        let columns = &["pile", "outcome", "grundy"]
            [..2 + usize::from(self.args.grundy) - usize::from(self.args.losing)];
        match self.form {
            Form::Text => {
                let kind = if self.args.losing { ": the losing piles" } else { "" };
                writeln!(
                    out,
                    "{}{kind}.\n{}{}",
                    wording::title(game),
                    " ".repeat(self.width - 4),
                    columns.join("  ")
                )
            }
            Form::Csv => writeln!(out, "{}", columns.join(",")),
            Form::Json | Form::Bfile => Ok(()),
        }
    }

    /// Everything up to the pile's last digit.
    fn start(&self, chunk: &Chunk, offset: usize, out: &mut Stream) -> io::Result<()> {
        let (pile, mut small) = (chunk.pile(offset), itoa::Buffer::new());
        let large = pile.to_u64().is_none().then(|| pile.to_string());
        let digits = large.as_deref().unwrap_or_else(|| small.format(pile.to_u64().unwrap_or(0)));
        match self.form {
            Form::Text => (digits.len()..self.width).try_for_each(|_| out.write_all(b" "))?,
            Form::Json => out.write_all(br#"{"pile":""#)?,
            Form::Csv | Form::Bfile => {}
        }
        out.write_all(digits.as_bytes())
    }

    fn losing(&mut self, chunk: &Chunk, offset: usize, out: &mut Stream) -> io::Result<()> {
        if self.form == Form::Bfile {
            write!(out, "{} ", self.written)?;
            self.written += 1;
        }
        self.start(chunk, offset, out)?;
        self.end(out)
    }

    fn row(&self, chunk: &Chunk, offset: usize, out: &mut Stream) -> io::Result<()> {
        self.start(chunk, offset, out)?;
        let (outcome, grundy) = (chunk.outcome(offset), chunk.grundy(offset));
        let [before, name, after] = match self.form {
            Form::Text => ["  ", outcome.name(), &"      "[outcome.name().len() - 3..]],
            Form::Csv => [",", outcome.name(), ","],
            Form::Json => [r#"","outcome":""#, outcome.name(), r#"","grundy":""#],
            Form::Bfile if grundy.is_some() => ["", "", " "],
            Form::Bfile => [" ", if outcome.is_win() { "1" } else { "0" }, ""],
        };
        out.write_all(before.as_bytes())?;
        out.write_all(name.as_bytes())?;
        if let Some(grundy) = grundy {
            write!(out, "{after}{grundy}")?;
        }
        self.end(out)
    }

    fn end(&self, out: &mut Stream) -> io::Result<()> {
        out.write_all(if self.form == Form::Json { b"\"}\n" } else { b"\n" })
    }
}

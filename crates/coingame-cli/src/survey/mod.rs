//! `coingame survey`.

mod board;
mod durable;
pub mod merge;
mod plan;
mod record;
mod runner;
mod shard;
mod source;

pub use plan::Facts;

use crate::failure::bad_input;
use crate::options::{self, Bounds};
use crate::output;
use crate::plot::{HeatMap, Picture};
use anyhow::Result;
use coingame::Method;
use coingame::survey::{Family, Survey};
use plan::{By, Form, Plan};
use source::Source;
use std::io::{BufRead, BufReader};
use std::{fs::File, path::PathBuf};

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("family").required(true).args(["moves", "all_sets", "sets"]),
    after_help = "\
Examples:
  coingame survey --moves 1,x,y --for x=2..50 --for y=x+1..50 --plot periods.png
  coingame survey --moves s,4s,12s+1,16s+1 --for s=1..26
  coingame survey --all-sets 26 --top 10 --out top.csv"
)]
pub struct Args {
    /// The moves of each game, linear in the variables, as in 1,x,2x+1
    #[arg(long, value_name = "MOVES", num_args = 1..)]
    moves: Vec<String>,
    /// A variable and its range, whose ends may use the variables before it
    #[arg(long = "for", value_name = "NAME=LOW..HIGH", requires = "moves", conflicts_with_all = ["all_sets", "sets"])]
    ranges: Vec<String>,
    /// Every set whose largest move is N
    #[arg(long, value_name = "N", value_parser = options::positive)]
    all_sets: Option<u64>,
    /// With --all-sets: only the sets of K moves
    #[arg(long, value_name = "K", requires = "all_sets", conflicts_with_all = ["moves", "sets"], value_parser = options::positive)]
    size: Option<u64>,
    /// A file with a set a line
    #[arg(long, value_name = "FILE")]
    sets: Option<PathBuf>,
    /// The cycles of the Grundy values, not of the outcomes
    #[arg(long)]
    grundy: bool,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
    /// Keep only the K longest games, after every unproved one
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
    /// The length that --top and --plot go by
    #[arg(long, default_value = "period")]
    by: By,
    /// The form of the rows
    #[arg(long, default_value = "csv", ignore_case = true)]
    format: Form,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Write to FILE and save progress in FILE.state; the same command then goes on where it stopped
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Do share I of N, for `coingame merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<shard::Shard>,
    /// How many threads to use; the output is the same for any [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Draw a family of two variables as a heat map, PNG or SVG
    #[arg(long, value_name = "FILE", conflicts_with_all = ["top", "shard"])]
    plot: Option<PathBuf>,
    /// Replace the picture if it exists
    #[arg(long, requires = "plot")]
    force: bool,
    #[command(flatten)]
    bounds: Bounds,
}

pub fn run(args: &Args) -> Result<()> {
    let (source, limits) = (args.source()?, args.bounds.silent().quick());
    let plan = Plan {
        family: source.name.clone(),
        variables: source.variables.clone(),
        games: source.games,
        grundy: args.grundy,
        misere: args.misere,
        budget: limits.budget(Method::Sieve),
        max_memory: limits.max_memory(),
        top: args.top,
        by: args.by,
        format: if args.json { Form::Json } else { args.format },
    };
    if args.plot.is_some() && (plan.variables.len() != 2 || args.plot == args.out) {
        return Err(bad_input!(
            "--plot draws a family of exactly two variables, into a file of its own; give two --for ranges"
        ));
    }
    let picture = args.plot.as_deref().map(|path| Picture::new(path, args.force)).transpose()?;
    let mut heat_map = picture.as_ref().map(|_| HeatMap::default());

    let mut record = record::Record::new(plan.clone(), args.shard);
    let file =
        args.out.as_deref().map(|path| durable::Durable::open(path, &mut record)).transpose()?;
    if record.finished {
        output::note("The survey is finished already.");
    } else {
        if record.done > 0 {
            output::note(&format!("Going on after {} games.", record.done));
        }
        let survey =
            Survey::new(options::sequence(args.grundy), options::ending(args.misere), limits);
        let threads = args.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        );
        runner::Runner { record, file, heat_map: heat_map.as_mut() }
            .run(source, &survey, threads)?;
    }

    let Some((picture, mut heat_map)) = picture.zip(heat_map) else { return Ok(()) };
    // A file also holds the rows of earlier runs.
    if let Some(path) = &args.out {
        for line in BufReader::new(File::open(path)?).lines() {
            plan.facts(&line?).inspect(|facts| heat_map.add(facts));
        }
    }
    let length = if args.by == By::Period { "period" } else { "preperiod" };
    let subject = if args.grundy {
        "Grundy"
    } else if args.misere {
        "Misère outcome"
    } else {
        "Outcome"
    };
    let title = format!("{subject} {length}s of the moves {}", args.moves.join(" "));
    picture.save(&heat_map.figure(title, &plan.variables, length))
}

impl Args {
    fn source(&self) -> Result<Source> {
        if let Some(path) = &self.sets {
            return Source::sets(path);
        }
        if let Some(largest) = self.all_sets {
            let name = format!(
                "--all-sets {largest}{}",
                self.size.map(|size| format!(" --size {size}")).unwrap_or_default()
            );
            // Without a top every game of a job becomes a row in memory.
            let longest_job = if self.top.is_some() && largest <= 64 { 1 << 20 } else { 1 << 13 };
            return Ok(Source::family(name, Family::all_sets(largest, self.size)?, longest_job));
        }
        let family = Family::linear(&self.moves.join(" "), &self.ranges)?;
        let is_column = |name: &&String| plan::COLUMNS.contains(&name.as_str()) || *name == "game";
        if let Some(name) = family.variables().iter().find(is_column) {
            return Err(bad_input!(
                "`{name}` is the name of a column; choose another for the variable"
            ));
        }
        let ranges: String =
            self.ranges.iter().map(|range| format!(" --for {}", range.replace(' ', ""))).collect();
        Ok(Source::family(format!("--moves {}{ranges}", self.moves.join(",")), family, 1 << 11))
    }
}

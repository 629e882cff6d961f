//! `coingame merge`.

use super::board::Board;
use super::plan::Plan;
use super::record::{Record, difference};
use super::shard::Shard;
use crate::failure::bad_input;
use crate::{output, wording};
use anyhow::{Context, Result};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::fs::File;
use std::io::{BufRead, BufReader, Lines, Read, Seek, SeekFrom, Take, Write};
use std::path::{Path, PathBuf};

/// A last line is looked for in this many bytes.
const TAIL: u64 = 1 << 20;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  coingame survey --all-sets 20 --top 5 --shard 1/2 --out part1.csv
  coingame survey --all-sets 20 --top 5 --shard 2/2 --out part2.csv
  coingame merge part1.csv part2.csv")]
pub struct Args {
    /// Every shard of one survey, in any order
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

struct Part<'a> {
    path: &'a Path,
    plan: Plan,
    shard: Shard,
    lines: Lines<BufReader<Take<File>>>,
    rows_read: u64,
}

pub fn run(args: &Args) -> Result<()> {
    allow_many_open_files();
    // A pattern such as part* also matches the states beside the shards.
    let is_state =
        |path: &Path| args.files.iter().any(|file| super::durable::state_path(file) == path);
    let parts = args.files.iter().filter(|path| !is_state(path)).map(|path| Part::open(path));
    let mut parts = complete(parts.collect::<Result<_>>()?)?;
    let plan = parts[0].plan.clone();
    let mut board = Board::new(plan.top.unwrap_or(0));
    output::stream(|out| {
        plan.header().map_or(Ok(()), |header| writeln!(out, "{header}"))?;
        let mut heads = BinaryHeap::new();
        for (index, part) in parts.iter_mut().enumerate() {
            heads.extend(
                part.next_row(&mut board)?.map(|(game, line)| Reverse((game, index, line))),
            );
        }
        while let Some(Reverse((_, index, line))) = heads.pop() {
            writeln!(out, "{line}")?;
            heads.extend(
                parts[index].next_row(&mut board)?.map(|(game, line)| Reverse((game, index, line))),
            );
        }
        Ok(board.rows().try_for_each(|(_, line)| writeln!(out, "{line}"))?)
    })
}

/// Checks that `parts` are the shards of one survey, each once.
fn complete(parts: Vec<Part>) -> Result<Vec<Part>> {
    let (first, mut seen) = (&parts[0], BTreeMap::new());
    for part in &parts {
        let (name, shard) = (part.path.display(), part.shard);
        let other_deal = (shard.of != first.shard.of)
            .then(|| format!("it is one of {} shards, not {}", shard.of, first.shard.of));
        if let Some(difference) = difference(&first.plan, &part.plan).or(other_deal) {
            return Err(bad_input!(
                "{name} is from another survey than {}: {difference}; leave one out",
                first.path.display()
            ));
        }
        if let Some(twin) = seen.insert(shard.number, part.path) {
            return Err(bad_input!(
                "shard {shard} is repeated, in {} and in {name}; give it once",
                twin.display()
            ));
        }
    }
    let of = first.shard.of;
    let missing =
        (1..=of).filter(|number| !seen.contains_key(number)).map(|number| Shard { number, of });
    match &missing.take(100_000).collect::<Vec<_>>()[..] {
        [] => Ok(parts),
        [one] => Err(bad_input!(
            "shard {one} is missing; run the survey with --shard {one}, and add its file"
        )),
        many => Err(bad_input!(
            "shards {} are missing; run them, and add their files",
            wording::list(many, "and")
        )),
    }
}

impl<'a> Part<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        let name = path.display();
        let unreadable = || format!("cannot read {name}");
        let mut file = File::open(path).with_context(unreadable)?;
        let len = file.metadata()?.len();
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(len.saturating_sub(TAIL)))
            .and_then(|_| file.read_to_end(&mut tail))
            .with_context(unreadable)?;
        let last = tail.split_inclusive(|&byte| byte == b'\n').next_back().unwrap_or_default();
        let record = Record::unseal(last)
            .with_context(|| name.to_string())?
            .filter(|record| record.finished);
        let Some((shard, record)) = record.and_then(|record| Some((record.shard?, record))) else {
            return Err(unfinished(path));
        };
        file.rewind()?;
        if record.bytes + last.len() as u64 != len || !record.matches(&file)? {
            return Err(bad_input!(
                "{name} is damaged, or was changed since the survey wrote it; run shard {shard} again"
            ));
        }
        file.rewind()?;
        let mut lines = BufReader::new(file.take(record.bytes)).lines();
        if record.survey.header().is_some() {
            lines.next();
        }
        Ok(Self { path, plan: record.survey, shard, lines, rows_read: 0 })
    }

    /// The next row to print in the order of games. Rows that compete for a top go to `board`.
    fn next_row(&mut self, board: &mut Board) -> Result<Option<(u64, String)>> {
        while let Some(line) = self.lines.next().transpose()? {
            self.rows_read += 1;
            if self.plan.top.is_none() {
                return Ok(Some((self.shard.game(self.rows_read - 1), line)));
            }
            let damaged = || {
                bad_input!(
                    "{} has a line that is no row; run shard {} again",
                    self.path.display(),
                    self.shard
                )
            };
            let (game, line) = self.plan.unnumbered(&line).ok_or_else(damaged)?;
            match self.plan.facts(&line).ok_or_else(damaged)?.length {
                Some(length) => board.offer(length, game, line),
                None => return Ok(Some((game, line))),
            }
        }
        Ok(None)
    }
}

fn unfinished(path: &Path) -> anyhow::Error {
    let state = std::fs::read(super::durable::state_path(path))
        .ok()
        .and_then(|state| Record::unseal(&state).ok()?);
    let name = path.display();
    match state.filter(|state| !state.finished).and_then(|state| Some((state.shard?, state))) {
        Some((shard, state)) => {
            let (done, share) = (state.done, shard.share(state.survey.games));
            bad_input!(
                "{name} is unfinished: shard {shard} has done {done} of {share} games; run its command again to go on"
            )
        }
        None => bad_input!(
            "{name} is unfinished or no shard: it lacks the last line that `survey --shard I/N` writes; run that to its end"
        ),
    }
}

/// Every shard is open at once, and a job array can pass the usual soft limit of 1,024 files.
fn allow_many_open_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}

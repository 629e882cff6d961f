//! Where the games of a survey come from, a job at a time.

use super::shard::Shard;
use crate::input::lists;
use anyhow::Result;
use coingame::Moves;
use coingame::survey::{Family, Row, Survey};
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Lines, Seek, Write};
use std::{ops::Range, path::Path, sync::Arc};

pub struct Source {
    /// What tells this family from every other.
    pub name: String,
    pub games: u64,
    pub variables: Vec<String>,
    /// The most games in a job. Games whose cost can jump need short jobs, or progress is saved too rarely.
    pub longest_job: u64,
    kind: Kind,
}

enum Kind {
    Family(Arc<Family>),
    /// The sets of a file, checked and copied to a temporary one, and how many were read back.
    Sets(Lines<BufReader<File>>, u64),
}

/// Some games, ready to run on any thread.
pub enum Job {
    Family(Arc<Family>, Shard, Range<u64>),
    Sets(Vec<(u64, Moves)>),
}

impl Source {
    pub fn family(name: String, family: Family, longest_job: u64) -> Self {
        Self {
            name,
            games: family.games(),
            variables: family.variables().to_vec(),
            longest_job,
            kind: Kind::Family(family.into()),
        }
    }

    pub fn sets(path: &Path) -> Result<Self> {
        let (mut copy, mut checksum, mut games) =
            (BufWriter::new(tempfile::tempfile()?), crc32fast::Hasher::new(), 0);
        lists::sets(path, |moves| {
            let line = format!("{moves}\n");
            checksum.update(line.as_bytes());
            games += 1;
            Ok(copy.write_all(line.as_bytes())?)
        })?;
        let mut copy = copy.into_inner()?;
        copy.rewind()?;
        let (name, kind) = (
            format!("--sets with checksum {:08x}", checksum.finalize()),
            Kind::Sets(BufReader::new(copy).lines(), 0),
        );
        Ok(Self { name, games, variables: Vec::new(), longest_job: 1 << 11, kind })
    }

    /// The games that `shard` gets in `rounds`, which come after those of the last job.
    pub fn job(&mut self, shard: Shard, rounds: Range<u64>) -> Result<Job> {
        let (lines, read) = match &mut self.kind {
            Kind::Family(family) => return Ok(Job::Family(Arc::clone(family), shard, rounds)),
            Kind::Sets(lines, read) => (lines, read),
        };
        let mut sets = Vec::new();
        for game in rounds.map(|round| shard.game(round)) {
            let line = lines.nth((game - *read) as usize).transpose()?.unwrap_or_default();
            *read = game + 1;
            sets.push((game, line.parse()?));
        }
        Ok(Job::Sets(sets))
    }
}

impl Job {
    pub fn run(self, survey: &Survey) -> coingame::Result<Vec<Row>> {
        match self {
            Self::Family(family, Shard::WHOLE, rounds) => survey.run(&family, rounds),
            Self::Family(family, shard, rounds) => {
                survey.run(&family, rounds.map(|round| shard.game(round)))
            }
            Self::Sets(sets) => survey.run_sets(sets),
        }
    }
}

//! Runs the jobs of a survey on several threads, and writes their rows in order.

use super::durable::Durable;
use super::source::{Job, Source};
use crate::failure::is_closed_pipe;
use crate::{output, progress};
use anyhow::{Context, Result};
use coingame::Limits;
use coingame::survey::{Leaders, Row, Shard, Survey};
use coingame_report::figure::HeatMap;
use coingame_report::survey::{Layout, Record};
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// Jobs grow in size until they take about this long. The output does not depend on their size.
const JOB_TIME: Duration = Duration::from_millis(20);
const SAVE_EVERY: Duration = Duration::from_millis(500);
/// Saving many leaders is slow, so the work between two saves lasts this many times as long as one.
const WORK_PER_SAVE: u32 = 10;
/// Jobs ahead of the writer, for each thread: enough that one slow job idles no other thread.
const AHEAD: usize = 8;
/// But no more in all than this, as each holds its rows.
const MOST_AHEAD: usize = 2048;

pub enum Sink {
    File(Durable),
    StandardOutput,
    /// The reader of standard output has gone, and only the picture is still wanted.
    Nowhere,
}

pub struct Runner<'a> {
    pub record: Record,
    pub sink: Sink,
    pub leaders: Option<Leaders>,
    pub heat_map: Option<&'a mut HeatMap>,
}

/// What the threads need to know about the output.
struct Orders {
    layout: Layout,
    has_top: bool,
    has_picture: bool,
}

struct Done {
    games: u64,
    time: Duration,
    /// The rows that are written at once. Under a top those are the unproved ones, so that any
    /// number of them takes no memory.
    text: Vec<u8>,
    /// The rows that the leaders or the picture need.
    rows: Vec<Row>,
}

impl Runner<'_> {
    pub fn run(mut self, mut source: Source, threads: usize) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.context("cannot start the threads; lower --threads")?;
        let (shard, share) = (self.record.shard.unwrap_or(Shard::WHOLE), self.record.share());
        let (has_top, has_picture) = (self.leaders.is_some(), self.heat_map.is_some());
        let orders = Arc::new(Orders { layout: self.record.layout(), has_top, has_picture });
        if self.record.written.bytes == 0 {
            self.write(orders.layout.header().as_bytes())?;
        }
        let (mut sent, mut size, mut next_save) =
            (self.record.done, 1, Instant::now() + SAVE_EVERY);
        let mut running = VecDeque::new();
        while self.record.done < share {
            while sent < share && running.len() < MOST_AHEAD.min(AHEAD * threads) {
                // Near the end, and in a small survey, every thread still gets some jobs.
                let fair = (share - sent).div_ceil(4 * threads as u64).max(size / 16);
                let games = fair.min(size).min(share - sent);
                let job = source.job(shard, sent..sent + games)?;
                let floor = self.leaders.as_ref().map_or(0, Leaders::floor);
                let survey = self.record.plan.survey(Limits::default(), floor);
                let ((sender, receiver), orders) = (mpsc::channel(), Arc::clone(&orders));
                pool.spawn_fifo(move || _ = sender.send(work(job, games, &survey, &orders)));
                running.push_back(receiver);
                sent += games;
            }
            let Some(receiver) = running.pop_front() else { break };
            let done = receiver.recv()??;
            size = match done.time {
                time if time < JOB_TIME => size.max(4 * done.games).min(source.longest_job),
                time if time > 8 * JOB_TIME => done.games.div_ceil(4),
                _ => size,
            };
            self.take(done)?;
            progress::games(self.record.done, share);
            let now = Instant::now();
            if now > next_save {
                self.save()?;
                next_save = Instant::now() + SAVE_EVERY.max(WORK_PER_SAVE * now.elapsed());
            }
        }
        progress::clear();
        self.finish(&orders.layout)
    }

    fn take(&mut self, done: Done) -> Result<()> {
        self.write(&done.text)?;
        for row in done.rows {
            self.heat_map.iter_mut().for_each(|heat_map| heat_map.add(&row));
            self.leaders.as_mut().map(|leaders| leaders.offer(row)).transpose()?;
        }
        self.record.done += done.games;
        Ok(())
    }

    fn finish(mut self, layout: &Layout) -> Result<()> {
        let mut text = Vec::new();
        self.leaders
            .take()
            .iter()
            .flat_map(Leaders::rows)
            .try_for_each(|row| layout.write(row, &mut text))?;
        self.write(&text)?;
        self.record.finished = true;
        let conclusion = self.record.conclusion();
        if self.record.shard.is_some() {
            self.write(&self.record.trailer()?)?;
        }
        self.save()?;
        conclusion.iter().for_each(|words| output::note(words));
        Ok(())
    }

    fn save(&mut self) -> Result<()> {
        let Sink::File(file) = &mut self.sink else { return Ok(()) };
        file.save(&self.record, self.leaders.iter().flat_map(Leaders::rows))
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.record.written.add(bytes);
        match &mut self.sink {
            Sink::File(file) => file.write(bytes),
            Sink::Nowhere => Ok(()),
            Sink::StandardOutput => {
                if !bytes.is_empty() && io::stdout().is_terminal() {
                    progress::clear();
                }
                match io::stdout().write_all(bytes).context(output::UNWRITABLE) {
                    Err(error) if is_closed_pipe(&error) && self.heat_map.is_some() => {
                        self.sink = Sink::Nowhere;
                        Ok(())
                    }
                    written => written,
                }
            }
        }
    }
}

fn work(job: Job, games: u64, survey: &Survey, orders: &Orders) -> Result<Done> {
    let (start, mut text, mut rows) = (Instant::now(), Vec::new(), Vec::new());
    for row in job.run(survey)? {
        let competes = orders.has_top && row.cycle().is_some();
        if !competes {
            orders.layout.write(&row, &mut text)?;
        }
        if competes || orders.has_picture {
            rows.push(row);
        }
    }
    Ok(Done { games, time: start.elapsed(), text, rows })
}

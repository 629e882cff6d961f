//! Runs the jobs of a survey on several threads, and writes their rows in order.

use super::board::Board;
use super::durable::Durable;
use super::plan::Plan;
use super::record::Record;
use super::shard::Shard;
use super::source::{Job, Source};
use crate::plot::HeatMap;
use crate::progress;
use anyhow::{Context, Result};
use coingame::Pile;
use coingame::survey::Survey;
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// Jobs grow in size until they take about this long. The output does not depend on their size.
const JOB_TIME: Duration = Duration::from_millis(20);
const SAVE_EVERY: Duration = Duration::from_millis(500);
/// Jobs ahead of the writer, for each thread: enough that one slow job idles no other thread.
const AHEAD: usize = 8;

pub struct Runner<'a> {
    pub record: Record,
    /// `None` for standard output.
    pub file: Option<Durable>,
    /// Gets the rows that go to standard output.
    pub heat_map: Option<&'a mut HeatMap>,
}

struct Done {
    games: u64,
    time: Duration,
    text: String,
    /// Under a top, the proved rows: each with its length and its game.
    contenders: Vec<(Pile, u64, String)>,
}

impl Runner<'_> {
    pub fn run(mut self, mut source: Source, survey: &Survey, threads: usize) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .context("cannot start the threads; lower --threads")?;
        let (plan, is_shard) = (Arc::new(self.record.survey.clone()), self.record.shard.is_some());
        let shard = self.record.shard.unwrap_or(Shard::WHOLE);
        let share = shard.share(plan.games);
        let mut board = Board::new(plan.top.unwrap_or(0));
        for (game, line) in self.record.leaders.iter().filter_map(|line| plan.unnumbered(line)) {
            board.offer(
                plan.facts(&line).and_then(|facts| facts.length).unwrap_or_default(),
                game,
                line,
            );
        }
        let numbered = is_shard && plan.top.is_some();
        if let Some(header) = plan.header().filter(|_| self.record.bytes == 0) {
            self.write(&format!("{header}{}\n", if numbered { ",game" } else { "" }))?;
        }

        let (mut sent, mut size, mut saved) = (self.record.done, 1, Instant::now());
        let mut running = VecDeque::new();
        while self.record.done < share {
            while sent < share && running.len() < AHEAD * threads {
                // Near the end, and in a small survey, every thread still gets some jobs.
                let games =
                    u64::min(size, (share - sent).div_ceil(4 * threads as u64).max(size / 16));
                let games = games.min(share - sent);
                let job = source.job(shard, sent..sent + games)?;
                let survey = plan.top.map_or(survey.clone(), |top| {
                    survey.clone().with_top(top as usize, plan.by.into(), board.floor())
                });
                let ((sender, receiver), plan) = (mpsc::channel(), Arc::clone(&plan));
                pool.spawn_fifo(move || {
                    _ = sender.send(work(job, games, &survey, &plan, numbered))
                });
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
            self.write(&done.text)?;
            done.contenders
                .into_iter()
                .for_each(|(length, game, line)| board.offer(length, game, line));
            self.record.done += done.games;
            progress::games(self.record.done, share);
            if let Some(file) = self.file.as_mut().filter(|_| saved.elapsed() > SAVE_EVERY) {
                self.record.leaders =
                    board.rows().map(|(game, line)| plan.numbered(line, game)).collect();
                file.save(&self.record)?;
                saved = Instant::now();
            }
        }
        progress::clear();
        let line = |(game, line): (u64, &str)| if numbered { plan.numbered(line, game) } else { line.into() } + "\n";
        self.write(&board.rows().map(line).collect::<String>())?;
        self.finish()
    }

    fn finish(mut self) -> Result<()> {
        self.record.leaders.clear();
        self.record.finished = true;
        if self.record.shard.is_some() {
            self.write(&self.record.trailer())?;
        }
        self.file.map_or(Ok(()), |mut file| file.save(&self.record))
    }

    fn write(&mut self, text: &str) -> Result<()> {
        self.record.extend(text.as_bytes());
        if let Some(file) = &mut self.file {
            return file.write(text.as_bytes());
        }
        if let Some(heat_map) = &mut self.heat_map {
            text.lines()
                .filter_map(|line| self.record.survey.facts(line))
                .for_each(|facts| heat_map.add(&facts));
        }
        if !text.is_empty() && io::stdout().is_terminal() {
            progress::clear();
        }
        io::stdout().write_all(text.as_bytes()).context("cannot write the output")
    }
}

/// Under a top, unproved rows are written as they come, so that any number of them takes no memory.
fn work(job: Job, games: u64, survey: &Survey, plan: &Plan, numbered: bool) -> Result<Done> {
    let start = Instant::now();
    let (mut text, mut contenders, mut line) = (String::new(), Vec::new(), String::new());
    for row in job.run(survey)? {
        line.clear();
        plan.render(&row, &mut line)?;
        match plan.top.and_then(|_| plan.facts(&line)?.length) {
            Some(length) => contenders.push((length, row.index(), line.clone())),
            None if numbered => text.extend([&plan.numbered(&line, row.index()), "\n"]),
            None => text.extend([&line, "\n"]),
        }
    }
    Ok(Done { games, time: start.elapsed(), text, contenders })
}

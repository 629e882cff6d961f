//! `coingame gen`.

use crate::options::{self, ProblemArgs, SuiteArgs};
use crate::{files, output, progress};
use anyhow::{Context, Result};
use coingame_report::words::counted;
use std::{fs, path::PathBuf};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame gen --out test
  coingame gen --problem mcoins --out mcoins --layout kattis --seed 7
  coingame gen --moves 2,3,5 --words First,Second --max-pile 1e9 --out test")]
pub struct Args {
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How the files are named
    #[arg(long, default_value = "oj")]
    layout: Layout,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    suite: SuiteArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// DIR/NAME.in and DIR/NAME.out, for online-judge-tools
    Oj,
    /// NAME.in and NAME.ans in DIR/data/sample and DIR/data/secret
    Kattis,
}

pub fn run(args: &Args) -> Result<()> {
    let limits = options::default_limits();
    let suite = args.suite.of(args.problem.read(&limits)?);
    let (problem, digits) = (suite.problem(), suite.len().to_string().len());
    let paths = |index: usize| {
        let name = format!("{:0digits$}-{}", index + 1, suite.kind(index));
        let (folder, extension) = match args.layout {
            Layout::Oj => ("", "out"),
            Layout::Kattis if index == 0 => ("data/sample", "ans"),
            Layout::Kattis => ("data/secret", "ans"),
        };
        [extension, "in"]
            .map(|extension| args.out.join(folder).join(&name).with_extension(extension))
    };
    let all = || (0..suite.len()).flat_map(paths);
    all().try_for_each(|path| files::refuse_to_replace(&path, args.force))?;

    // The tests are made one at a time in a folder of their own, and moved into place once all are.
    let unwritable = || format!("cannot write in {}", args.out.display());
    fs::create_dir_all(&args.out).with_context(unwritable)?;
    let drafts = tempfile::Builder::new()
        .prefix(".coingame")
        .tempdir_in(&args.out)
        .with_context(unwritable)?;
    let draft = |number: usize| drafts.path().join(number.to_string());
    for index in 0..suite.len() {
        let input = problem.write(&suite.test(index));
        fs::write(draft(2 * index), problem.expected(&input, &limits)?).with_context(unwritable)?;
        fs::write(draft(2 * index + 1), input).with_context(unwritable)?;
        progress::runs(index, suite.len());
    }
    for (number, path) in all().enumerate() {
        fs::create_dir_all(files::folder_of(&path))
            .and_then(|()| fs::rename(draft(number), &path))
            .with_context(unwritable)?;
    }
    output::print(&format!(
        "Wrote {} of {} to {}.\n",
        counted(suite.len(), "test"),
        problem.name,
        args.out.display()
    ))
}

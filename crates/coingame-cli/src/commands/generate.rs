//! `coingame gen`.

use crate::judge::{ProblemArgs, SuiteArgs};
use crate::{output, progress};
use anyhow::{Context, Result};
use std::path::PathBuf;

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
    let problem = args.problem.read()?;
    let suite = args.suite.build(&problem);
    let digits = suite.len().to_string().len();
    let mut files = Vec::new();
    for (index, (kind, test)) in suite.iter().enumerate() {
        let name = format!("{:0digits$}-{kind}", index + 1);
        let (stem, extension) = match args.layout {
            Layout::Oj => (args.out.join(name), "out"),
            Layout::Kattis => (
                args.out.join("data").join(if index == 0 { "sample" } else { "secret" }).join(name),
                "ans",
            ),
        };
        let input = problem.write(test);
        files.push((stem.with_extension(extension), problem.expected(&input)?));
        files.push((stem.with_extension("in"), input));
    }
    // Nothing is written unless all can be.
    files.iter().try_for_each(|(path, _)| output::refuse_to_replace(path, args.force))?;
    for (index, (path, text)) in files.iter().enumerate() {
        let folder = output::folder_of(path);
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        output::save(path, text.as_bytes(), args.force)?;
        progress::runs(index / 2, suite.len());
    }
    output::say(format!(
        "Wrote {} of {} to {}.",
        crate::wording::counted(suite.len(), "test"),
        problem.name,
        args.out.display()
    ))
}

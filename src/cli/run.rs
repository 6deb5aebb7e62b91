//! `diff` and `fix`, and what `check` shares with them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::args::{Drift, RunArgs};
use super::console::Console;
use super::{Status, progress};
use crate::deployment::{DriftChoice, Request};
use crate::driver::{Driver, Results, Task};
use crate::report::summary::{Fate, Summary};
use crate::report::{messages, patch};
use crate::workspace::{BaselineChoice, Options, read_plan};

/// Runs a task on the paths of the command line, behind a progress bar. `drift` counts without `--drift`.
pub(super) fn run_each(
    args: &RunArgs,
    task: Task,
    drift: &[DriftChoice],
    baseline: BaselineChoice,
) -> Result<(Driver, Vec<Results>)> {
    let here = [PathBuf::from(".")];
    let paths = if args.paths.is_empty() { &here } else { &args.paths[..] };

    let plan = args.plan.as_deref().map(|plan| request(args, plan, &paths[0], drift)).transpose()?;

    progress::tracked(|bar| {
        let driver = Driver::on_paths(Options { plan, baseline, ..args.rules.options() }, paths)?;
        bar.set_length(driver.jobs().len() as u64);
        let each = driver.run_each(task, || bar.inc(1));
        Ok((driver, each))
    })
}

fn request(args: &RunArgs, plan: &Path, root: &Path, default: &[DriftChoice]) -> Result<Arc<Request>> {
    ensure!(
        !args.paths.iter().any(|path| path.is_file()),
        "with `--plan`, each PATH is a directory, and the first is the root module"
    );

    let mut request = read_plan(plan, root)?;
    request.is_after_apply = args.after_apply;
    request.drift = match args.drift {
        Some(Drift::Adopt) => vec![DriftChoice::Adopt],
        Some(Drift::Ignore) => vec![DriftChoice::Ignore],
        None if args.after_apply => Vec::new(),
        None => default.to_vec(),
    };
    Ok(Arc::new(request))
}

pub(super) fn run(args: &RunArgs, task: Task, baseline: BaselineChoice) -> Result<(Driver, Results)> {
    let (driver, each) = run_each(args, task, &[], baseline)?;
    let results = driver.total(each);
    Ok((driver, results))
}

pub(super) fn summary_of<'a>(results: &'a Results, args: &RunArgs) -> Summary<'a> {
    let Results { files_read, analysis, passed_over, .. } = results;
    let (allow_unsafe, verbose, arguments) = (args.allow_unsafe, args.verbose, args.repeated());
    Summary { files_read: *files_read, analysis, passed_over, allow_unsafe, verbose, arguments }
}

/// Prints the errors and the summary of a run that fixes.
pub(super) fn conclude(results: &Results, fate: Fate, args: &RunArgs, console: Console) -> Status {
    let analysis = &results.analysis;
    console.say(&messages::all(analysis, args.verbose, console.err));
    if !analysis.refuses_plan {
        console.say(&summary_of(results, args).of_fixes(&results.files, fate));
    }

    if analysis.problems.is_empty() { Status::Clean } else { Status::Error }
}

pub(super) fn diff(args: &RunArgs, console: Console) -> Result<Status> {
    let (driver, results) = run(args, Task::Preview { allow_unsafe: args.allow_unsafe }, BaselineChoice::Off)?;
    let secrets = driver.secrets();
    console
        .print(results.files.par_iter().map(|file| patch::render(file, secrets, console.out)).collect::<String>())?;
    Ok(conclude(&results, Fate::Shown, args, console))
}

pub(super) fn fix(args: &RunArgs, console: Console) -> Result<Status> {
    let (_, results) = run(args, Task::Write { allow_unsafe: args.allow_unsafe }, BaselineChoice::Off)?;
    Ok(conclude(&results, Fate::Written, args, console))
}

//! `check`, `diff` and `fix`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::args::{Drift, Format, RunArgs};
use super::console::Console;
use super::{Status, progress};
use crate::deployment::{DriftChoice, Request};
use crate::driver::{Driver, Results, Task};
use crate::report::{github, json, patch, sarif, statistics, summary, text};
use crate::workspace::{Options, read_plan};

/// Runs a task on the paths of the command line, behind a progress bar. `drift` counts without `--drift`.
pub(super) fn run_each(args: &RunArgs, task: Task, drift: &[DriftChoice]) -> Result<(Driver, Vec<Results>)> {
    let here = [PathBuf::from(".")];
    let paths = if args.paths.is_empty() { &here } else { &args.paths[..] };

    let plan = args.plan.as_deref().map(|plan| request(args, plan, &paths[0], drift)).transpose()?;

    progress::tracked(|bar| {
        let driver = Driver::on_paths(Options { plan, ..args.rules.options() }, paths)?;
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

fn run(args: &RunArgs, task: Task) -> Result<(Driver, Results)> {
    let (driver, each) = run_each(args, task, &[])?;
    let results = driver.total(each);
    Ok((driver, results))
}

/// Prints the errors and the summary of a run that fixes.
pub(super) fn conclude(results: &Results, verb: &str, args: &RunArgs, console: Console) -> Status {
    let Results { files_read, files, analysis, passed_over, .. } = results;
    console.say(&summary::diagnostics(analysis, args.verbose, console.err));
    if !analysis.refuses_plan {
        console.say(&summary::of_fixes(*files_read, verb, files, analysis, args.allow_unsafe));
        console.say(&passed_over.text());
    }

    if analysis.problems.is_empty() { Status::Clean } else { Status::Error }
}

pub(super) fn check(args: &RunArgs, format: Format, by_rule: bool, console: Console) -> Result<Status> {
    let (driver, mut results) = run(args, Task::Check)?;
    driver.add_consequences(&mut results);

    let Results { files_read, analysis, passed_over, .. } = results;

    console.print(match format {
        Format::Text if by_rule => statistics::render(&analysis.findings),
        Format::Text => analysis.findings.par_iter().map(|finding| text::render(finding, console.out)).collect(),
        Format::Json => json::render(&analysis, &passed_over),
        Format::Sarif => sarif::render(&analysis, files_read),
        Format::Github => github::render(&analysis),
    })?;

    if by_rule && format != Format::Text {
        console.say(&statistics::render(&analysis.findings));
    }
    console.say(&summary::diagnostics(&analysis, args.verbose, console.err));
    if !analysis.refuses_plan {
        console.say(&summary::of_check(files_read, &analysis, args.allow_unsafe));
        console.say(&passed_over.text());
    }

    Ok(match (analysis.problems.is_empty(), analysis.findings.is_empty()) {
        (false, _) => Status::Error,
        (true, false) => Status::Findings,
        (true, true) => Status::Clean,
    })
}

pub(super) fn diff(args: &RunArgs, console: Console) -> Result<Status> {
    let (driver, results) = run(args, Task::Preview { allow_unsafe: args.allow_unsafe })?;
    let secrets = driver.secrets();
    console
        .print(results.files.par_iter().map(|file| patch::render(file, secrets, console.out)).collect::<String>())?;
    Ok(conclude(&results, "would make", args, console))
}

pub(super) fn fix(args: &RunArgs, console: Console) -> Result<Status> {
    let (_, results) = run(args, Task::Write { allow_unsafe: args.allow_unsafe })?;
    Ok(conclude(&results, "made", args, console))
}

//! `check`, and the two ways in which it accepts today's findings.

use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use super::Status;
use super::args::{CheckArgs, Format, quoted};
use super::console::Console;
use super::run::{run, summary_of};
use crate::base::source::Problem;
use crate::driver::{Driver, Results, Task};
use crate::report::summary::Baselined;
use crate::report::{count, github, gitlab, json, messages, sarif, shown, statistics, text};
use crate::workspace::{BaselineChoice, absolute};

pub(super) fn check(args: &CheckArgs, console: Console) -> Result<Status> {
    if let Some(file) = &args.write_baseline {
        return write_baseline(args, &absolute(file)?, console);
    }

    let write_errors = if args.add_ignores { add_ignores(args, console)? } else { Vec::new() };
    let (driver, mut results, baselined) = new_findings(args)?;
    results.analysis.problems.extend(write_errors);
    driver.warn_of_idle_ignores(&mut results);
    print(args, &results, console)?;

    let analysis = &results.analysis;
    console.say(&messages::all(analysis, args.run.verbose, console.err));
    if !analysis.refuses_plan {
        console.say(&summary_of(&results, &args.run).of_check(&baselined));
    }

    Ok(match (analysis.problems.is_empty(), analysis.findings.is_empty() || args.exit_zero) {
        (false, _) => Status::Error,
        (true, false) => Status::Findings,
        (true, true) => Status::Clean,
    })
}

fn all_findings(args: &CheckArgs, baseline: BaselineChoice) -> Result<(Driver, Results)> {
    let (driver, mut results) = run(&args.run, Task::Check, baseline)?;
    driver.add_consequences(&mut results);
    Ok((driver, results))
}

fn new_findings(args: &CheckArgs) -> Result<(Driver, Results, Baselined)> {
    let choice = match &args.baseline {
        Some(file) => BaselineChoice::File(absolute(file)?),
        None if args.no_baseline => BaselineChoice::Off,
        None => BaselineChoice::AsSettings,
    };
    let (driver, mut results) = all_findings(args, choice)?;
    if results.analysis.refuses_plan {
        return Ok((driver, results, Baselined::default()));
    }

    let faults = driver.mark_known(&mut results);
    let baselined = Baselined {
        findings: results.analysis.findings.extract_if(.., |finding| finding.is_known).count(),
        stale_file: faults.stale.first().map(|entry| quoted(&shown(&entry.path))),
    };
    results.analysis.problems.extend(faults.errors);
    results.analysis.warnings.extend(faults.stale);
    Ok((driver, results, baselined))
}

fn print(args: &CheckArgs, results: &Results, console: Console) -> Result<()> {
    let Results { files_read, analysis, passed_over, .. } = results;
    console.print(match args.format {
        Format::Text if args.statistics => statistics::render(&analysis.findings),
        Format::Text => analysis.findings.par_iter().map(|finding| text::render(finding, console.out)).collect(),
        Format::Json => json::render(analysis, passed_over),
        Format::Sarif => sarif::render(analysis, *files_read),
        Format::Github => github::render(analysis),
        Format::Gitlab => gitlab::render(analysis),
    })?;

    if args.statistics && args.format != Format::Text {
        console.say(&statistics::render(&analysis.findings));
    }
    Ok(())
}

fn write_baseline(args: &CheckArgs, file: &Path, console: Console) -> Result<Status> {
    let (driver, mut results) = all_findings(args, BaselineChoice::File(file.to_owned()))?;
    console.say(&messages::all(&results.analysis, args.run.verbose, console.err));

    let has_errors = !results.analysis.problems.is_empty();
    if results.analysis.refuses_plan || (has_errors && results.files_read == 0) {
        return Ok(Status::Error);
    }

    let entries = driver.record(file, &mut results)?;
    let summary = summary_of(&results, &args.run);
    let outcome = format!("`{}` now holds {}", shown(file), count(entries, "finding", "findings"));
    let next = summary.command(&format!("check --baseline {}", quoted(&shown(file))), "fails only on new ones");
    console.say(&summary.lines(&outcome, Some(next)));

    Ok(if has_errors { Status::Error } else { Status::Clean })
}

/// Returns the errors of writing. The check that follows finds all others again, and whatever took no comment.
fn add_ignores(args: &CheckArgs, console: Console) -> Result<Vec<Problem>> {
    let (driver, results, _) = new_findings(args)?;
    let (files, errors) = driver.add_ignores(&results.analysis.findings);

    let findings = count(files.iter().map(|file| file.applied.len()).sum(), "finding", "findings");
    console.say(&format!("Added ignore comments for {findings} in {}.\n", count(files.len(), "file", "files")));
    Ok(errors)
}

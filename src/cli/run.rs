//! `check`, `diff` and `fix`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use rayon::prelude::*;

use super::args::{Format, RunArgs};
use super::console::Console;
use super::{Status, progress};
use crate::engine::{Analysis, Fixed, FixedFile, Unit};
use crate::report::{github, json, patch, sarif, statistics, summary, text};
use crate::workspace::{self, Job, Workspace};

/// The results of all modules, in path order.
#[derive(Default)]
pub(super) struct Outcome {
    pub files_read: usize,
    pub files: Vec<FixedFile>,
    pub analysis: Analysis,
}

impl Outcome {
    /// Loads one job and, if a rule could match in it, hands it to `work`.
    pub fn of(workspace: &Workspace, job: &Job, work: impl FnOnce(Unit) -> Fixed) -> Self {
        let loaded = workspace.load(job);
        let Fixed { files, mut remaining } = loaded.unit.map(work).unwrap_or_default();
        remaining.problems.extend(loaded.problems);
        Self { files_read: loaded.files_read, files, analysis: remaining }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.files_read += other.files_read;
        self.files.extend(other.files);
        self.analysis.absorb(other.analysis);
        self
    }

    pub fn sorted(mut self) -> Self {
        self.files.sort_by(|a, b| a.before.path.cmp(&b.before.path));
        self.analysis.sort();
        self
    }

    /// Prints the errors and the summary of a run that fixes.
    pub fn conclude(&self, verb: &str, args: &RunArgs, console: Console) -> Status {
        console.say(&summary::diagnostics(&self.analysis, args.verbose, console.err));
        console.say(&summary::of_fixes(self.files_read, verb, &self.files, &self.analysis, args.allow_unsafe));
        if self.analysis.problems.is_empty() { Status::Clean } else { Status::Error }
    }
}

/// A run whose modules are still apart.
pub(super) struct Survey {
    pub workspace: Workspace,
    /// Holds the paths that could not be reached.
    pub unreached: Outcome,
    pub modules: Vec<(Job, Outcome)>,
}

impl Survey {
    /// Each module's trees are dropped as soon as it is done.
    pub fn of(args: &RunArgs, work: impl Fn(Unit) -> Fixed + Sync) -> Result<Self> {
        progress::tracked(|bar| {
            let workspace = Workspace::new(args.rules.options());
            let here = [PathBuf::from(".")];
            let (jobs, problems) = workspace.discover(if args.paths.is_empty() { &here } else { &args.paths });
            workspace.validate_selection().map_err(|message| anyhow!(message))?;
            bar.set_length(jobs.len() as u64);
            let modules = jobs.into_par_iter().map(|job| {
                let outcome = Outcome::of(&workspace, &job, &work);
                bar.inc(1);
                (job, outcome)
            });
            let modules = modules.collect();
            let unreached = Outcome { analysis: Analysis { problems, ..Analysis::default() }, ..Outcome::default() };
            Ok(Self { workspace, unreached, modules })
        })
    }
}

fn each_module(args: &RunArgs, work: impl Fn(Unit) -> Fixed + Sync) -> Result<Outcome> {
    let Survey { unreached, modules, .. } = Survey::of(args, work)?;
    Ok(modules.into_iter().map(|(_, outcome)| outcome).fold(unreached, Outcome::merge).sorted())
}

pub(super) fn analyzed(unit: Unit) -> Fixed {
    Fixed { files: Vec::new(), remaining: unit.analyze() }
}

pub(super) fn apply_allowed(unit: Unit, args: &RunArgs) -> Fixed {
    unit.fix(&mut |finding| finding.applicable_fix(args.allow_unsafe).is_some())
}

/// Writes a module's files. Those that were not written are dropped from the result.
pub(super) fn written(mut fixed: Fixed) -> Fixed {
    fixed.remaining.problems.extend(workspace::write_all(&mut fixed.files).err());
    fixed
}

pub(super) fn check(args: &RunArgs, format: Format, by_rule: bool, console: Console) -> Result<Status> {
    let Outcome { files_read, analysis, .. } = each_module(args, analyzed)?;
    console.print(match format {
        Format::Text if by_rule => statistics::render(&analysis.findings),
        Format::Text => analysis.findings.par_iter().map(|finding| text::render(finding, console.out)).collect(),
        Format::Json => json::render(&analysis),
        Format::Sarif => sarif::render(&analysis),
        Format::Github => github::render(&analysis),
    })?;
    if by_rule && format != Format::Text {
        console.say(&statistics::render(&analysis.findings));
    }
    console.say(&summary::diagnostics(&analysis, args.verbose, console.err));
    console.say(&summary::of_check(files_read, &analysis, args.allow_unsafe));
    Ok(match (analysis.problems.is_empty(), analysis.findings.is_empty()) {
        (false, _) => Status::Error,
        (true, false) => Status::Findings,
        (true, true) => Status::Clean,
    })
}

pub(super) fn diff(args: &RunArgs, console: Console) -> Result<Status> {
    let outcome = each_module(args, |unit| apply_allowed(unit, args))?;
    console.print(outcome.files.par_iter().map(|file| patch::render(file, console.out)).collect::<String>())?;
    Ok(outcome.conclude("would make", args, console))
}

pub(super) fn fix(args: &RunArgs, console: Console) -> Result<Status> {
    Ok(each_module(args, |unit| written(apply_allowed(unit, args)))?.conclude("made", args, console))
}

//! The one pipeline of every front end: find modules, load them, run the rules, write.

mod baseline;
mod consequences;
mod coverage;
mod ignores;
mod results;
pub(crate) mod upgrade;
mod writing;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use rayon::prelude::*;

use coverage::SeenCall;
pub(crate) use results::Results;
use writing::Attempt;

use crate::base::source::Source;
use crate::engine::{Finding, Fixed, Policy, Surroundings, Unit};
use crate::module::Questions;
use crate::plan::Secrets;
use crate::workspace::{Discovery, Job, Options, TargetFile, Workspace, locate};

/// What a thread that runs a driver needs. A debug build overflows the default at the nesting limit.
pub(crate) const STACK_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Task {
    Check,
    /// Works out the fixed texts, and writes nothing.
    Preview {
        allow_unsafe: bool,
    },
    /// Likewise with the fixes that need no `--unsafe`. It spares the search for callers where it can, and so may
    /// find fewer of the others.
    Save,
    Write {
        allow_unsafe: bool,
    },
}

/// The modules of one run, under the settings that were on disk when it was made.
pub(crate) struct Driver {
    workspace: Workspace,
    found: Discovery,
    /// Takes the place of the rules that the settings select.
    policy: Option<Arc<Policy>>,
}

impl Driver {
    /// Files, and directories to walk.
    pub fn on_paths(options: Options, paths: &[PathBuf]) -> Result<Self> {
        let workspace = Workspace::new(options);
        let found = workspace.discover(paths);
        Self::new(workspace, found)
    }

    /// An editor's file, which need not exist. Its text comes from [`Self::overlay`].
    pub fn on_buffer(options: Options, path: &Path) -> Result<Self> {
        let workspace = Workspace::new(options);
        let target = locate(path)?;
        let mut found = Discovery { named_files: vec![target.path.clone()], ..Discovery::default() };
        found.jobs = workspace.jobs(vec![target], &mut found.problems);
        Self::new(workspace, found)
    }

    /// The files of a rule's fixture, whatever the settings exclude or select.
    pub fn on_fixture(directory: &Path, files: &[PathBuf], policy: Policy) -> Result<Self> {
        let targets = files.iter().map(|file| locate(file)).collect::<Result<_, _>>()?;
        let workspace = Workspace::new(Options { top: Some(directory.to_owned()), ..Options::default() });
        let found = Discovery { jobs: vec![Job::new(directory.to_owned(), targets)], ..Discovery::default() };
        let driver = Self::new(workspace, found)?;
        Ok(Self { policy: Some(Arc::new(policy)), ..driver })
    }

    fn new(mut workspace: Workspace, found: Discovery) -> Result<Self> {
        workspace.validate_selection().map_err(|message| anyhow!(message))?;
        workspace.set_scene(&found)?;
        Ok(Self { workspace, found, policy: None })
    }

    /// Lays unsaved texts over the disk, in place of any earlier ones. Of two with one path, the later wins.
    pub fn overlay(&mut self, sources: impl IntoIterator<Item = Arc<Source>>) {
        self.workspace.overlay(sources);
    }

    /// Empty when the settings exclude everything.
    pub fn jobs(&self) -> &[Job] {
        &self.found.jobs
    }

    /// The sensitive values of the plan, if there is one.
    pub fn secrets(&self) -> Option<&Secrets> {
        Some(&self.workspace.plan()?.plan.secrets)
    }

    fn modules(&self) -> impl Iterator<Item = &Path> {
        self.jobs().iter().flat_map(Job::modules)
    }

    fn targets(&self) -> impl Iterator<Item = &TargetFile> {
        self.jobs().iter().flat_map(Job::targets)
    }

    /// Whether the settings let a fix change this file.
    pub fn includes(&self, file: &Path) -> bool {
        locate(file).is_ok_and(|target| !self.workspace.jobs(vec![target], &mut Vec::new()).is_empty())
    }

    pub fn run(&self, task: Task) -> Results {
        self.total(self.run_each(task, || {}))
    }

    /// One result for each of [`Self::jobs`] that is run. A job's trees are dropped as soon as it is done.
    pub fn run_each(&self, task: Task, on_done: impl Fn() + Sync) -> Vec<Results> {
        let run = |job| self.run_task(job, task);

        // A plan that is refused must leave every file as it is, so its job goes before the others.
        let (planned, others) = self.jobs().split_at(self.jobs().partition_point(|job| job.is_planned));
        let mut each: Vec<Results> = planned.iter().map(run).inspect(|_| on_done()).collect();
        if !each.iter().any(|results| results.analysis.refuses_plan) {
            each.par_extend(others.par_iter().map(run).inspect(|_| on_done()));
        }
        each
    }

    fn run_task(&self, job: &Job, task: Task) -> Results {
        let applies = |finding: &Finding, allow_unsafe| finding.applicable_fix(allow_unsafe).is_some();

        match task {
            Task::Check => self.check(&self.workspace, job),
            Task::Preview { allow_unsafe } => self.run_job(&self.workspace, job, |unit, surroundings| {
                unit.fix(surroundings, &mut |finding| applies(finding, allow_unsafe))
            }),
            Task::Save => self.run_job(&self.workspace, job, |mut unit, surroundings| {
                unit.is_save = true;
                unit.prepare();
                unit.fix(surroundings, &mut |finding| applies(finding, false))
            }),
            Task::Write { allow_unsafe } => self.write(job, &mut |finding, _| applies(finding, allow_unsafe)),
        }
    }

    /// Writes the fixes of one job that `approve` accepts, safe or not.
    pub fn write_approved(&self, job: &Job, approve: &mut dyn FnMut(&Finding) -> bool) -> Results {
        let mut approved = HashSet::new();

        self.write(job, &mut |finding, attempt| {
            let files = finding.fix.iter().flat_map(|fix| &fix.files);
            let edits: Vec<_> = files.map(|file| (file.source.path.clone(), file.edits.clone())).collect();
            // Nobody is asked twice, and an answer holds only for the very edits that were shown.
            if attempt == Attempt::Later {
                return approved.contains(&edits);
            }

            let is_approved = approve(finding);
            if is_approved {
                approved.insert(edits);
            }
            is_approved
        })
    }

    /// The jobs' results in path order, together with what could not be reached.
    pub fn total(&self, each: Vec<Results>) -> Results {
        let mut total = Results::default();
        total.analysis.problems.clone_from(&self.found.problems);
        each.into_iter().for_each(|results| total.absorb(results));
        self.survey(&mut total);
        total.drop_echoes();
        total.sort();
        total
    }

    fn check(&self, workspace: &Workspace, job: &Job) -> Results {
        self.run_job(workspace, job, |mut unit, surroundings| Fixed {
            files: Vec::new(),
            remaining: unit.analyze(surroundings),
        })
    }

    fn run_job(&self, workspace: &Workspace, job: &Job, work: impl FnOnce(Unit, Surroundings<'_>) -> Fixed) -> Results {
        let mut loaded = workspace.load(job);
        if let (Some(unit), Some(policy)) = (&mut loaded.unit, &self.policy) {
            for view in &mut unit.views {
                view.policy = policy.clone();
                // A rule's fixture need not hold the files that its module names.
                view.has_file = Arc::new(|_| true);
            }
        }

        let surroundings = |directory: &Path, questions: &Questions| workspace.contexts(directory, questions);
        let Fixed { files, mut remaining } = loaded.unit.map(|unit| work(unit, &surroundings)).unwrap_or_default();
        remaining.unread.extend(loaded.problems.iter().map(|problem| problem.path.clone()));
        remaining.problems.extend(loaded.problems);
        let calls = loaded.calls.into_iter().map(|(caller, call)| SeenCall::new(caller, call)).collect();
        Results { files_read: loaded.files_read, files, analysis: remaining, calls, ..Results::default() }
    }
}

//! Writes a job's fixes so that a file that cannot be written holds back only its own modules.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Driver, Results};
use crate::base::source::Problem;
use crate::engine::{Finding, FixedFile};
use crate::workspace::{self, Job};

/// The files that no further fix may change.
#[derive(Default)]
struct Frozen(HashSet<PathBuf>);

impl Frozen {
    fn blocks(&self, finding: &Finding) -> bool {
        finding.fix.iter().flat_map(|fix| &fix.files).any(|file| self.0.contains(&file.source.path))
    }

    fn add_modules_of(&mut self, problems: &[Problem], modules: &[Vec<PathBuf>]) {
        let refused: HashSet<&Path> = problems.iter().map(|problem| &*problem.path).collect();
        let held_back = modules.iter().filter(|module| module.iter().any(|path| refused.contains(&**path)));
        self.0.extend(held_back.flatten().cloned());
    }
}

/// Which time a job's fixes are being worked out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attempt {
    First,
    Later,
}

impl Driver {
    /// Files that were not written are left out of the result.
    ///
    /// A module that is held back keeps its shared files as they are too. The other modules' fixes may build on
    /// changes to those, so they are worked out again.
    pub(super) fn write(&self, job: &Job, approve: &mut dyn FnMut(&Finding, Attempt) -> bool) -> Results {
        let mut frozen = Frozen::default();
        let (mut written, mut problems) = (Vec::new(), Vec::new());
        let mut attempt = Attempt::First;

        loop {
            let mut modules = Vec::new();
            let mut results = self.run_job(&self.workspace, job, |unit, surroundings| {
                modules = unit.paths_by_view();
                unit.fix(surroundings, &mut |finding| !frozen.blocks(finding) && approve(finding, attempt))
            });

            let changed: Vec<PathBuf> = results.files.iter().map(|file| file.before.path.clone()).collect();
            self.workspace.keep_originals(results.files.iter().map(|file| file.before.clone()));
            let refusals = write_batches(&mut results.files, &modules);
            frozen.add_modules_of(&refusals, &modules);
            frozen.0.extend(results.files.iter().map(|file| file.before.path.clone()));
            written.append(&mut results.files);
            problems.extend(refusals);

            // An attempt that changes anything freezes more files, so this ends.
            if changed.iter().all(|path| frozen.0.contains(path)) {
                results.analysis.problems.extend(problems);
                return Results { files: written, ..results };
            }
            attempt = Attempt::Later;
        }
    }
}

/// Afterwards `files` holds only those that were written.
fn write_batches(files: &mut Vec<FixedFile>, modules: &[Vec<PathBuf>]) -> Vec<Problem> {
    let mut batches = workspace::batches(std::mem::take(files), modules);
    let problems = batches.par_iter_mut().flat_map_iter(workspace::write_all).collect();
    files.extend(batches.into_iter().flatten());
    problems
}

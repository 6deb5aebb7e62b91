//! What the named paths cause elsewhere: in a named file's siblings, in the modules that they call, and in those
//! that take a named file's outputs.
//!
//! A hook names only the files that changed, and CI often only one root.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::coverage::{SeenCall, broken_calls};
use super::{Driver, Results};
use crate::engine::{Analysis, Finding, Related, Relation};
use crate::project::Files;
use crate::workspace::Workspace;

impl Driver {
    /// Adds those findings to the total of a check. Their fixes edit files that were not named, so `fix` leaves them.
    pub fn add_consequences(&self, total: &mut Results) {
        if total.analysis.refuses_plan {
            return;
        }

        let checked = LazyCell::new(|| self.targets().map(|target| &*target.real).collect::<HashSet<&Path>>());
        let own_calls = total.calls.len();
        let homes = directories_of(&self.found.named_files);
        let mut wider = self.check_neighbours(&homes, &self.found.named_files, std::mem::take(&mut total.calls));
        wider.analysis.findings.retain(|finding| !checked.contains(&*finding.source.path));

        let named = Named::new(self);
        let (mut caused, mut others): (Vec<_>, Vec<_>) =
            wider.analysis.findings.drain(..).partition(|it| named.causes(it));
        others.retain(|finding| finding.source.path.parent().is_some_and(|home| homes.contains(home)));
        caused.extend(self.gone_without_named_files(others));
        caused.iter_mut().flat_map(|finding| &mut finding.fix).for_each(|fix| fix.confined = false);

        total.analysis.findings.extend(caused);
        if wider.calls.len() > own_calls {
            total.analysis.warnings.extend(broken_calls(&wider.calls));
        }
        total.analysis.used_ignores.append(&mut wider.analysis.used_ignores);
        warn_of_unread(total, wider.analysis);
        total.drop_echoes();
        total.sort();
    }

    /// Checks the `homes` whole, the dependents of their `files`, and all that these or `calls` lead to.
    pub(super) fn check_neighbours(
        &self,
        homes: &BTreeSet<PathBuf>,
        files: &[PathBuf],
        calls: Vec<SeenCall>,
    ) -> Results {
        let mut seen: HashSet<OsString> = self.modules().map(Into::into).chain(homes.iter().map(Into::into)).collect();

        let dependents = files.iter().flat_map(|file| self.workspace.dependents(file));
        let mut next: Vec<PathBuf> =
            homes.iter().cloned().chain(dependents.filter(|it| seen.insert(it.into()))).collect();

        let (mut wider, mut followed) = (Results { calls, ..Results::default() }, 0);
        loop {
            wider.absorb(self.check_modules(&self.workspace, &next));

            let called = wider.calls[followed..].iter().filter_map(|call| call.target.local());
            next = called.filter(|directory| seen.insert(directory.into())).map(Path::to_owned).collect();
            followed = wider.calls.len();
            if next.is_empty() {
                return wider;
            }
        }
    }

    fn check_modules(&self, workspace: &Workspace, directories: &[PathBuf]) -> Results {
        let each: Vec<Results> =
            workspace.jobs_of_modules(directories).par_iter().map(|job| self.check(workspace, job)).collect();
        let mut all = Results::default();
        each.into_iter().for_each(|results| all.absorb(results));
        all
    }

    fn gone_without_named_files(&self, mut findings: Vec<Finding>) -> Vec<Finding> {
        let directories = directories_of(findings.iter().map(|finding| &finding.source.path));
        if directories.is_empty() {
            return findings;
        }

        let without = self.workspace.without(self.found.named_files.iter().cloned().collect());
        let remaining = self.check_modules(&without, &Vec::from_iter(directories)).analysis.findings;

        let place = |it: &Finding| (it.source.path.clone(), it.span.start(), it.rule.id.clone(), it.message.clone());
        let remaining: HashSet<_> = remaining.iter().map(place).collect();
        findings.retain(|finding| !remaining.contains(&place(finding)));
        findings
    }
}

fn directories_of<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> BTreeSet<PathBuf> {
    files.into_iter().filter_map(|file| file.parent()).map(Path::to_owned).collect()
}

/// An error in a file that was not named must not fail the run.
fn warn_of_unread(total: &mut Results, wider: Analysis) {
    let unread = BTreeSet::from_iter(wider.unread);
    let of_callers = wider.warnings.into_iter().filter(|warning| unread.contains(&warning.path));
    total.analysis.warnings.extend(wider.problems.into_iter().chain(of_callers));
    total.passed_over.unread_files.extend(unread);
}

struct Named<'d> {
    files: HashSet<&'d Path>,
    directories: &'d [PathBuf],
    /// The directories of the named files that may set a version.
    pinning: HashSet<&'d Path>,
}

impl<'d> Named<'d> {
    fn new(driver: &'d Driver) -> Self {
        let may_pin = |file: &&PathBuf| driver.workspace.text(file).is_ok_and(|source| source.text.contains("version"));
        Self {
            pinning: driver.found.named_files.iter().filter(may_pin).filter_map(|file| file.parent()).collect(),
            files: driver.found.named_files.iter().map(PathBuf::as_path).collect(),
            directories: &driver.found.named_directories,
        }
    }

    fn causes(&self, finding: &Finding) -> bool {
        finding.related.iter().any(|related| related.is_cause() && self.holds(related))
    }

    fn holds(&self, related: &Related) -> bool {
        let (file, root) = (&*related.location.source.path, related.caller.root.as_deref());
        let is_below = |path: &Path| self.directories.iter().any(|directory| path.starts_with(directory));
        let pins = related.relation == Relation::Affected && root.is_some_and(|root| self.pinning.contains(root));
        pins || self.files.contains(file) || is_below(file) || root.is_some_and(is_below)
    }
}

//! What the named paths cause elsewhere: in a named file's siblings, in the modules that they call, and in those
//! that take a named file's outputs.
//!
//! A hook names only the files that changed, and CI often only one root.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::coverage::broken_calls;
use super::{Driver, Results};
use crate::engine::{Finding, Related, Relation};
use crate::project::Files;
use crate::workspace::Workspace;

impl Driver {
    /// Adds those findings to the total of a check. Their fixes edit files that were not named, so `fix` leaves them.
    pub fn add_consequences(&self, total: &mut Results) {
        let targets = || self.jobs().iter().flat_map(|job| job.targets());
        let checked: HashSet<&Path> = targets().map(|target| &*target.real).collect();
        let homes =
            BTreeSet::from_iter(self.found.named_files.iter().filter_map(|file| file.parent().map(Path::to_owned)));
        let homes = Vec::from_iter(homes);

        let mut wider = self.check_modules(&self.workspace, &homes);
        let mut siblings = std::mem::take(&mut wider.analysis.findings);
        siblings.retain(|finding| !checked.contains(&*finding.source.path));

        let mut seen: HashSet<PathBuf> =
            targets().filter_map(|target| target.path.parent().map(Path::to_owned)).collect();
        seen.extend(homes);
        let mut calls = std::mem::take(&mut total.calls);
        calls.append(&mut wider.calls);

        let mut dependents: Vec<PathBuf> =
            self.found.named_files.iter().flat_map(|file| self.workspace.dependents(file)).collect();
        dependents.retain(|directory| seen.insert(directory.clone()));
        wider.absorb(self.check_modules(&self.workspace, &dependents));
        calls.append(&mut wider.calls);

        let mut followed = 0;
        while followed < calls.len() {
            let called = calls[followed..].iter().filter_map(|call| call.target.local()).map(Path::to_owned);
            let next: Vec<PathBuf> = called.filter(|directory| seen.insert(directory.clone())).collect();
            followed = calls.len();

            wider.absorb(self.check_modules(&self.workspace, &next));
            calls.append(&mut wider.calls);
        }

        let named = Named::new(self);
        let (mut caused, unclear): (Vec<_>, Vec<_>) = siblings.into_iter().partition(|finding| named.causes(finding));
        caused.extend(self.gone_without_named_files(unclear));
        caused.extend(
            wider.analysis.findings.into_iter().filter(|it| named.causes(it) && !checked.contains(&*it.source.path)),
        );
        caused.iter_mut().flat_map(|finding| &mut finding.fix).for_each(|fix| fix.confined = false);

        let unread_files: HashSet<&PathBuf> = wider.analysis.unread.iter().collect();
        let callers_unread: Vec<_> =
            wider.analysis.warnings.iter().filter(|it| unread_files.contains(&it.path)).cloned().collect();

        // An error in a file that was not named must not fail the run.
        let errors: HashSet<&Path> = total.analysis.problems.iter().map(|problem| &*problem.path).collect();
        let unread = wider
            .analysis
            .problems
            .into_iter()
            .chain(callers_unread)
            .filter(|problem| !errors.contains(&*problem.path));
        total.analysis.warnings.extend(unread.chain(broken_calls(&calls)).collect::<Vec<_>>());
        total.passed_over.unread_files.extend(wider.analysis.unread);
        total.passed_over.unread_files.sort();
        total.passed_over.unread_files.dedup();
        total.analysis.findings.extend(caused);
        total.drop_echoes();
        total.sort();
    }

    fn check_modules(&self, workspace: &Workspace, directories: &[PathBuf]) -> Results {
        let each: Vec<Results> =
            workspace.jobs_of_modules(directories).par_iter().map(|job| self.check(workspace, job)).collect();
        let mut all = Results::default();
        each.into_iter().for_each(|results| all.absorb(results));
        all
    }

    fn gone_without_named_files(&self, mut findings: Vec<Finding>) -> Vec<Finding> {
        let directories =
            BTreeSet::from_iter(findings.iter().filter_map(|it| it.source.path.parent().map(Path::to_owned)));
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

//! Ignore comments: writing one for each finding, and warning of those that silence nothing.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Driver, Results};
use crate::base::source::{Problem, Source};
use crate::engine::{Finding, FixedFile};
use crate::project::Files;
use crate::rewrite::CommentPlaces;
use crate::workspace;

impl Driver {
    /// Returns the files that were written, each with the findings that it now silences, and the errors.
    pub fn add_ignores(&self, findings: &[Finding]) -> (Vec<FixedFile>, Vec<Problem>) {
        let writable: HashSet<&Path> = self.targets().map(|target| &*target.real).collect();
        let (mut written, mut problems) = (Vec::new(), Vec::new());

        for findings in findings.chunk_by(|a, b| a.source.path == b.source.path) {
            let before = findings[0].source.clone();
            let Some(places) = CommentPlaces::new(&before).filter(|_| writable.contains(&*before.path)) else {
                continue;
            };
            let Some(text) = places.silence_all(findings.iter().map(|it| (it.rule.id.as_str(), it.span))) else {
                continue;
            };

            let after = Arc::new(Source::new(&before.path, text));
            let mut file = vec![FixedFile { before, after, applied: findings.to_vec() }];
            problems.extend(workspace::write_all(&mut file));
            written.append(&mut file);
        }
        (written, problems)
    }

    /// A comment at a value can excuse a module that takes it, so this follows [`Self::add_consequences`], and asks
    /// the modules that take outputs too.
    pub fn warn_of_idle_ignores(&self, total: &mut Results) {
        let used: HashSet<&Problem> = total.analysis.used_ignores.iter().collect();
        let incomplete: HashSet<&Path> = total.passed_over.unread_files.iter().filter_map(|it| it.parent()).collect();

        let mut idle = std::mem::take(&mut total.analysis.idle_ignores);
        idle.retain(|it| !used.contains(it) && !it.path.parent().is_some_and(|home| incomplete.contains(home)));
        if idle.is_empty() {
            return;
        }

        let homes: BTreeSet<PathBuf> = idle.iter().filter_map(|it| it.path.parent()).map(Path::to_owned).collect();
        let files: Vec<PathBuf> = homes.iter().flat_map(|home| self.workspace.list(home)).collect();
        let elsewhere = self.check_neighbours(&homes, &files, Vec::new()).analysis.used_ignores;

        let used: HashSet<Problem> = elsewhere.into_iter().collect();
        total.analysis.warnings.extend(idle.into_iter().filter(|it| !used.contains(it)));
        total.sort();
    }
}

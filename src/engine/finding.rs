//! What the engine reports. Each item carries its text, so it outlives the trees.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::answer::Answer;
use crate::base::edit::Edit;
use crate::base::source::{Location, Position, Problem, Source, Span};
use crate::deployment::DriftChoice;
use crate::lang::Rule;
use crate::module::Input;
use crate::rewrite::{Claim, Obstacle, Touch};
use crate::rule::{Caller, Doubt, Effect, Note, Safety, SkipReason};
use crate::terraform::Address;

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub rule: Arc<Rule>,
    pub source: Arc<Source>,
    pub span: Span,
    /// The top-level block, such as `aws_instance.web`.
    pub address: Address,
    /// The nested blocks and the argument that hold `span`, such as `site_config.always_on`.
    pub argument: String,
    /// The innermost nested block that holds `span`, or else `span`.
    pub section: Span,
    pub message: String,
    /// What to do by hand, when there is no fix.
    pub advice: Option<String>,
    pub notes: Vec<Note>,
    pub fix: Option<Fix>,
    /// Its causes first.
    pub related: Vec<Related>,
    /// Empty until the driver, which knows the module's place, gives it one.
    pub fingerprint: String,
    /// A baseline has it.
    pub is_known: bool,
}

/// A place outside the module's own code that bears on a finding.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Related {
    pub location: Location,
    pub relation: Relation,
    pub caller: Caller,
    /// The code there is not to be shown.
    pub is_secret: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Relation {
    /// The value is written here.
    Origin(Input),
    /// The first of several arguments on its way.
    PassesDown,
    /// The argument that passes the value, or the call that returns it.
    Passes(Input),
    /// A call that does not set the variable.
    LeavesDefault(Input),
    /// A call whose versions have the problem.
    Affected,
    /// A call for which the edit does not hold.
    Disagrees,
}

impl Related {
    pub fn is_cause(&self) -> bool {
        self.relation != Relation::Disagrees
    }
}

impl Finding {
    pub fn position(&self) -> Position {
        self.source.position(self.span.start())
    }

    pub fn directory(&self) -> &Path {
        self.source.path.parent().unwrap_or(&self.source.path)
    }

    /// The fix, if a run with or without `--unsafe` applies it.
    pub fn applicable_fix(&self, allow_unsafe: bool) -> Option<&Fix> {
        self.fix.as_ref().filter(|fix| fix.confined && (allow_unsafe || fix.is_trusted()))
    }

    pub(super) fn edits(&self) -> Vec<Edit> {
        self.fix.iter().flat_map(Fix::edits).cloned().collect()
    }

    pub(super) fn withhold_fix(&mut self, obstacle: Obstacle) {
        if self.fix.take().is_some() {
            Note::record_withheld(&mut self.notes, obstacle);
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Fix {
    pub title: String,
    pub safety: Safety,
    /// The `safe` setting lists the rule.
    pub accepted: bool,
    pub doubts: Vec<Doubt>,
    pub effect: Effect,
    pub files: Vec<FileEdits>,
    /// It changes only files that the run was asked to change.
    pub confined: bool,
    pub(super) claims: Vec<Claim>,
    pub touches: Vec<Touch>,
    /// Set when another finding may offer another fix for the same thing.
    pub choice: Option<DriftChoice>,
}

impl Fix {
    /// Whether it is applied without `--unsafe`.
    pub fn is_trusted(&self) -> bool {
        self.safety == Safety::Safe || self.accepted
    }

    pub fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.files.iter().flat_map(|file| &file.edits)
    }
}

/// Sorted, disjoint and never empty.
#[derive(Clone, Debug)]
pub(crate) struct FileEdits {
    pub source: Arc<Source>,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SkipKind {
    /// Undecided, silenced or not affected: listed only by `--verbose`.
    Quiet,
    /// A match that `--all-versions` would take.
    NeedsAllVersions,
    /// A match that `--extend-select` would take.
    NeedsSelecting,
}

/// A match that gave no finding.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Skipped {
    pub path: PathBuf,
    pub position: Position,
    pub reason: SkipReason,
    pub rule: String,
    pub kind: SkipKind,
}

#[derive(Debug, Default)]
pub(crate) struct Analysis {
    pub findings: Vec<Finding>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<Problem>,
    pub problems: Vec<Problem>,
    /// The files that a problem kept from being checked.
    pub unread: Vec<PathBuf>,
    /// The warnings for ignore comments that silenced nothing in their own module. Each is void if it is also among
    /// those that were used, in any module.
    pub idle_ignores: Vec<Problem>,
    pub used_ignores: Vec<Problem>,
    /// The plan does not fit the source, so nothing is to be reported or written.
    pub refuses_plan: bool,
}

impl Analysis {
    pub fn absorb(&mut self, other: Self) {
        self.findings.extend(other.findings);
        self.skipped.extend(other.skipped);
        self.warnings.extend(other.warnings);
        self.problems.extend(other.problems);
        self.unread.extend(other.unread);
        self.idle_ignores.extend(other.idle_ignores);
        self.used_ignores.extend(other.used_ignores);
        self.refuses_plan |= other.refuses_plan;
    }

    pub(super) fn take(&mut self, answer: Answer) {
        self.findings.extend(answer.findings);
        self.skipped.extend(answer.skipped);
    }

    /// Makes the order independent of threads and of the order of views.
    pub fn sort(&mut self) {
        fn tidy<T: Ord>(items: &mut Vec<T>) {
            items.sort();
            items.dedup();
        }
        self.findings.sort_by(|a, b| {
            (&a.source.path, a.span.start(), &a.rule.id).cmp(&(&b.source.path, b.span.start(), &b.rule.id))
        });
        tidy(&mut self.skipped);
        tidy(&mut self.warnings);
        tidy(&mut self.problems);

        // A broken caller may be one of the files to check, too.
        self.warnings.retain(|warning| self.problems.binary_search(warning).is_err());
    }
}

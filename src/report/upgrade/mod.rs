//! What an upgrade did, and what it leaves to a person.

mod lines;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::{Paint, count, located, messages, one_line, shown};
use crate::base::source::Problem;
use crate::upgrade::{Outcome, Refusal};
use lines::Lines;
use words::{explanation, subject};

/// A line names at most this many directories.
const MAX_DIRECTORIES: usize = 5;

pub(crate) struct Report {
    pub provider: String,
    pub target: u32,
    pub outcome: Outcome,
    /// Modules outside the run that call one that changes.
    pub other_callers: BTreeSet<PathBuf>,
    pub remote_calls: usize,
}

/// What became of the new texts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Written,
    Shown,
    Withheld,
}

impl Report {
    pub fn has_errors(&self) -> bool {
        !self.outcome.problems.is_empty() || !self.outcome.refusals.is_empty()
    }

    /// Whether something that is left would fail `validate`.
    pub fn is_blocked(&self) -> bool {
        self.outcome.tasks.iter().any(|task| task.fails_validate) || !self.outcome.stuck.is_empty()
    }

    pub fn render(&self, fate: Fate, paint: Paint) -> String {
        let heading = format!("Needs a person before {} {} can be used:", self.provider, self.target);
        let mut text = self.tasks(false, "Valid, and worth a look:", fate, paint);
        text += &self.tasks(true, &heading, fate, paint);

        for stuck in &self.outcome.stuck {
            let message = format!("tfmend does not edit this file; write the constraint \"{}\" here", stuck.message);
            _ = writeln!(text, "{}", located(&Problem { message, ..stuck.clone() }));
        }
        text + &self.refusals(paint) + &messages::errors(&self.outcome.problems, paint) + &self.summary(fate)
    }

    /// Places that need the same words share them.
    fn tasks(&self, fails_validate: bool, heading: &str, fate: Fate, paint: Paint) -> String {
        let mut lines = Lines::new(&self.outcome, fate);
        let mut places: BTreeMap<(String, &str), BTreeSet<_>> = BTreeMap::new();
        let mut seen = BTreeSet::new();
        for task in self.outcome.tasks.iter().filter(|task| task.fails_validate == fails_validate) {
            let place = (shown(&task.location.source.path), lines.of(&task.location), subject(task));
            let explanation = explanation(task);
            // Two major versions may say the same.
            if seen.insert((place.clone(), explanation.clone())) {
                places.entry((explanation, &task.row.guide)).or_default().insert(place);
            }
        }

        let mut groups = Vec::from_iter(places);
        groups.sort_by(|(_, a), (_, b)| a.cmp(b));
        let mut text = String::new();
        for ((explanation, guide), places) in groups {
            for (path, line, subject) in places {
                _ = writeln!(
                    text,
                    "  {}: {}",
                    paint.with(Paint::BOLD, &one_line(&format!("{path}:{line}"))),
                    one_line(&subject)
                );
            }
            _ = writeln!(text, "      {}\n      {}", one_line(&explanation), one_line(guide));
        }

        let style = if fails_validate { Paint::RED } else { Paint::YELLOW };
        if text.is_empty() { text } else { format!("{}\n{text}\n", paint.with(style.bold(), heading)) }
    }

    fn refusals(&self, paint: Paint) -> String {
        let mut directories: BTreeMap<&Refusal, BTreeSet<&Path>> = BTreeMap::new();
        for (directory, refusal) in &self.outcome.refusals {
            directories.entry(refusal).or_default().insert(directory);
        }

        let Self { provider, target, .. } = self;
        let message = |(refusal, directories): (&Refusal, BTreeSet<&Path>)| {
            let words = match refusal {
                Refusal::UnknownVersion => format!(
                    "no lock file, constraint or caller says which major version of {provider} is in use; pass `--from VERSION`"
                ),
                Refusal::CallersDiffer(majors) => {
                    let majors: Vec<String> = majors.iter().map(u32::to_string).collect();
                    format!("its callers are on {provider} {}; pass `--from VERSION`", majors.join(" and "))
                }
                Refusal::TooOld(major) => {
                    format!("there is no table from {provider} {major}; move it to version {} by hand", major + 1)
                }
                Refusal::Ahead(major) => format!("it is on {provider} {major}, which is later than {target}"),
            };
            messages::error(&format!("{}: {words}", listed(directories)), paint)
        };
        directories.into_iter().map(message).collect()
    }

    fn summary(&self, fate: Fate) -> String {
        let Self { provider, target, outcome, .. } = self;
        let files = count(outcome.files.len(), "file", "files");
        let starts: BTreeSet<u32> = outcome.starts.iter().map(|(_, start)| *start).collect();
        let starts = starts.iter().map(u32::to_string).collect::<Vec<_>>().join(" and ");

        let mut text = match fate {
            _ if outcome.files.is_empty() && self.has_errors() => return "Nothing was written.\n".to_owned(),
            _ if outcome.files.is_empty() && starts.is_empty() => return format!("No module here uses {provider}.\n"),
            _ if outcome.files.is_empty() => return format!("Nothing to change for {provider} {target}.\n"),
            Fate::Withheld => {
                return format!("Nothing was written. `--partial` writes what can be done, in {files}.\n");
            }
            _ if starts.is_empty() || starts == target.to_string() => format!("{provider} {target}: "),
            _ => format!("{provider} {starts} to {target}: "),
        };
        _ = writeln!(text, "{} {files}.", if fate == Fate::Written { "changed" } else { "would change" });

        if !self.other_callers.is_empty() {
            let callers = listed(self.other_callers.iter().map(PathBuf::as_path));
            _ = writeln!(text, "Modules that change are also called from {callers}. Upgrade those too.");
        }
        if self.remote_calls > 0 {
            let calls = count(self.remote_calls, "call of a remote module was", "calls of remote modules were");
            _ = writeln!(text, "{calls} not read. Each needs a release that allows {provider} {target}.");
        }
        if let Some(file) = &outcome.handover_file {
            let file = one_line(&shown(file));
            _ = writeln!(
                text,
                "The blocks that hand over the state are in {file}. They need Terraform 1.7 or OpenTofu 1.10."
            );
        }

        if !outcome.unreadable.is_empty() {
            _ = writeln!(
                text,
                "{provider} {target} lacks some old types, so no plan works until these have run. They destroy nothing:"
            );
        }
        for address in &outcome.unreadable {
            _ = writeln!(text, "  terraform state rm '{}'", one_line(&address.to_string()).replace('\'', r"'\''"));
        }

        if fate == Fate::Written {
            let roots: BTreeSet<&Path> = outcome.roots.iter().map(PathBuf::as_path).collect();
            let is_here = roots.iter().all(|root| shown(root) == ".");
            let place = if is_here { String::new() } else { format!(" in {}", listed(roots)) };
            _ = writeln!(text, "Next, run `terraform init -upgrade`{place}, and read the plan before you apply it.");
        }
        text
    }
}

fn listed<'p>(directories: impl IntoIterator<Item = &'p Path>) -> String {
    let all: Vec<String> = directories.into_iter().map(|directory| one_line(&shown(directory))).collect();
    match all.len().checked_sub(MAX_DIRECTORIES) {
        Some(more @ 1..) => format!("{} and {more} more", all[..MAX_DIRECTORIES].join(", ")),
        _ => all.join(", "),
    }
}

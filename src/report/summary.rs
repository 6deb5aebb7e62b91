//! What goes to stderr at the end of a run: errors, counts, and what was left undone and why.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::{Paint, count, located, one_line, words};
use crate::base::source::Problem;
use crate::engine::{Analysis, Finding, FixedFile, SkipKind};

/// A rule's line names at most this many different reasons.
const MAX_REASONS: usize = 3;

pub(crate) fn errors(problems: &[Problem], paint: Paint) -> String {
    problems.iter().map(|problem| error(&located(problem), paint)).collect()
}

pub(crate) fn error(message: &str, paint: Paint) -> String {
    format!("{}: {message}\n", paint.with(Paint::RED.bold(), "error"))
}

/// Warnings and errors, and with `verbose` every match that gave no finding.
pub(crate) fn diagnostics(analysis: &Analysis, verbose: bool, paint: Paint) -> String {
    let mut text = String::new();
    for skipped in analysis.skipped.iter().filter(|_| verbose) {
        _ = writeln!(text, "skipped[{}]: {}", skipped.rule, super::skipped(skipped));
    }
    for warning in &analysis.warnings {
        _ = writeln!(text, "{}: {}", paint.with(Paint::YELLOW.bold(), "warning"), located(warning));
    }
    text + &errors(&analysis.problems, paint)
}

pub(crate) fn of_check(files_read: usize, analysis: &Analysis, allow_unsafe: bool) -> String {
    let fixable = analysis.findings.iter().filter(|finding| finding.applicable_fix(allow_unsafe).is_some()).count();
    let command = if allow_unsafe { "tfmend fix --unsafe" } else { "tfmend fix" };
    let outcome = match analysis.findings.len() {
        0 => "no findings".to_owned(),
        total => format!("{}, {fixable} of which `{command}` fixes", count(total, "finding", "findings")),
    };
    format!("Read {}: {outcome}.\n{}", count(files_read, "file", "files"), left_undone(analysis, allow_unsafe, false))
}

/// `verb` is "made" or "would make".
pub(crate) fn of_fixes(
    files_read: usize,
    verb: &str,
    files: &[FixedFile],
    remaining: &Analysis,
    allow_unsafe: bool,
) -> String {
    // A fix that spans files is listed under each, and counted under the first.
    let starts_in = |finding: &Finding, file: &FixedFile| {
        finding.fix.as_ref().is_some_and(|fix| fix.files[0].source.path == file.before.path)
    };
    let fixes: usize =
        files.iter().map(|file| file.applied.iter().filter(|finding| starts_in(finding, file)).count()).sum();
    let made = format!("{verb} {} in {}", count(fixes, "fix", "fixes"), count(files.len(), "file", "files"));
    format!("Read {}: {made}.\n{}", count(files_read, "file", "files"), left_undone(remaining, allow_unsafe, true))
}

fn left_undone(analysis: &Analysis, allow_unsafe: bool, list_unfixable: bool) -> String {
    let (mut waiting, mut elsewhere, mut by_hand) = (Tally::default(), Tally::default(), Tally::default());
    for finding in &analysis.findings {
        let rule = &finding.rule;
        match &finding.fix {
            Some(fix) if !fix.confined => elsewhere.add(&rule.id, rule.summary.clone()),
            Some(fix) if !allow_unsafe && !fix.is_trusted() => {
                waiting.add(&rule.id, fix.doubts.first().map_or_else(|| rule.summary.clone(), words::doubt))
            }
            None if list_unfixable => by_hand.add(&rule.id, rule.summary.clone()),
            _ => {}
        }
    }
    let skipped = |kind| {
        let mut tally = Tally::default();
        analysis
            .skipped
            .iter()
            .filter(|skipped| skipped.kind == kind)
            .for_each(|skipped| tally.add(&skipped.rule, words::skip_reason(&skipped.reason)));
        tally
    };
    [
        waiting.render("Waiting for --unsafe:"),
        elsewhere.render("Need to edit a file that was not named or is excluded:"),
        by_hand.render("Without a fix; `tfmend check` says what to do:"),
        skipped(SkipKind::NeedsAllVersions).render("--all-versions would also take:"),
        skipped(SkipKind::NeedsSelecting).render("--extend-select would also take:"),
    ]
    .concat()
}

/// Counts and reasons by rule.
#[derive(Default)]
struct Tally<'a>(BTreeMap<&'a str, (usize, BTreeSet<String>)>);

impl<'a> Tally<'a> {
    fn add(&mut self, rule: &'a str, reason: String) {
        let (number, reasons) = self.0.entry(rule).or_default();
        *number += 1;
        reasons.insert(reason);
    }

    fn render(&self, heading: &str) -> String {
        let lines = self.0.iter().map(|(rule, (number, reasons))| {
            let more = (reasons.len() > MAX_REASONS).then_some("…");
            let reasons: Vec<&str> = reasons.iter().map(String::as_str).take(MAX_REASONS).chain(more).collect();
            format!("{number:>5}  {rule}: {}\n", one_line(&reasons.join("; ")))
        });
        if self.0.is_empty() { String::new() } else { format!("{heading}\n{}", lines.collect::<String>()) }
    }
}

//! The last lines of a run: what it found or did, what it passed over, and the one command to run next.

use std::collections::{BTreeMap, BTreeSet};

use super::passed_over::PassedOver;
use super::{count, one_line, words};
use crate::engine::{Analysis, Finding, FixedFile, SkipKind};

/// With `--verbose`, a rule's line names at most this many different reasons.
const MAX_REASONS: usize = 3;
/// A command with longer arguments, as from a hook, is no longer worth spelling out.
const MAX_ARGUMENTS_LENGTH: usize = 100;

pub(crate) struct Summary<'a> {
    pub files_read: usize,
    /// For a run that fixes, what is left.
    pub analysis: &'a Analysis,
    pub passed_over: &'a PassedOver,
    pub allow_unsafe: bool,
    pub verbose: bool,
    /// The paths and flags that another command needs to see the same findings, quoted for a shell.
    pub arguments: String,
}

/// What became of the fixes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Shown,
    Written,
    /// To an editor or by the user's own answers, so no command follows.
    Handed,
}

/// What a finding needs.
#[derive(Clone, Copy, PartialEq)]
enum Remedy {
    Fix,
    UnsafeFix,
    OtherPaths,
    ByHand,
}

/// What the baselines of a check hold.
#[derive(Default)]
pub(crate) struct Baselined {
    pub findings: usize,
    /// The file of the first stale entry, quoted for a shell.
    pub stale_file: Option<String>,
}

impl Summary<'_> {
    pub fn of_check(&self, baselined: &Baselined) -> String {
        let (one, many) =
            if baselined.findings > 0 { ("new finding", "new findings") } else { ("finding", "findings") };
        let mut outcome = match self.analysis.findings.len() {
            0 => format!("no {many}"),
            total => format!("{} ({})", count(total, one, many), self.remedies()),
        };
        if baselined.findings > 0 {
            outcome += &format!(", and {} in the baseline", baselined.findings);
        }

        // With new findings in sight, that command would accept them.
        let stale_file = baselined.stale_file.as_ref().filter(|_| self.analysis.findings.is_empty());
        let next = match (self.tally(Remedy::Fix), stale_file) {
            (_, Some(file)) => Some(self.command(&format!("check --write-baseline {file}"), "drops the stale entries")),
            (0, _) => self.next_for_the_rest(),
            (fixes, _) => Some(self.next_to_fix(fixes)),
        };
        self.lines(&outcome, next)
    }

    pub fn of_fixes(&self, files: &[FixedFile], fate: Fate) -> String {
        // A fix that spans files is listed under each, and counted under the first.
        let starts_in = |finding: &Finding, file: &FixedFile| {
            finding.fix.as_ref().is_some_and(|fix| fix.files[0].source.path == file.before.path)
        };
        let fixes: usize =
            files.iter().map(|file| file.applied.iter().filter(|finding| starts_in(finding, file)).count()).sum();

        let verb = if fate == Fate::Shown { "would make" } else { "made" };
        let mut outcome = format!("{verb} {} in {}", count(fixes, "fix", "fixes"), count(files.len(), "file", "files"));
        if let left @ 1.. = self.analysis.findings.len() {
            outcome += &format!(". Left: {} ({})", count(left, "finding", "findings"), self.remedies());
        }

        let next = match fate {
            Fate::Handed => None,
            Fate::Shown if fixes > 0 => Some(self.next_to_fix(fixes)),
            _ if self.analysis.findings.is_empty() => None,
            _ if self.tally(Remedy::UnsafeFix) > 0 => self.next_for_the_rest(),
            _ => Some(self.command("check", "says what to do about each")),
        };
        self.lines(&outcome, next)
    }

    /// For a run with an outcome of its own words.
    pub fn lines(&self, outcome: &str, next: Option<String>) -> String {
        let details = if self.verbose { self.by_rule() } else { String::new() };
        let read = format!("Read {}: {outcome}.\n", count(self.files_read, "file", "files"));
        let next = next.map(|next| format!("Next: {}.\n", one_line(&next))).unwrap_or_default();

        details + &read + &self.passed_over.text(&self.matches_behind_flags()) + &next
    }

    fn remedy(&self, finding: &Finding) -> Remedy {
        match &finding.fix {
            None => Remedy::ByHand,
            Some(fix) if !fix.confined => Remedy::OtherPaths,
            Some(fix) if self.allow_unsafe || fix.is_trusted() => Remedy::Fix,
            Some(_) => Remedy::UnsafeFix,
        }
    }

    fn with(&self, remedy: Remedy) -> impl Iterator<Item = &Finding> {
        self.analysis.findings.iter().filter(move |finding| self.remedy(finding) == remedy)
    }

    fn tally(&self, remedy: Remedy) -> usize {
        self.with(remedy).count()
    }

    fn remedies(&self) -> String {
        let kinds = [
            (Remedy::Fix, "fixable"),
            (Remedy::UnsafeFix, "with --unsafe"),
            (Remedy::OtherPaths, "in a file that was not named or is excluded"),
            (Remedy::ByHand, "by hand"),
        ];
        let present = kinds.into_iter().filter(|(remedy, _)| self.tally(*remedy) > 0);
        present.map(|(remedy, words)| format!("{} {words}", self.tally(remedy))).collect::<Vec<_>>().join(", ")
    }

    fn next_to_fix(&self, fixes: usize) -> String {
        let command = if self.allow_unsafe { "fix --unsafe" } else { "fix" };
        self.command(command, &format!("makes {}", count(fixes, "fix", "fixes")))
    }

    fn next_for_the_rest(&self) -> Option<String> {
        if self.tally(Remedy::UnsafeFix) > 0 {
            return Some(self.command("fix --interactive", "asks about each unsafe fix"));
        }

        let rule = &self.analysis.findings.first()?.rule.id;
        Some(format!("`tfmend explain {rule}` says more"))
    }

    pub fn command(&self, name: &str, purpose: &str) -> String {
        match self.arguments.len() {
            0 => format!("`tfmend {name}` {purpose}"),
            1..=MAX_ARGUMENTS_LENGTH => format!("`tfmend {name} {}` {purpose}", self.arguments),
            _ => format!("`tfmend {name}`, with the same paths and rules, {purpose}"),
        }
    }

    fn matches_behind_flags(&self) -> Vec<String> {
        let mut by_flag: BTreeMap<String, usize> = BTreeMap::new();
        for skipped in &self.analysis.skipped {
            let flag = match skipped.kind {
                SkipKind::Quiet => continue,
                SkipKind::NeedsAllVersions => "--all-versions".to_owned(),
                SkipKind::NeedsSelecting => format!("--extend-select {}", skipped.rule),
            };
            *by_flag.entry(flag).or_default() += 1;
        }

        let words = |(flag, number)| format!("{} {flag}", count(number, "match that needs", "matches that need"));
        by_flag.into_iter().map(words).collect()
    }

    /// What `fix` leaves, and why.
    fn by_rule(&self) -> String {
        let groups = [
            (Remedy::UnsafeFix, "Waiting for --unsafe:"),
            (Remedy::OtherPaths, "Need to edit a file that was not named or is excluded:"),
            (Remedy::ByHand, "Without a fix:"),
        ];

        let mut text = String::new();
        for (remedy, heading) in groups.into_iter().filter(|(remedy, _)| self.tally(*remedy) > 0) {
            let mut rules: BTreeMap<&str, Vec<String>> = BTreeMap::new();
            for finding in self.with(remedy) {
                let doubt = finding.fix.as_ref().and_then(|fix| fix.doubts.first());
                let reason = doubt.map_or_else(|| finding.rule.summary.clone(), words::doubt);
                rules.entry(&finding.rule.id).or_default().push(reason);
            }

            text += &format!("{heading}\n");
            text.extend(rules.into_iter().map(|(rule, reasons)| rule_line(rule, &reasons)));
        }
        text
    }
}

fn rule_line(rule: &str, reasons: &[String]) -> String {
    let distinct: BTreeSet<&str> = reasons.iter().map(String::as_str).collect();
    let more = (distinct.len() > MAX_REASONS).then_some("…");

    let shown: Vec<&str> = distinct.into_iter().take(MAX_REASONS).chain(more).collect();
    format!("{:>5}  {rule}: {}\n", reasons.len(), one_line(&shown.join("; ")))
}

//! `check --statistics`: findings counted by rule, the most frequent first.

use std::cmp::Reverse;
use std::fmt::Display;

use super::one_line;
use crate::engine::Finding;
use crate::rule::Safety;

pub(crate) fn render(findings: &[Finding]) -> String {
    let mut findings: Vec<&Finding> = findings.iter().collect();
    findings.sort_by_key(|finding| &finding.rule.id);
    let mut by_rule: Vec<&[&Finding]> = findings.chunk_by(|a, b| a.rule.id == b.rule.id).collect();
    by_rule.sort_by_key(|group| Reverse(group.len()));
    let Some(width) = findings.iter().map(|finding| finding.rule.id.len()).max() else { return String::new() };
    let rows = by_rule.iter().map(|group| {
        let with = |safety| group.iter().filter(|found| found.fix.as_ref().map(|fix| fix.safety) == safety).count();
        let counts = [group.len(), with(Some(Safety::Safe)), with(Some(Safety::Unsafe)), with(None)];
        row(counts, &group[0].rule.id, width, &one_line(&group[0].rule.summary))
    });
    row(["FOUND", "SAFE", "UNSAFE", "NO FIX"], "RULE", width, "PROBLEM") + &rows.collect::<String>()
}

fn row(counts: [impl Display; 4], rule: &str, width: usize, summary: &str) -> String {
    format!("{}{rule:width$}  {summary}\n", counts.map(|count| format!("{count:>6}  ")).concat())
}

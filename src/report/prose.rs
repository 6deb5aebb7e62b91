//! A finding in plain sentences, for readers that show the source themselves.

use super::{located, one_line, remarks, safety_label, words};
use crate::engine::{Finding, Fix, Related};
use crate::lang::Rule;

/// Text for people shows this many related places.
pub(super) const MAX_RELATED: usize = 6;

/// The message and all that goes with it, a line each.
pub(crate) fn finding(finding: &Finding) -> String {
    let remedy = match &finding.fix {
        Some(proposed) => Some(format!("fix: {}", fix(proposed))),
        None => finding.advice.as_ref().map(|advice| format!("help: {advice}")),
    };
    let notes = remarks(finding).into_iter().map(|remark| format!("note: {remark}"));
    let lines = [finding.message.clone()].into_iter().chain(remedy).chain(notes);
    lines.map(|line| one_line(&line)).collect::<Vec<_>>().join("\n")
}

/// `path:line:column: label`.
pub(crate) fn related(related: &Related) -> String {
    located(&related.location.problem(words::relation(related)))
}

pub(crate) fn fix(fix: &Fix) -> String {
    format!("{} ({}, effect: {})", one_line(&fix.title), safety_label(fix), fix.effect.name())
}

/// The first paragraph of the rule's explanation on one line, or else its summary.
pub(crate) fn reason(rule: &Rule) -> String {
    let paragraph: Vec<&str> = rule.explanation.trim().lines().take_while(|line| !line.trim().is_empty()).collect();
    if paragraph.is_empty() { format!("{}.", rule.summary) } else { paragraph.join(" ") }
}

//! Errors, warnings and skipped matches, for stderr.

use std::collections::HashMap;
use std::fmt::Write;

use super::{Paint, located};
use crate::base::source::Problem;
use crate::engine::Analysis;

/// Without `--verbose`, this many warnings of one kind are shown.
const MAX_ALIKE: usize = 3;

pub(crate) fn errors(problems: &[Problem], paint: Paint) -> String {
    problems.iter().map(|problem| error(&located(problem), paint)).collect()
}

pub(crate) fn error(message: &str, paint: Paint) -> String {
    format!("{}: {message}\n", paint.with(Paint::RED.bold(), "error"))
}

/// Warnings and errors, and with `verbose` every match that gave no finding.
pub(crate) fn all(analysis: &Analysis, verbose: bool, paint: Paint) -> String {
    let mut text = String::new();
    for skipped in analysis.skipped.iter().filter(|_| verbose) {
        _ = writeln!(text, "skipped[{}]: {}", skipped.rule, super::skipped(skipped));
    }

    text + &warnings(&analysis.warnings, verbose, paint) + &errors(&analysis.problems, paint)
}

fn warnings(warnings: &[Problem], verbose: bool, paint: Paint) -> String {
    let label = paint.with(Paint::YELLOW.bold(), "warning");
    let (mut text, mut seen, mut left_out) = (String::new(), HashMap::new(), 0);

    for warning in warnings {
        // Warnings of one kind differ only in what they quote.
        let kind: String = warning.message.split('`').step_by(2).collect();
        let alike = seen.entry(kind).or_insert(0);
        *alike += 1;

        if verbose || *alike <= MAX_ALIKE {
            _ = writeln!(text, "{label}: {}", located(warning));
        } else {
            left_out += 1;
        }
    }

    if left_out > 0 {
        _ = writeln!(text, "{label}: and {left_out} more like these; --verbose lists all");
    }
    text
}

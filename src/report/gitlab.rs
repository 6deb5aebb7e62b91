//! `--format gitlab`: a Code Quality report.

use serde_json::{Value, json};

use super::{one_line, prose, shown};
use crate::base::source::Problem;
use crate::baseline::digest;
use crate::engine::{Analysis, Finding};

pub(crate) fn render(analysis: &Analysis) -> String {
    let errors = analysis.problems.iter().map(|error| problem("tfmend-error", "critical", error));
    let warnings = analysis.warnings.iter().map(|warning| problem("tfmend-warning", "info", warning));

    let issues: Value = errors.chain(analysis.findings.iter().map(finding)).chain(warnings).collect();
    format!("{issues:#}\n")
}

fn finding(finding: &Finding) -> Value {
    let lines = json!({ "begin": finding.position().line, "end": finding.source.position(finding.span.end()).line });
    json!({
        "description": one_line(&format!("{}: {}", finding.address, finding.message)),
        "content": { "body": prose::finding(finding) },
        "check_name": finding.rule.id,
        "fingerprint": finding.fingerprint,
        "severity": "major",
        "location": { "path": shown(&finding.source.path), "lines": lines },
    })
}

fn problem(name: &str, severity: &str, problem: &Problem) -> Value {
    let (path, line) = (shown(&problem.path), problem.position.map_or(1, |position| position.line));
    json!({
        "description": one_line(&problem.message),
        "check_name": name,
        "fingerprint": digest(&[&path, &line.to_string(), &problem.message]),
        "severity": severity,
        "location": { "path": path, "lines": { "begin": line } },
    })
}

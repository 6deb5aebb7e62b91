//! `--format github`: workflow commands, which GitHub Actions shows as annotations.

use super::{one_line, prose, shown};
use crate::base::source::Problem;
use crate::engine::{Analysis, Finding};

pub(crate) fn render(analysis: &Analysis) -> String {
    let errors = analysis.problems.iter().map(|error| problem("error", error));
    let warnings = analysis.warnings.iter().map(|warning| problem("warning", warning));
    errors.chain(analysis.findings.iter().map(finding)).chain(warnings).collect()
}

fn finding(finding: &Finding) -> String {
    let (start, end) = (finding.position(), finding.source.position(finding.span.end()));
    let mut place = format!(",line={},endLine={}", start.line, end.line);
    // GitHub takes columns only within one line.
    if start.line == end.line {
        place += &format!(",col={},endColumn={}", start.column, end.column);
    }
    let title = format!("tfmend ({})", finding.rule.id);
    let related = finding.related.iter().take(prose::MAX_RELATED).map(|it| format!("\n{}", prose::related(it)));
    let message = prose::finding(finding) + &related.collect::<String>();
    command("warning", &title, &shown(&finding.source.path), &place, &message)
}

fn problem(level: &str, problem: &Problem) -> String {
    let place = problem.position.map(|at| format!(",line={},col={}", at.line, at.column)).unwrap_or_default();
    command(level, "tfmend", &shown(&problem.path), &place, &one_line(&problem.message))
}

fn command(level: &str, title: &str, file: &str, place: &str, message: &str) -> String {
    format!("::{level} title={},file={}{place}::{}\n", property(title), property(file), data(message))
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

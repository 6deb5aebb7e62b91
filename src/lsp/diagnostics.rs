//! Findings and problems as diagnostics, and a rule's page as a hover.

use gen_lsp_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Hover, Location, MarkupContent, MarkupKind, Position,
    Range,
};
use line_index::WideEncoding;

use super::buffers::Snapshot;
use super::lines::Lines;
use crate::base::source::{Problem, Source};
use crate::engine::catalog::Catalog;
use crate::engine::{Finding, Related};
use crate::report::{explain, located, one_line, prose, words};

const MAX_RELATED: usize = 50;

pub(super) fn all(snapshot: &Snapshot<'_>, lines: &Lines<'_>) -> Vec<Diagnostic> {
    let (analysis, source) = (&snapshot.analysis, &snapshot.buffer.source);
    let errors = analysis.problems.iter().map(|error| of_problem(error, DiagnosticSeverity::Error, source, lines));
    let warnings = analysis.warnings.iter().map(|it| of_problem(it, DiagnosticSeverity::Warning, source, lines));
    errors.chain(analysis.findings.iter().map(|finding| of_finding(finding, snapshot, lines))).chain(warnings).collect()
}

pub(super) fn of_finding(finding: &Finding, snapshot: &Snapshot<'_>, lines: &Lines<'_>) -> Diagnostic {
    let rule = &finding.rule;
    let message = format!("{}\n\n{}\nMore: `tfmend explain {}`", prose::finding(finding), prose::reason(rule), rule.id);
    let related: Vec<_> = finding.related.iter().take(MAX_RELATED).map(|it| related(it, snapshot, lines)).collect();
    let severity = if finding.is_known { DiagnosticSeverity::Hint } else { DiagnosticSeverity::Warning };
    Diagnostic {
        code: Some(rule.id.clone().into()),
        related_information: Some(related).filter(|related| !related.is_empty()),
        ..diagnostic(lines.range(finding.span), severity, message)
    }
}

fn related(related: &Related, snapshot: &Snapshot<'_>, lines: &Lines<'_>) -> DiagnosticRelatedInformation {
    let (source, span) = (&related.location.source, related.location.span);
    let (uri, lines) = match snapshot.buffer_of(source) {
        Some(open) => (open.uri.clone(), Lines::of_buffer(&source.text, lines.encoding)),
        None => (snapshot.uri_of(&source.path), Lines::of_file(&source.text, lines.encoding)),
    };
    DiagnosticRelatedInformation {
        location: Location { uri: uri.into(), range: lines.range(span) },
        message: words::relation(related),
    }
}

/// For a file that could not be checked at all.
pub(super) fn of_failure(error: &anyhow::Error) -> Diagnostic {
    diagnostic(Range::default(), DiagnosticSeverity::Error, format!("{error:#}"))
}

/// A problem in another file, such as the settings, is shown at the top of this one.
fn of_problem(problem: &Problem, severity: DiagnosticSeverity, source: &Source, lines: &Lines<'_>) -> Diagnostic {
    let Some(at) = problem.position.filter(|_| problem.path == source.path) else {
        return diagnostic(Range::default(), severity, located(problem));
    };
    let in_characters = Lines::of_file(&source.text, Some(WideEncoding::Utf32));
    let place = |column: usize| {
        lines.position(in_characters.offset(Position { line: at.line as u32 - 1, character: column as u32 }))
    };
    diagnostic(Range { start: place(at.column - 1), end: place(at.column) }, severity, one_line(&problem.message))
}

fn diagnostic(range: Range, severity: DiagnosticSeverity, message: String) -> Diagnostic {
    let source = Some("tfmend".to_owned());
    Diagnostic { range, severity: Some(severity), source, message: message.into(), ..Diagnostic::default() }
}

/// Nothing away from a finding, where the hover belongs to terraform-ls.
pub(super) fn hover(
    snapshot: &Snapshot<'_>,
    lines: &Lines<'_>,
    position: Position,
    in_markdown: bool,
) -> Option<Hover> {
    let offset = lines.offset(position);
    let mut here: Vec<&Finding> =
        snapshot.analysis.findings.iter().filter(|finding| finding.span.range().contains(&offset)).collect();
    here.dedup_by_key(|finding| &finding.rule.id);
    let range = Some(lines.range(here.first()?.span));
    let pages: Vec<String> = here.iter().map(|finding| explain::page(Catalog::built_in(), &finding.rule)).collect();
    let kind = if in_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    Some(Hover { contents: MarkupContent { kind, value: pages.join("\n") }.into(), range })
}

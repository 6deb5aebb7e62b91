//! A finding as a compiler would show it.

use std::fmt::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Paint, one_line, patch, remarks, safety_label, shown};
use crate::base::edit;
use crate::base::source::Source;
use crate::engine::{FileEdits, Finding};

pub(crate) fn render(finding: &Finding, paint: Paint) -> String {
    let source = &finding.source;
    let start = source.line_start(finding.span.start());
    let line = source.text[start..source.next_line_start(start)].trim_end();
    let marked = finding.span.start() - start..(finding.span.end() - start).min(line.len());
    let snippet = Snippet::source(line)
        .path(one_line(&shown(&source.path)))
        .line_start(finding.position().line)
        .annotation(AnnotationKind::Primary.span(marked).label(one_line(&finding.address.to_string())));
    let notes = remarks(finding).into_iter().map(|remark| Level::NOTE.message(one_line(&remark)));
    let advice =
        finding.advice.iter().filter(|_| finding.fix.is_none()).map(|advice| Level::HELP.message(one_line(advice)));
    let group = Level::WARNING
        .primary_title(one_line(&finding.message))
        .id(&finding.rule.id)
        .element(snippet)
        .elements(notes.chain(advice));
    let mut text = if paint.0 { Renderer::styled() } else { Renderer::plain() }.render(&[group]);
    text.push('\n');
    if let Some(fix) = &finding.fix {
        _ = writeln!(text, "{}: {}", paint.with(Paint::CYAN.bold(), safety_label(fix)), one_line(&fix.title));
        for file in &fix.files {
            if file.source.path != source.path {
                _ = writeln!(text, "  in {}", one_line(&shown(&file.source.path)));
            }
            text.push_str(&preview(file, paint));
        }
        _ = writeln!(
            text,
            "{}: {} ({})",
            paint.with(Paint::CYAN.bold(), "effect"),
            fix.effect.name(),
            fix.effect.description()
        );
    }
    text + "\n"
}

/// The changed lines alone. Only the text around the edits is compared.
fn preview(file: &FileEdits, paint: Paint) -> String {
    let source: &Source = &file.source;
    let start = source.line_start(file.edits[0].span.start());
    let end = source.next_line_start(file.edits[file.edits.len() - 1].span.end());
    let before = &source.text[start..end];
    let after = edit::apply(before, start, &file.edits).unwrap_or_default();
    let printable = |text: &str| -> String {
        text.lines().map(|line| line.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}") + "\n").collect()
    };
    let hunks = patch::hunks(&printable(before), &printable(&after), 0, paint);
    let is_header = |line: &str| line.starts_with("@@") || line.starts_with(&Paint::CYAN.to_string());
    hunks
        .lines()
        .skip(1)
        .map(|line| if is_header(line) { "  ...\n".to_owned() } else { format!("  {line}\n") })
        .collect()
}

//! A finding as a compiler would show it.

use std::fmt::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer};
use similar::{Algorithm, DiffTag};

use super::excerpt::Excerpt;
use super::prose::MAX_RELATED;
use super::{Paint, count, one_line, patch, prose, safety_label, shown, words};
use crate::base::edit;
use crate::base::source::{Location, Source};
use crate::engine::{FileEdits, Finding};

pub(crate) fn render(finding: &Finding, paint: Paint) -> String {
    let source = &finding.source;
    let own = Location { source: source.clone(), span: finding.span };
    // A line of JSON may be the whole file.
    let excerpt = if source.is_json() { Excerpt::alone(&own) } else { Excerpt::in_line(&own) };

    let shown_places = &finding.related[..finding.related.len().min(MAX_RELATED)];
    let excerpts: Vec<Excerpt> = shown_places.iter().map(|related| Excerpt::alone(&related.location)).collect();
    let places = shown_places.iter().zip(&excerpts).map(|(related, excerpt)| match related.is_secret {
        true => Level::NOTE.message(prose::related(related)).into(),
        false => excerpt.element(AnnotationKind::Context, words::relation(related)),
    });

    let more = finding.related.len() - shown_places.len();
    let more = (more > 0).then(|| format!("{}; `--format json` lists all", count(more, "more place", "more places")));
    let notes = more
        .into_iter()
        .chain(finding.notes.iter().map(words::note))
        .map(|remark| Level::NOTE.message(one_line(&remark)));
    let advice =
        finding.advice.iter().filter(|_| finding.fix.is_none()).map(|advice| Level::HELP.message(one_line(advice)));
    let group = Level::WARNING
        .primary_title(one_line(&finding.message))
        .id(&finding.rule.id)
        .element(excerpt.element(AnnotationKind::Primary, finding.address.to_string()))
        .elements(places)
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
        for doubt in &fix.doubts {
            _ = writeln!(text, "{}: {}", paint.with(Paint::CYAN.bold(), "risk"), one_line(&words::doubt(doubt)));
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

/// The changed lines alone, without blank ones. Only the text around the edits is compared.
fn preview(file: &FileEdits, paint: Paint) -> String {
    let source: &Source = &file.source;
    let start = source.line_start(file.edits[0].span.start());
    let end = source.next_line_start(file.edits[file.edits.len() - 1].span.end());
    let before = &source.text[start..end];
    let after = edit::apply(before, start, &file.edits).unwrap_or_default();
    let printable = |text: &str| -> String {
        let filled = text.lines().filter(|line| !line.trim().is_empty());
        filled.map(|line| line.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}") + "\n").collect()
    };
    let (before, after) = (printable(before), printable(&after));
    let hunks = patch::hunks(&before, &without_realignment(&before, &after), 0, paint);
    let is_header = |line: &str| line.starts_with("@@") || line.starts_with(&Paint::CYAN.to_string());
    hunks
        .lines()
        .skip(1)
        .map(|line| if is_header(line) { "  ...\n".to_owned() } else { format!("  {line}\n") })
        .collect()
}

/// `after`, but with the old line wherever only its `=` has moved.
fn without_realignment(before: &str, after: &str) -> String {
    fn parts(line: &str) -> (&str, &str) {
        line.split_once('=').map_or((line, ""), |(name, value)| (name.trim_end(), value))
    }

    let (old, mut new) = (edit::lines(before), edit::lines(after));
    let [old_parts, new_parts] = [&old, &new].map(|lines| Vec::from_iter(lines.iter().map(|line| parts(line))));
    for operation in similar::capture_diff_slices(Algorithm::Myers, &old_parts, &new_parts) {
        if operation.tag() == DiffTag::Equal {
            new[operation.new_range()].copy_from_slice(&old[operation.old_range()]);
        }
    }
    new.concat()
}

//! `# tfmend:ignore` and `# tfmend:ignore-file` comments.

use std::cell::Cell;
use std::ops::Range;

use super::Policy;
use super::catalog::{Catalog, names};
use crate::base::source::{Problem, Source, Span};
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{Body, ExprKind, Tree};

pub(crate) const MARKER: &str = "tfmend:ignore";

struct Directive<'a> {
    rules: Vec<&'a str>,
    whole_file: bool,
}

/// One rule or glob of one comment.
struct Silence<'a> {
    pattern: &'a str,
    range: Range<usize>,
    /// In case it silences nothing.
    warning: Problem,
    is_used: Cell<bool>,
}

/// The silenced ranges of one file.
#[derive(Default)]
pub(super) struct Suppressions<'a>(Vec<Silence<'a>>);

impl<'a> Suppressions<'a> {
    /// A comment that names no known rule gets a warning.
    pub fn read(source: &'a Source, tree: &Tree, catalog: &Catalog, warnings: &mut Vec<Problem>) -> Self {
        let mut silences = Vec::new();
        for &comment in &tree.comments {
            let Some(Directive { rules, whole_file }) = directive(source.slice(comment)) else { continue };
            let complaint = match rules.iter().find_map(|rule| catalog.validate(rule).err()) {
                None if rules.is_empty() => Some(format!("`{MARKER}` needs a rule id after it")),
                complaint => complaint,
            };
            warnings.extend(complaint.map(|message| source.problem(comment.start(), message)));

            let range = if whole_file { 0..source.text.len() } else { reach(source, tree, comment) };
            for pattern in rules {
                let message = format!("`{MARKER} {pattern}` silences nothing, so it can go");
                let warning = source.problem(comment.start(), message);
                silences.push(Silence { pattern, range: range.clone(), warning, is_used: Cell::new(false) });
            }
        }
        Self(silences)
    }

    pub fn silences(&self, rule: &str, span: Span) -> bool {
        let applying = self.0.iter().filter(|it| it.range.contains(&span.start()) && names(it.pattern, rule));
        applying.inspect(|silence| silence.is_used.set(true)).count() > 0
    }

    /// The warnings that are void, because their comments have silenced something.
    pub fn used(&self) -> impl Iterator<Item = Problem> {
        self.0.iter().filter(|silence| silence.is_used.get()).map(|silence| silence.warning.clone())
    }

    /// The warnings for the others, but for those whose rules have not all run.
    pub fn idle(&self, policy: &Policy) -> impl Iterator<Item = Problem> {
        let idle = self.0.iter().filter(|silence| !silence.is_used.get() && policy.always_runs(silence.pattern));
        idle.map(|silence| silence.warning.clone())
    }
}

fn directive(comment: &str) -> Option<Directive<'_>> {
    let inside = comment.strip_prefix("/*").and_then(|rest| rest.strip_suffix("*/")).unwrap_or(comment);
    let (before, rest) = inside.split_once(MARKER)?;
    // It opens the comment, or follows another tool's directive as a comment of its own.
    if !(before.trim().is_empty() || before.trim_end().ends_with(['#', '/'])) {
        return None;
    }
    let (whole_file, mut rest) = rest.strip_prefix("-file").map_or((false, rest), |rest| (true, rest));
    if !(rest.is_empty() || rest.starts_with(char::is_whitespace)) {
        return None;
    }
    let in_id = |c: char| c.is_ascii_alphanumeric() || "-_*".contains(c);
    let mut rules = Vec::new();
    loop {
        rest = rest.trim_start();
        let (id, after) = rest.split_at(rest.find(|c| !in_id(c)).unwrap_or(rest.len()));
        // `ignore-file` also takes ids apart by spaces, which a hyphen tells from the words of a reason.
        if id.trim_matches('-').is_empty() || (whole_file && !rules.is_empty() && !id.contains(['-', '_', '*'])) {
            break;
        }
        rules.push(id);
        match after.trim_start().strip_prefix(',') {
            Some(more) => rest = more,
            None if whole_file => rest = after,
            None => break,
        }
    }
    if whole_file && rules.is_empty() {
        rules.push("all");
    }
    Some(Directive { rules, whole_file })
}

/// The comment's own line or, when it stands alone, the next line of code; and with that line,
/// the whole argument or block that starts on it.
fn reach(source: &Source, tree: &Tree, comment: Span) -> Range<usize> {
    let next_code = || {
        Lexer::starting_at(&source.text, comment.end())
            .find(|token| token.kind != Kind::Newline && !token.kind.is_comment())
    };
    let code = match source.starts_line(comment.start()) {
        true => next_code().map_or(comment.start(), |token| token.range.start),
        false => source.line_start(comment.start()) + source.indent_at(comment.start()).len(),
    };
    let member_end = member_at(&tree.body, comment.with(code..code + 1)).map_or(0, Span::end);
    source.line_start(code)..member_end.max(source.next_line_start(code))
}

fn member_at(body: &Body, first_byte: Span) -> Option<Span> {
    let starts_here = |span: &Span| span.start() == first_byte.start();
    if let Some(block) = body.block_around(first_byte) {
        return Some(block.span()).filter(starts_here).or_else(|| member_at(&block.body, first_byte));
    }
    let attribute = body.attribute_around(first_byte)?;
    Some(attribute.span()).filter(starts_here).or_else(|| {
        attribute.value.descendants().find_map(|inner| match &inner.kind {
            ExprKind::Object(object) if !starts_here(&inner.span) => {
                object.attribute_around(first_byte).map(|item| item.span()).filter(starts_here)
            }
            _ => Some(inner.span).filter(starts_here),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_directive_is_ids_and_then_a_reason() {
        for (comment, expected) in [
            ("# tfmend:ignore a-b,c-d pinned on purpose", Some((vec!["a-b", "c-d"], false))),
            ("// tfmend:ignore a-b, c-d -- why-not", Some((vec!["a-b", "c-d"], false))),
            ("/* tfmend:ignore aws-* */", Some((vec!["aws-*"], false))),
            ("# tflint-ignore: x # tfmend:ignore a-b", Some((vec!["a-b"], false))),
            ("# tfmend:ignore-file", Some((vec!["all"], true))),
            ("# tfmend:ignore-file a-b c-d generated code", Some((vec!["a-b", "c-d"], true))),
            ("# see tfmend:ignore a-b", None),
            ("# tfmend:ignored", None),
        ] {
            assert_eq!(directive(comment).map(|found| (found.rules, found.whole_file)), expected, "{comment}");
        }
    }
}

//! Removes arguments and moves their comments.

use super::{Comments, Rewrite};
use crate::base::source::Span;
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{Attribute, Body};

impl Rewrite<'_> {
    /// Removes an argument or an object item. Its comments stay, unless they were taken.
    pub fn remove(&mut self, parent: &Body, attribute: &Attribute) {
        self.steps.push(format!("remove `{}`", attribute.name));
        let span = attribute.span();
        let source = self.module.source(span);
        let tail = self.tail(span);
        let taken = |comment: &&Span| self.edits.iter().any(|edit| edit.span.contains(**comment));
        let code_end = tail.comma.unwrap_or(span).end();
        if !source.starts_line(span.start()) || !tail.ends_line {
            return self.remove_inline(parent, span, tail.comma);
        }
        if let Some(comment) = tail.comments.iter().find(|comment| !taken(comment)) {
            return self.splice(span.with(span.start()..comment.start().max(code_end)), "");
        }
        let mut lines = span.with(source.line_start(span.start())..tail.line_end);
        self.edits.retain(|edit| !lines.contains(edit.span) || !edit.text.is_empty());
        let (before, after) = (self.line_before(lines), self.line_at(lines.at(lines.end())));
        if after.is_empty() && (before.is_empty() || before.ends_with('{')) {
            lines = lines.with(lines.start()..source.next_line_start(lines.end()));
        } else if before.is_empty() && after.starts_with('}') {
            lines = lines.with(source.line_start(lines.start() - 1)..lines.end());
        }
        self.splice(lines, "");
    }

    fn remove_inline(&mut self, parent: &Body, span: Span, comma: Option<Span>) {
        let text = &self.module.source(span).text;
        let blanks_start = |offset: usize| text[..offset].trim_end_matches([' ', '\t']).len();
        let blanks_end = |offset: usize| text.len() - text[offset..].trim_start_matches([' ', '\t']).len();
        let before = blanks_start(span.start());
        let range = match comma {
            _ if parent.attributes.len() == 1 && before == parent.span.start() + 1 => {
                before..blanks_end(comma.unwrap_or(span).end())
            }
            Some(comma) if !self.tail(span).ends_line => span.start()..blanks_end(comma.end()),
            Some(comma) => before..comma.end(),
            None if text[..before].ends_with(',') => before - 1..span.end(),
            None => span.start()..blanks_end(span.end()),
        };
        self.splice(span.with(range), "");
    }

    /// Takes the comments on and directly above an argument, to be written with another. Ignore
    /// comments stay, because they silence this place.
    pub fn take_comments(&mut self, attribute: &Attribute) -> Comments {
        let span = attribute.span();
        let source = self.module.source(span);
        let movable = |comment: &Span| !source.slice(*comment).contains("tfmend:");
        let mut comments = Comments::default();
        let tail = self.tail(span);
        if !source.starts_line(span.start()) || !tail.ends_line {
            return comments;
        }
        for comment in self.comments_above(span).into_iter().filter(movable) {
            comments.above.push(source.slice(comment).to_owned());
            self.splice(comment.with(source.line_start(comment.start())..source.next_line_start(comment.end())), "");
        }
        if let (Some(first), Some(last)) = (tail.comments.first(), tail.comments.last())
            && tail.comments.iter().all(movable)
            && tail.comma.is_none_or(|comma| comma < *first)
        {
            comments.trailing = Some(source.text[first.start()..last.end()].to_owned());
            self.splice(span.with(tail.comma.unwrap_or(span).end()..last.end()), "");
        }
        comments
    }

    /// The comma that follows an item, on its line or a later one.
    pub(super) fn comma_after(&self, item: Span) -> Option<Span> {
        let mut tokens = Lexer::starting_at(&self.module.source(item).text, item.end());
        let next = tokens.find(|token| token.kind != Kind::Newline && !token.kind.is_comment())?;
        (next.kind == Kind::Comma).then(|| item.with(next.range))
    }
}

//! What shares a line with a piece of code, and which comments belong to it.

use super::Rewrite;
use crate::base::source::Span;
use crate::syntax::lexer::{Kind, Lexer};

/// What follows an expression or a member on its line.
pub(super) struct Tail {
    pub comma: Option<Span>,
    pub comments: Vec<Span>,
    /// Only the comma and comments follow.
    pub ends_line: bool,
    /// Where the next line starts, or else the next code on this one.
    pub line_end: usize,
}

impl Rewrite<'_> {
    pub(super) fn tail(&self, span: Span) -> Tail {
        let text = &self.module.source(span).text;
        let mut tail = Tail { comma: None, comments: Vec::new(), ends_line: false, line_end: span.end() };
        for token in Lexer::starting_at(text, span.end()) {
            match token.kind {
                Kind::Comma => tail.comma = Some(span.with(token.range.clone())),
                Kind::LineComment | Kind::BlockComment => tail.comments.push(span.with(token.range.clone())),
                Kind::Newline => tail.ends_line = true,
                _ => break,
            }
            tail.line_end = token.range.end;
            if tail.ends_line {
                break;
            }
        }
        tail
    }

    /// The comments on the lines directly above `span`, top first.
    pub(super) fn comments_above(&self, span: Span) -> Vec<Span> {
        let source = self.module.source(span);
        let mut above = Vec::new();
        let mut start = span.start();
        for &comment in self.module.comments_in(span.with(0..start)).iter().rev() {
            let gap = source.text[comment.end()..start].trim_start_matches([' ', '\t']);
            let gap = gap.strip_prefix(source.newline_at(comment.end())).unwrap_or(gap);
            if !gap.trim_start_matches([' ', '\t']).is_empty() || !source.starts_line(comment.start()) {
                break;
            }
            above.insert(0, comment);
            start = comment.start();
        }
        above
    }

    /// The start of the first line of `span` or of the comments directly above it.
    pub(super) fn start_with_comments(&self, span: Span) -> usize {
        let source = self.module.source(span);
        let start = self.comments_above(span).first().unwrap_or(&span).start();
        if source.starts_line(start) { source.line_start(start) } else { start }
    }

    /// The line that ends just before `line_start`, trimmed.
    pub(super) fn line_before(&self, line_start: Span) -> &str {
        let source = self.module.source(line_start);
        let before = source.text[..line_start.start()].strip_suffix('\n').unwrap_or("");
        before[source.line_start(before.len())..].trim()
    }

    /// The line that starts at `line_start`, trimmed.
    pub(super) fn line_at(&self, line_start: Span) -> &str {
        let source = self.module.source(line_start);
        source.text[line_start.start()..source.next_line_start(line_start.start())].trim()
    }
}

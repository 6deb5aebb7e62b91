//! Edits within strings.

use std::ops::Range;

use super::regions::Reach;
use super::{Code, Fragment, Obstacle, Rewrite};
use crate::base::source::Span;
use crate::syntax::{Expr, ExprKind};
use crate::terraform::AttrPath;

impl Rewrite<'_> {
    /// Puts `text` in front of a value, wrapping it in a string if it is none.
    pub fn prepend(&mut self, expr: &Expr, text: &str) {
        self.steps.push(format!("put `{text}` in front"));
        let prefix = Fragment::Text(text.to_owned());
        match expr.kind {
            ExprKind::Template { heredoc: true, .. } => self.withhold(Obstacle::Heredoc),
            // `"${x}"` is just `x`, and passes a null on.
            ExprKind::Template { .. } if self.module.may_be_null(expr.span) => self.withhold(Obstacle::MayBeNull),
            ExprKind::Template { .. } => self.write_in_string(expr.span.at(expr.span.start() + 1), [prefix]),
            _ => {
                let wrapped = Code::template([prefix, Fragment::Value(Code::copy(self.module, expr.span))]);
                self.admit(&wrapped, expr.span, &AttrPath::default());
                self.splice_within(Reach::Value, expr.span, wrapped.render(&self.style_at(expr.span)));
            }
        }
    }

    /// Replaces the bytes `range` of a quoted string's literal part, given that part's span.
    /// The range counts in the source, where escapes are still spelt out.
    pub fn replace_in_string(
        &mut self,
        literal: Span,
        range: Range<usize>,
        fragments: impl IntoIterator<Item = Fragment>,
    ) {
        self.steps.push("edit the string".to_owned());
        self.write_in_string(literal.with(literal.start() + range.start..literal.start() + range.end), fragments);
    }

    fn write_in_string(&mut self, span: Span, fragments: impl IntoIterator<Item = Fragment>) {
        let text = &self.module.source(span).text;
        let code = Code::inside_quotes(fragments, &text[span.end()..]);
        self.admit(
            &Code::Joined(vec![Code::source("\""), code.clone(), Code::source("\"")]),
            span,
            &AttrPath::default(),
        );

        let new = code.render(&self.style_at(span));
        let next = if new.is_empty() { &text[span.end()..] } else { &new };
        if text[..span.start()].ends_with(['$', '%']) && next.starts_with(['$', '%', '{']) {
            self.withhold(Obstacle::TemplateMarker);
        }
        self.splice_within(Reach::Value, span, new);
    }
}

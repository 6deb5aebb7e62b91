//! Extends and shortens lists in their own style.

use super::regions::Reach;
use super::{Code, Obstacle, Rewrite, abridged};
use crate::syntax::{Body, Expr, ExprKind};
use crate::terraform::AttrPath;

impl<'m> Rewrite<'m> {
    /// Adds the items that the list at `path` lacks, creating it and the blocks on the way.
    pub fn append(&mut self, body: &'m Body, path: impl Into<AttrPath>, items: Vec<Code>) {
        let path = path.into();
        let Some((parents, name)) = self.split_argument(&path) else { return };
        let Some((parent, missing)) = self.deepest_written(body, &parents) else { return };
        let Some(list) = parent.value(name).filter(|list| missing.is_empty() && !list.is_null()) else {
            return self.add(body, &path, Code::List(items));
        };
        let ExprKind::Tuple(present) = &list.kind else {
            return self.withhold(Obstacle::NotALiteralList(name.to_owned()));
        };

        let style = self.style_at(list.span);
        let is_new = |item: &Code| {
            let text = item.render(&style);
            present.iter().all(|other| self.module.slice(other.span) != text)
        };
        let items: Vec<Code> = items.into_iter().filter(is_new).collect();
        if items.is_empty() {
            return;
        }

        for item in &items {
            self.admit(item, list.span, &AttrPath::default());
            self.claim(format!("{:?} {}", list.span, item.render(&style)));
        }
        let shown: Vec<String> = items.iter().map(|item| format!("`{}`", abridged(&item.render(&style)))).collect();
        self.steps.push(format!("add {} to `{name}`", shown.join(", ")));

        match present.last() {
            None => self.fill(list, items),
            Some(last) if self.ends_its_line(last) => self.extend_by_lines(list, last, &items),
            Some(last) => self.extend_inline(last, &items),
        }
    }

    /// Removes some items, but not all.
    pub(super) fn remove_items(&mut self, list: &Expr, items: &[Expr], is_removed: impl Fn(&Expr) -> bool) {
        let Some(last_kept) = items.iter().rposition(|item| !is_removed(item)) else { return };
        for (position, item) in items.iter().enumerate().filter(|(_, item)| is_removed(item)) {
            let span = item.span;
            if self.module.source(span).starts_line(span.start()) && self.ends_its_line(item) {
                self.cut_out(span, list.span, false);
            } else if position < last_kept {
                self.splice(span.with(span.start()..items[position + 1].span.start()), "");
            } else {
                self.splice(span.with(items[position - 1].span.end()..span.end()), "");
            }
        }
    }

    /// Whether the item is the last on its line, and its comma, if it has one, is there too.
    fn ends_its_line(&self, item: &Expr) -> bool {
        let tail = self.tail(item.span);
        tail.ends_line && (tail.comma.is_some() || self.comma_after(item.span).is_none())
    }

    fn fill(&mut self, list: &Expr, items: Vec<Code>) {
        let style = self.style_at(list.span);
        let closing_line = self.start_of_closing_line(list.span);
        if self.module.slice(list.span).contains('\n') && closing_line > list.span.start() + 1 {
            let inner = style.deeper();
            let lines = items.iter().map(|item| format!("{}{},{}", inner.indent, item.render(&inner), inner.newline));
            return self.splice(list.span.at(closing_line), lines.collect::<String>());
        }

        let filled = Code::List(items).render(&style);
        let inside = list.span.with(list.span.start() + 1..list.span.end() - 1);
        let place = if self.module.comments_in(inside).is_empty() { inside } else { inside.at(inside.start()) };
        let apart = if place == inside { "" } else { " " };
        self.splice(place, format!("{}{apart}", &filled[1..filled.len() - 1]));
    }

    fn extend_inline(&mut self, last: &Expr, items: &[Code]) {
        // A comment after the last item stays with it.
        let tail = self.tail(last.span);
        let comment = tail.comments.iter().rfind(|comment| self.module.slice(**comment).starts_with("/*"));
        let end = comment.unwrap_or(&last.span).end();
        let follows_comma = tail.comma.is_some_and(|comma| comma.start() < end);

        let style = self.style_at(last.span);
        let texts = items.iter().map(|item| item.render(&style));
        let text: String =
            texts.map(|text| if follows_comma { format!(" {text},") } else { format!(", {text}") }).collect();
        self.splice_within(self.reach_after(last, items), last.span.at(end), text);
    }

    fn extend_by_lines(&mut self, list: &Expr, last: &Expr, items: &[Code]) {
        let source = self.module.source(list.span);
        let on_bracket_line = source.line_start(last.span.start()) == source.line_start(list.span.start());
        let style = if on_bracket_line { self.style_at(list.span).deeper() } else { self.style_at(last.span) };
        let lines: Vec<String> = items.iter().map(|item| format!("{}{}", style.indent, item.render(&style))).collect();
        let (lines, newline) = (lines.join(&format!(",{}", style.newline)), style.newline);

        let (tail, reach) = (self.tail(last.span), self.reach_after(last, items));
        let (end, next_line) = (last.span.at(last.span.end()), last.span.at(tail.line_end));
        if tail.comma.is_some() {
            self.splice_within(reach, next_line, format!("{lines},{newline}"));
        } else if tail.comments.is_empty() {
            self.splice_within(reach, end, format!(",{newline}{lines}"));
        } else {
            self.splice(end, ",");
            self.splice(next_line, format!("{lines}{newline}"));
        }
    }

    /// Short items after a short one disturb nothing, so many fixes can add theirs in one pass.
    fn reach_after(&self, last: &Expr, items: &[Code]) -> Reach {
        let style = self.style_at(last.span);
        let spans_lines =
            self.module.slice(last.span).contains('\n') || items.iter().any(|it| it.render(&style).contains('\n'));
        if spans_lines || self.has_comment_after(last.span) { Reach::Members } else { Reach::Nothing }
    }
}

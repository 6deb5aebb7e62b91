//! Extends lists in their own style.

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
        let is_new = |item: &Code| present.iter().all(|other| self.module.slice(other.span) != item.render(&style));
        let items: Vec<Code> = items.into_iter().filter(is_new).collect();
        if items.is_empty() {
            return;
        }
        items.iter().for_each(|item| self.check_syntax(item));
        let shown: Vec<String> = items.iter().map(|item| format!("`{}`", abridged(&item.render(&style)))).collect();
        self.steps.push(format!("add {} to `{}`", shown.join(", "), name));
        self.extend(list, present.last(), items);
    }

    fn extend(&mut self, list: &Expr, last: Option<&Expr>, items: Vec<Code>) {
        let source = self.module.source(list.span);
        let style = self.style_at(list.span);
        let Some(last) = last else {
            let closing_line = self.start_of_closing_line(list.span);
            if self.module.slice(list.span).contains('\n') && closing_line > list.span.start() + 1 {
                let inner = style.deeper();
                let lines =
                    items.iter().map(|item| format!("{}{},{}", inner.indent, item.render(&inner), inner.newline));
                return self.splice(list.span.at(closing_line), lines.collect::<String>());
            }
            let filled = Code::List(items).render(&style);
            let inside = list.span.with(list.span.start() + 1..list.span.end() - 1);
            let place = if self.module.comments_in(inside).is_empty() { inside } else { inside.at(inside.start()) };
            let apart = if place == inside { "" } else { " " };
            return self.splice(place, format!("{}{apart}", &filled[1..filled.len() - 1]));
        };
        let tail = self.tail(last.span);
        let end = last.span.at(last.span.end());
        let comma_comes_later = tail.comma.is_none() && self.comma_after(last.span).is_some();
        if !tail.ends_line || comma_comes_later {
            let inline = items.iter().map(|item| format!(", {}", item.render(&self.style_at(last.span))));
            return self.splice(end, inline.collect::<String>());
        }
        let on_bracket_line = source.line_start(last.span.start()) == source.line_start(list.span.start());
        let inner = if on_bracket_line { style.deeper() } else { self.style_at(last.span) };
        if tail.comma.is_none() {
            self.splice(end, ",");
        }
        for (index, item) in items.iter().enumerate() {
            let comma = if tail.comma.is_some() || index + 1 < items.len() { "," } else { "" };
            self.splice(
                end.at(tail.line_end),
                format!("{}{}{comma}{}", inner.indent, item.render(&inner), inner.newline),
            );
        }
    }
}

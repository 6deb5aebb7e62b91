//! The `try`s, conditionals and `dynamic` blocks that keep an expression from failing.

use super::{Module, Reference};
use crate::base::source::Span;
use crate::base::truth::Truth;
use crate::syntax::{Expr, ExprKind, StepKind};

impl<'m> Module<'m> {
    /// The innermost stretch of text outside of which the code at `span` may fail.
    pub fn guard_around(&'m self, span: Span) -> Option<Span> {
        let place = self.place(span)?;
        let guarded = *place.exprs.last()?;
        // The item of an object has its value only when that object is chosen.
        let is_item = matches!(place.exprs.iter().rev().nth(1).map(|parent| &parent.kind), Some(ExprKind::Object(_)));

        for pair in place.exprs.windows(2).rev() {
            let (parent, child) = (pair[0], pair[1]);
            let is_guard = match &parent.kind {
                ExprKind::Call { name, .. } => name == "try" || name == "can",
                ExprKind::Conditional(parts) if parts[0].span != child.span => {
                    is_item || self.may_need(guarded, &parts[0])
                }
                ExprKind::For(each) => each.collection.span != child.span && self.may_need(guarded, &each.collection),
                _ => false,
            };
            if is_guard {
                return Some(child.span);
            }
        }

        let contents = place.blocks.windows(2).rev().filter(|pair| pair[0].is_dynamic());
        let mut collections = contents.filter_map(|pair| Some((pair[1], pair[0].body.value("for_each")?)));
        let is_argument = place.exprs.len() == 1;
        let may_be_empty = |collection| self.values().lengths(collection).is_none_or(|lengths| lengths.contains(&0));
        let guards = |collection| (is_argument && may_be_empty(collection)) || self.may_need(guarded, collection);
        collections.find(|(_, collection)| guards(collection)).map(|(content, _)| content.body.span)
    }

    /// Whether a copy of the code at `span` can be null where the original did no harm.
    pub fn may_be_null(&'m self, span: Span) -> bool {
        let Some(place) = self.place(span) else { return false };
        let Some(&expr) = place.exprs.last().filter(|expr| expr.span == span) else { return false };

        let is_ruled_out = |pair: &[&'m Expr]| match &pair[0].kind {
            ExprKind::Conditional(parts) => parts[0].span != pair[1].span && self.compares_with_null(&parts[0], expr),
            ExprKind::Template { .. } => pair[1].span == span && pair[0].unwrapped().span == pair[0].span,
            ExprKind::Call { name, .. } => pair[1].span == span && name.starts_with("file"),
            _ => false,
        };
        self.values().is_null(expr) != Truth::No && !place.exprs.windows(2).any(is_ruled_out)
    }

    fn compares_with_null(&self, condition: &Expr, value: &Expr) -> bool {
        condition.descendants().any(|inner| match &inner.kind {
            ExprKind::Operation { operator: "==" | "!=", operands } => {
                operands.iter().any(Expr::is_null) && operands.iter().any(|operand| self.same_source(operand, value))
            }
            _ => false,
        })
    }

    /// Whether `expr` may be sound only because `condition` holds.
    fn may_need(&'m self, expr: &'m Expr, condition: &'m Expr) -> bool {
        let tested = self.values().mentions(condition);
        let is_fragile = |reference: Reference<'m>| {
            // A variable or a local may be null where the condition is false.
            let picks_attribute = !reference.is_object() && reference.attribute.is_some();
            picks_attribute
                || tested.iter().any(|other| other.address == reference.address)
                || reference.block(self).is_some_and(|block| !self.always_exists(block))
        };

        expr.descendants().any(|inner| match &inner.kind {
            ExprKind::Call { .. } | ExprKind::Traversal { .. } => true,
            ExprKind::Reference { steps, .. } => {
                steps.iter().any(|step| matches!(step.kind, StepKind::Index(_)))
                    || Reference::written(inner, self).is_none_or(is_fragile)
            }
            _ => false,
        })
    }
}

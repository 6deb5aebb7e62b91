//! Whether a value can be null.

use super::walk::Selector;
use super::{Module, Outcome, Values};
use crate::base::truth::Truth;
use crate::syntax::{Expr, ExprKind};
use crate::terraform::{Address, AddressKind};

impl<'m> Module<'m> {
    /// Whether the value is null only because of what the caller in hand passes.
    pub fn is_left_null(&'m self, expr: &'m Expr) -> bool {
        self.supplied.is_some()
            && self.values_in_context().is_null(expr) == Truth::Yes
            && self.values().is_null(expr) != Truth::Yes
    }
}

impl<'m> Values<'m> {
    /// A variable counts as set, unless its default or its type leaves that part of it null.
    pub fn is_null(self, expr: &'m Expr) -> Truth {
        let outcomes = self.outcomes(expr);
        // The defaults do not reach this part, so they settle nothing.
        if self.use_defaults && outcomes.iter().any(|outcome| outcome.expr().is_none()) {
            return self.without_defaults().is_null(expr);
        }

        Truth::unanimous(outcomes.iter().map(|outcome| match outcome.may_be_null || self.is_optional_input(outcome) {
            true => Truth::Unknown,
            false => outcome.expr().is_some_and(Expr::is_null).into(),
        }))
    }

    fn is_optional_input(self, outcome: &Outcome<'m>) -> bool {
        let Some((address, steps)) = Address::of_reference(outcome.expr) else { return false };
        let is_variable = address.kind == AddressKind::Variable;
        let Some(variable) = is_variable.then(|| self.module.variable(&address.name)).flatten() else { return false };

        let part: Vec<Selector<'_>> = steps.iter().map(Selector::of).chain(outcome.rest.iter().copied()).collect();
        variable.body.value("default").is_some_and(|default| has_null(default, &part))
            || variable.body.value("type").is_some_and(|constraint| is_optional(constraint, &part))
    }
}

/// Whether a literal is null at `part`, or on the way there.
fn has_null(literal: &Expr, part: &[Selector<'_>]) -> bool {
    match (&literal.kind, part) {
        (ExprKind::Null, _) => true,
        (ExprKind::Object(body), [Selector::Key(key), inner @ ..]) => {
            body.value(key).is_some_and(|it| has_null(it, inner))
        }
        (ExprKind::Object(body), [_, inner @ ..]) => body.attributes.iter().any(|item| has_null(&item.value, inner)),
        (ExprKind::Tuple(items), [_, inner @ ..]) => items.iter().any(|item| has_null(item, inner)),
        _ => false,
    }
}

/// Whether a type constraint makes `part` an `optional` attribute whose default is null.
fn is_optional(constraint: &Expr, part: &[Selector<'_>]) -> bool {
    let ExprKind::Call { name, arguments } = &constraint.kind else { return false };
    match (name.as_str(), arguments.as_slice(), part) {
        ("optional", [_], []) => true,
        ("optional", [_, default], []) => default.is_null(),
        ("optional", [inner, ..], _) => is_optional(inner, part),
        ("list" | "set" | "map", [item], [_, inner @ ..]) => is_optional(item, inner),
        ("object", [Expr { kind: ExprKind::Object(fields), .. }], [Selector::Key(key), inner @ ..]) => {
            fields.value(key).is_some_and(|field| is_optional(field, inner))
        }
        _ => false,
    }
}

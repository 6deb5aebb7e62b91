//! What the module's text proves about the value of an expression.

use std::collections::HashSet;

use hcl::Value;

use super::walk::{Outcome, Reach, Walk, is_filler};
use super::{Module, Reference};
use crate::base::truth::Truth;
use crate::syntax::{Block, Expr, ExprKind, Step, StepKind};
use crate::terraform::{Address, AddressKind};

/// Answers questions about expressions. It sees through locals, conditionals, `"${x}"`, and
/// iterators over literal collections. Variables are unknown unless it was made with a context or defaults.
#[derive(Clone, Copy)]
pub(crate) struct Values<'m> {
    pub module: &'m Module<'m>,
    pub(super) use_context: bool,
    pub(super) use_defaults: bool,
}

impl<'m> Module<'m> {
    /// What holds for every caller. Edits, and the gate that judges them, go by this alone.
    pub fn values(&'m self) -> Values<'m> {
        Values { module: self, use_context: false, use_defaults: false }
    }

    /// Takes variables and outputs as they are supplied, and asks for those that are not.
    pub fn values_in_context(&'m self) -> Values<'m> {
        Values { use_context: true, ..self.values() }
    }

    /// Likewise, and takes each other variable at its default. Callers override defaults, so what only this shows
    /// never justifies a safe fix.
    pub fn values_with_defaults(&'m self) -> Values<'m> {
        Values { use_defaults: true, ..self.values_in_context() }
    }

    pub fn variable(&self, name: &str) -> Option<&'m Block> {
        self.declaration(&Address::new(AddressKind::Variable, "var", name))
    }

    pub fn default_of(&self, variable: &str) -> Option<&'m Expr> {
        self.variable(variable)?.body.value("default")
    }
}

impl<'m> Values<'m> {
    pub fn without_defaults(self) -> Self {
        Self { use_defaults: false, ..self }
    }

    /// Everything that the value can be. Never empty.
    pub fn outcomes(self, expr: &'m Expr) -> Vec<Outcome<'m>> {
        Walk::run(self, expr, Reach::Values)
    }

    /// The expression that the value always is, such as the literal behind a local.
    pub fn resolve(self, expr: &'m Expr) -> Option<&'m Expr> {
        match self.outcomes(expr).as_slice() {
            [only] => only.expr(),
            _ => None,
        }
    }

    /// Like [`Self::outcomes`], with lists opened, and without `null` and `""`.
    pub fn elements(self, expr: &'m Expr) -> Vec<Outcome<'m>> {
        let mut elements = Walk::run(self, expr, Reach::Elements);
        elements.retain(|element| !is_filler(element.expr));
        elements
    }

    /// The references whose values end up in this one, also inside templates and calls.
    pub fn references(self, expr: &'m Expr) -> Vec<Reference<'m>> {
        let ingredients = Walk::run(self, expr, Reach::Ingredients);
        ingredients.iter().filter_map(|outcome| outcome.reference(self.module)).collect()
    }

    /// Every value it can have, when all are constant strings, numbers, booleans or null.
    pub fn constants(self, expr: &'m Expr) -> Option<Vec<Value>> {
        self.outcomes(expr).iter().map(|outcome| self.constant(outcome)).collect()
    }

    pub fn constant(self, outcome: &Outcome<'m>) -> Option<Value> {
        let expr = outcome.expr()?;
        match &expr.kind {
            ExprKind::Null => Some(Value::Null),
            ExprKind::Bool(value) => Some(Value::Bool(*value)),
            ExprKind::Number(value) => hcl::Number::from_f64(*value).map(Value::Number),
            ExprKind::Template { heredoc: false, .. } => self.text(expr).fixed().map(Value::from),
            _ => None,
        }
    }

    /// The string that the value always is.
    pub fn string(self, expr: &'m Expr) -> Option<String> {
        self.text(expr).fixed().map(str::to_owned)
    }

    /// Every length it can have, when each outcome is a literal collection.
    pub fn lengths(self, expr: &'m Expr) -> Option<Vec<usize>> {
        let length = |outcome: &Outcome<'m>| match &outcome.expr()?.kind {
            ExprKind::Null => Some(0),
            ExprKind::Tuple(items) => Some(items.len()),
            ExprKind::Object(body) => Some(body.attributes.len()),
            ExprKind::Call { name, arguments } if name == "slice" => match arguments.as_slice() {
                [_, from, to] => Some(self.number(to)?.checked_sub(self.number(from)?)?),
                _ => None,
            },
            _ => None,
        };
        self.outcomes(expr).iter().map(length).collect()
    }

    fn number(self, expr: &'m Expr) -> Option<usize> {
        match self.resolve(expr)?.kind {
            ExprKind::Number(value) => Some(value as usize),
            _ => None,
        }
    }

    /// Whether two expressions of the module have the same value. One that uses `each` or `count`
    /// is compared as written, so the caller must know that both blocks repeat alike.
    pub fn same(self, a: &'m Expr, b: &'m Expr) -> Truth {
        let (a, b) = (self.resolve(a).unwrap_or(a), self.resolve(b).unwrap_or(b));
        match (self.constants(a).as_deref(), self.constants(b).as_deref()) {
            (Some([a]), Some([b])) => (plain(a) == plain(b)).into(),
            _ if self.module.same_source(a, b) => Truth::Yes,
            _ => Truth::Unknown,
        }
    }

    /// `expr` and the definitions of all the locals that it uses, directly or not.
    pub fn definitions(self, expr: &'m Expr) -> Vec<&'m Expr> {
        let mut found = vec![expr];
        let mut seen = HashSet::new();
        let mut next = 0;
        while let Some(&current) = found.get(next) {
            let used = current.descendants().filter_map(|inner| self.definition(inner));
            found.extend(used.filter(|definition| seen.insert(definition.span)));
            next += 1;
        }
        found
    }

    /// The local that `expr` names, narrowed to the item that its steps pick.
    fn definition(self, expr: &Expr) -> Option<&'m Expr> {
        let ExprKind::Reference { root, steps } = &expr.kind else { return None };
        let (name, steps) = steps.split_first().filter(|_| root == "local")?;
        let item = |parent: &'m Expr, step: &Step| match (&parent.kind, &step.kind) {
            (ExprKind::Object(body), StepKind::Name(key)) => body.value(key),
            (ExprKind::Object(body), StepKind::Index(key)) => body.value(key.literal()?),
            _ => None,
        };
        let narrowed =
            steps.iter().try_fold(self.module.local(name.name()?)?, |parent, step| item(parent, step).ok_or(parent));
        Some(narrowed.unwrap_or_else(|deepest| deepest))
    }

    /// Every reference that is written in `expr` or in the locals it uses, whatever it is used for.
    pub fn mentions(self, expr: &'m Expr) -> Vec<Reference<'m>> {
        let written = self.definitions(expr).into_iter().flat_map(Expr::descendants);
        written.filter_map(|inner| Reference::written(inner, self.module)).collect()
    }

    /// The calls of any of these functions in `expr` or in the locals it uses.
    pub fn calls(self, expr: &'m Expr, functions: &[impl AsRef<str>]) -> Vec<&'m Expr> {
        let wanted = |inner: &&Expr| matches!(&inner.kind, ExprKind::Call { name, .. } if functions.iter().any(|function| function.as_ref() == name));
        self.definitions(expr).into_iter().flat_map(Expr::descendants).filter(wanted).collect()
    }

    /// Whether the value can differ between the instances of its block.
    pub fn varies(self, expr: &'m Expr) -> bool {
        expr.descendants()
            .any(|inner| matches!(&inner.kind, ExprKind::Reference { root, .. } if root == "each" || root == "count"))
    }
}

/// Terraform converts freely between `"true"` and `true`, and `"2"` and `2`.
pub(crate) fn plain(value: &Value) -> Value {
    let Value::String(text) = value else { return value.clone() };
    let integer = text.parse::<i64>().ok().filter(|number| number.to_string() == *text);
    integer.map(Value::from).or_else(|| text.parse::<bool>().ok().map(Value::from)).unwrap_or_else(|| value.clone())
}

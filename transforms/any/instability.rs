//! Whether a value is different on every plan, because of `timestamp`, `uuid` or `bcrypt`.

use std::collections::HashMap;

use crate::base::source::Span;
use crate::module::Values;
use crate::syntax::{Expr, ExprKind, Step};

pub(super) const FUNCTIONS: [&str; 3] = ["timestamp", "uuid", "bcrypt"];
const DOCUMENT_FUNCTIONS: [&str; 4] = ["jsonencode", "yamlencode", "templatefile", "templatestring"];
const COLLECTION_FUNCTIONS: [&str; 6] = ["merge", "concat", "flatten", "tomap", "tolist", "toset"];
/// Keeps a long chain of locals off the stack.
const MAX_DEPTH: usize = 200;

/// How much of a value changes. The later kind wins when a value has several parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    /// The call is a fallback, is behind a switch, or may not reach the result.
    Doubtful,
    /// Some items of a list or an object.
    Items,
    Whole,
    /// A string that holds much else.
    Document,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Instability<'m> {
    pub extent: Extent,
    pub call: &'m Expr,
    pub function: &'m str,
}

impl Instability<'_> {
    fn with(self, extent: Extent) -> Self {
        Self { extent, ..self }
    }

    /// The instability of something that is computed from this value, given what items lead to.
    fn items_become(self, extent: Extent) -> Self {
        if self.extent == Extent::Items { self.with(extent) } else { self }
    }

    fn unless_doubtful(self, extent: Extent) -> Self {
        if self.extent == Extent::Doubtful { self } else { self.with(extent) }
    }
}

pub(super) struct Tracer<'m> {
    values: Values<'m>,
    known: HashMap<Span, Option<Instability<'m>>>,
    depth: usize,
}

impl<'m> Tracer<'m> {
    pub fn new(values: Values<'m>) -> Self {
        Self { values, known: HashMap::new(), depth: 0 }
    }

    /// `None` when the value is stable.
    pub fn trace(&mut self, expr: &'m Expr) -> Option<Instability<'m>> {
        let expr = expr.unwrapped();
        if let Some(known) = self.known.get(&expr.span) {
            return *known;
        }
        if self.depth == MAX_DEPTH {
            return None;
        }
        // Ends a cycle of locals.
        self.known.insert(expr.span, None);
        self.depth += 1;
        let found = match self.values.resolve(expr).filter(|resolved| resolved.span != expr.span) {
            Some(resolved) => self.trace(resolved),
            None => self.trace_parts(expr),
        };
        self.depth -= 1;
        self.known.insert(expr.span, found);
        found
    }

    fn trace_parts(&mut self, expr: &'m Expr) -> Option<Instability<'m>> {
        match &expr.kind {
            ExprKind::Call { name, .. } if FUNCTIONS.contains(&name.as_str()) => {
                Some(Instability { extent: Extent::Whole, call: expr, function: name })
            }
            ExprKind::Call { name, arguments } => self.trace_call(name, arguments),
            ExprKind::Reference { root, steps } if root == "local" => {
                let local = self.trace(self.values.module.local(steps.first().and_then(Step::name)?)?)?;
                Some(if steps.len() == 1 { local } else { local.items_become(Extent::Doubtful) })
            }
            ExprKind::Conditional(parts) => {
                let branches = parts[1..].iter().filter(|branch| !is_nothing(branch));
                let traced: Vec<_> = branches.map(|branch| self.trace(branch)).collect();
                let widest = traced.iter().flatten().max_by_key(|found| found.extent)?;
                Some(if traced.iter().all(Option::is_some) { *widest } else { widest.with(Extent::Doubtful) })
            }
            ExprKind::Tuple(_) | ExprKind::Object(_) => {
                Some(self.widest(expr.children())?.unless_doubtful(Extent::Items))
            }
            ExprKind::Template { heredoc: true, .. } => {
                Some(self.widest(expr.children())?.unless_doubtful(Extent::Document))
            }
            ExprKind::For(_) => Some(self.widest(expr.children())?.with(Extent::Doubtful)),
            _ => Some(self.widest(expr.children())?.items_become(Extent::Doubtful)),
        }
    }

    fn trace_call(&mut self, name: &str, arguments: &'m [Expr]) -> Option<Instability<'m>> {
        let widest = self.widest(arguments)?;
        Some(match name {
            "try" | "coalesce" => self.trace(&arguments[0]).unwrap_or(widest.with(Extent::Doubtful)),
            "lookup" => widest.with(Extent::Doubtful),
            "join" | "format" => widest.items_become(Extent::Whole),
            _ if DOCUMENT_FUNCTIONS.contains(&name) => widest.unless_doubtful(Extent::Document),
            _ if COLLECTION_FUNCTIONS.contains(&name) => widest,
            _ => widest.items_become(Extent::Doubtful),
        })
    }

    fn widest(&mut self, exprs: impl IntoIterator<Item = &'m Expr>) -> Option<Instability<'m>> {
        exprs.into_iter().filter_map(|expr| self.trace(expr)).max_by_key(|found| found.extent)
    }
}

/// The branch that leaves an argument unset.
fn is_nothing(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Tuple(items) => items.is_empty(),
        ExprKind::Object(body) => body.attributes.is_empty(),
        _ => expr.is_null(),
    }
}

//! Names that an enclosing construct binds: `each`, `dynamic` iterators and `for` variables.

use super::Module;
use crate::syntax::{Block, Expr, ExprKind};

pub(crate) enum Binding<'m> {
    /// `each` or a `dynamic` iterator: has `.key` and `.value`.
    Iterator {
        collection: &'m Expr,
    },
    ForValue {
        collection: &'m Expr,
    },
    ForKey,
}

impl<'m> Module<'m> {
    /// What binds the root name of `reference`, found from its position.
    pub(super) fn binding(&self, reference: &Expr, root: &str) -> Option<Binding<'m>> {
        if matches!(root, "var" | "local" | "data" | "module" | "count" | "path") {
            return None;
        }
        let span = reference.span;
        let mut body = &self.block_around(span)?.body;
        let iterator = |collection| Binding::Iterator { collection };
        let outside = |collection: &&Expr| !collection.span.contains(span);
        let mut innermost = (root == "each").then(|| body.value("for_each")).flatten().filter(outside).map(iterator);
        while let Some(block) = body.block_around(span) {
            body = &block.body;
            if iterator_name(block) == Some(root) {
                innermost = body.value("for_each").filter(outside).map(iterator).or(innermost);
            }
        }
        let mut enclosing = body.attribute_around(span).map(|attribute| &attribute.value);
        while let Some(expr) = enclosing {
            if let ExprKind::For(each) = &expr.kind
                && !each.collection.span.contains(span)
            {
                if each.value_name == root {
                    innermost = Some(Binding::ForValue { collection: &each.collection });
                } else if each.key_name.as_deref() == Some(root) {
                    innermost = Some(Binding::ForKey);
                }
            }
            enclosing = child_around(expr, reference);
        }
        innermost
    }

    /// Whether a copy of `expr` means the same anywhere in the top level of its block: it uses
    /// no `dynamic` iterator, and no `for` variable from outside itself.
    pub fn is_movable(&self, expr: &'m Expr) -> bool {
        expr.descendants().all(|inner| match &inner.kind {
            ExprKind::Reference { root, .. } if root != "each" => {
                self.binding(inner, root).is_none() || declares(expr, root)
            }
            _ => true,
        })
    }
}

fn declares(expr: &Expr, name: &str) -> bool {
    expr.descendants().any(|inner| match &inner.kind {
        ExprKind::For(each) => each.value_name == name || each.key_name.as_deref() == Some(name),
        _ => false,
    })
}

fn child_around<'m>(parent: &'m Expr, inner: &Expr) -> Option<&'m Expr> {
    match &parent.kind {
        // Searched by halves, because collections can be long.
        ExprKind::Tuple(items) => items.get(items.partition_point(|item| item.span.end() <= inner.span.start())),
        ExprKind::Object(body) => body.attribute_around(inner.span).map(|item| &item.value),
        _ => parent.children().into_iter().find(|child| child.span.contains(inner.span)),
    }
    .filter(|child| child.span.contains(inner.span))
}

fn iterator_name(block: &Block) -> Option<&str> {
    match block.body.value("iterator").map(|name| &name.kind) {
        _ if block.kind != "dynamic" => None,
        Some(ExprKind::Reference { root, .. }) => Some(root),
        _ => Some(block.label(0)),
    }
}

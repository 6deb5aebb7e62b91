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

        let place = self.place(reference.span)?;
        let is_outside = |collection: &Expr| !collection.span.contains(reference.span);
        for expr in place.exprs.iter().rev() {
            match &expr.kind {
                ExprKind::For(each) if is_outside(&each.collection) && each.value_name == root => {
                    return Some(Binding::ForValue { collection: &each.collection });
                }
                ExprKind::For(each) if is_outside(&each.collection) && each.key_name.as_deref() == Some(root) => {
                    return Some(Binding::ForKey);
                }
                _ => {}
            }
        }

        let dynamic = place.blocks[1..].iter().rev().copied().filter(|block| iterator_name(block) == Some(root));
        let repeating = dynamic.chain((root == "each").then_some(place.top()));
        let collection = repeating.filter_map(|block| block.body.value("for_each")).find(|it| is_outside(it))?;
        Some(Binding::Iterator { collection })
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

fn iterator_name(block: &Block) -> Option<&str> {
    match block.body.value("iterator").map(|name| &name.kind) {
        _ if !block.is_dynamic() => None,
        Some(ExprKind::Reference { root, .. }) => Some(root),
        _ => Some(block.label(0)),
    }
}

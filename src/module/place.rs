//! What surrounds a piece of text: its blocks, its argument and its expressions.

use super::Module;
use crate::base::source::Span;
use crate::syntax::{Attribute, Block, Expr, ExprKind};
use crate::terraform::shapes::{Shape, shape};
use crate::terraform::{AttrPath, Segment};

/// Everything that holds a span, outermost first.
pub(crate) struct Place<'m> {
    /// The top-level block, then the nested ones. Never empty.
    pub blocks: Vec<&'m Block>,
    pub argument: Option<&'m Attribute>,
    /// From the argument's value inwards.
    pub exprs: Vec<&'m Expr>,
    span: Span,
}

impl<'m> Place<'m> {
    pub fn top(&self) -> &'m Block {
        self.blocks[0]
    }

    /// The path from the top-level block, without indexes.
    pub fn path(&self) -> AttrPath {
        let is_content = |pair: &&[&Block]| pair[0].is_dynamic() && pair[1].kind == "content";
        let blocks = self.blocks.windows(2).filter(|pair| !is_content(pair)).map(|pair| pair[1].generated_kind());
        let names = blocks.chain(self.argument.map(|argument| argument.name.as_str()));

        let items = self.exprs.iter().filter_map(|expr| match &expr.kind {
            ExprKind::Object(object) => object.attribute_around(self.span),
            _ => None,
        });
        let keys = items.take_while(|item| item.computed_key.is_none()).map(|item| Segment::Key(item.name.clone()));
        names.map(|name| Segment::Name(name.to_owned())).chain(keys).collect()
    }
}

impl<'m> Module<'m> {
    /// `None` outside every block.
    pub fn place(&self, span: Span) -> Option<Place<'m>> {
        let nested = |block: &&'m Block| block.body.block_around(span);
        let blocks: Vec<&Block> = std::iter::successors(self.block_around(span), nested).collect();
        let argument = blocks.last()?.body.attribute_around(span);

        let value = argument.map(|argument| &argument.value).filter(|value| value.span.contains(span));
        let exprs = std::iter::successors(value, |expr| child_around(expr, span)).collect();
        Some(Place { blocks, argument, exprs, span })
    }

    /// Whether a nested block gives at most one, by its text or by the provider's schema.
    pub fn is_single(&'m self, nested: &'m Block) -> bool {
        let Some(collection) = nested.body.value("for_each").filter(|_| nested.is_dynamic()) else { return true };
        if self.values().lengths(collection).is_some_and(|lengths| lengths.iter().all(|&length| length <= 1)) {
            return true;
        }

        self.place(nested.header)
            .is_some_and(|place| shape(place.top().label(0), place.path()) == Some(Shape::SingleBlock))
    }
}

pub(super) fn child_around(parent: &Expr, span: Span) -> Option<&Expr> {
    let child = match &parent.kind {
        // Searched by halves, because collections can be long.
        ExprKind::Tuple(items) => items.get(items.partition_point(|item| item.span.end() < span.end()))?,
        ExprKind::Object(body) => {
            let item = body.attribute_around(span)?;
            item.computed_key.as_deref().filter(|key| key.span.contains(span)).unwrap_or(&item.value)
        }
        _ => parent.children().into_iter().find(|child| child.span.contains(span))?,
    };
    child.span.contains(span).then_some(child)
}

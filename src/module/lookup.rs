//! Finds arguments and nested blocks by path, through `dynamic` blocks, lists of objects and `merge`.

use super::Values;
use crate::base::source::Span;
use crate::base::truth::Truth;
use crate::syntax::{Attribute, Block, Body, Expr, ExprKind};

/// Bounds a chain of locals that each `merge` or list the next.
const MAX_OBJECTS: usize = 10_000;

/// A nested block, the `content` of a `dynamic` one, or an object that stands for a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Section<'m> {
    pub body: &'m Body,
    /// Where a finding about the whole section points.
    pub header: Span,
    /// It exists in every instance: no `dynamic` or conditional decides.
    pub certain: bool,
}

impl<'m> Section<'m> {
    pub fn of(block: &'m Block) -> Self {
        Self { body: &block.body, header: block.header, certain: true }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Found<'m> {
    pub span: Span,
    /// `None` for a nested block.
    pub attribute: Option<&'m Attribute>,
    pub parent: &'m Body,
    pub certain: bool,
}

#[derive(Debug)]
pub(crate) struct Lookup<T> {
    pub found: Vec<T>,
    /// Some part of the way was an expression that we cannot see into, so there may be more.
    pub opaque: bool,
}

impl<'m> Lookup<Found<'m>> {
    pub fn values(&self) -> impl Iterator<Item = &'m Expr> + '_ {
        self.found.iter().filter_map(|found| Some(&found.attribute?.value))
    }

    /// The value, when exactly one is written.
    pub fn only_value(&self) -> Option<&'m Expr> {
        match self.found.as_slice() {
            [only] if !self.opaque => Some(&only.attribute?.value),
            _ => None,
        }
    }
}

impl<'m> Values<'m> {
    /// The sections at `path` below `body`. An empty path gives `body` itself.
    pub fn sections(self, body: &'m Body, path: &[impl AsRef<str>]) -> Lookup<Section<'m>> {
        let mut level = Lookup { found: vec![Section { body, header: body.span, certain: true }], opaque: false };
        for name in path {
            let mut next = Lookup { found: Vec::new(), opaque: level.opaque };
            for parent in level.found {
                next.found.extend(self.nested_blocks(parent, name.as_ref()));
                if let Some(attribute) = parent.body.attribute(name.as_ref()) {
                    self.objects(attribute, parent.certain, &mut next);
                }
            }
            level = next;
        }
        level
    }

    /// The arguments, nested blocks or map items at `path` below `body`.
    pub fn find(self, body: &'m Body, path: &[impl AsRef<str>]) -> Lookup<Found<'m>> {
        let Some((name, parents)) = path.split_last() else { return Lookup { found: Vec::new(), opaque: false } };
        let parents = self.sections(body, parents);
        let mut result = Lookup { found: Vec::new(), opaque: parents.opaque };
        for section in parents.found {
            let (parent, certain) = (section.body, section.certain);
            let attributes = parent.attributes.iter().filter(|attribute| attribute.name == name.as_ref());
            result.found.extend(attributes.map(|attribute| Found {
                span: attribute.span(),
                attribute: Some(attribute),
                parent,
                certain,
            }));
            let blocks = self.nested_blocks(section, name.as_ref());
            result.found.extend(blocks.map(|block| Found {
                span: block.header,
                attribute: None,
                parent,
                certain: block.certain,
            }));
            result.opaque |= parent.attributes.iter().any(|item| item.computed_key.is_some());
        }
        result
    }

    /// Whether `path` is written and not null.
    pub fn is_set(self, body: &'m Body, path: &[impl AsRef<str>]) -> Truth {
        let lookup = self.find(body, path);
        let each = lookup.found.iter().map(|found| {
            let set = found.attribute.map_or(Truth::Yes, |attribute| !self.is_null(&attribute.value));
            if found.certain { set } else { set.min(Truth::Unknown) }
        });
        Truth::any(each.chain(lookup.opaque.then_some(Truth::Unknown)))
    }

    fn nested_blocks(self, parent: Section<'m>, kind: &str) -> impl Iterator<Item = Section<'m>> {
        let blocks = parent.body.blocks.iter().filter(move |block| block.generated_kind() == kind);
        blocks.filter_map(move |block| {
            if block.kind != "dynamic" {
                return Some(Section { certain: parent.certain, ..Section::of(block) });
            }
            let lengths = block.body.value("for_each").and_then(|collection| self.lengths(collection));
            let exists = Truth::unanimous(lengths.into_iter().flatten().map(|length| (length > 0).into()));
            let content = block.body.block("content").filter(|_| exists != Truth::No)?;
            Some(Section { body: &content.body, header: block.header, certain: parent.certain && exists == Truth::Yes })
        })
    }

    /// The literal objects that an argument is made of.
    fn objects(self, attribute: &'m Attribute, certain: bool, into: &mut Lookup<Section<'m>>) {
        let mut pending = vec![(&attribute.value, certain)];
        let mut seen = std::collections::HashSet::new();
        let first_new = into.found.len();
        while let Some((expr, certain)) = pending.pop() {
            if seen.len() > MAX_OBJECTS || !seen.insert(expr.span) {
                into.opaque = true;
                continue;
            }
            for outcome in self.outcomes(expr) {
                let certain = certain && outcome.certain;
                match outcome.expr().map(|value| &value.kind) {
                    Some(ExprKind::Null) => {}
                    Some(ExprKind::Object(body)) => {
                        into.found.push(Section { body, header: attribute.name_span, certain })
                    }
                    Some(ExprKind::Tuple(items)) => pending.extend(items.iter().map(|item| (item, certain))),
                    Some(ExprKind::Call { name, arguments }) if name == "merge" || name == "concat" => {
                        pending.extend(arguments.iter().map(|argument| (argument, certain)));
                    }
                    _ => into.opaque = true,
                }
            }
        }
        into.found[first_new..].sort_by_key(|section| section.body.span);
    }
}

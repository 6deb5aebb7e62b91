//! Finds arguments and nested blocks by path, through `dynamic` blocks, lists of objects and `merge`.

use super::Values;
use crate::base::source::Span;
use crate::base::truth::Truth;
use crate::syntax::{Attribute, Block, Body, Expr, ExprKind};
use crate::terraform::{AttrPath, Segment};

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

impl<T> Default for Lookup<T> {
    fn default() -> Self {
        Self { found: Vec::new(), opaque: false }
    }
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
    pub fn sections(self, body: &'m Body, path: impl Into<AttrPath>) -> Lookup<Section<'m>> {
        self.descend(body, path.into().levels())
    }

    /// The arguments, nested blocks or map items at `path` below `body`.
    pub fn find(self, body: &'m Body, path: impl Into<AttrPath>) -> Lookup<Found<'m>> {
        let path = path.into();
        let mut levels = path.levels();
        let Some(last) = levels.next_back() else { return Lookup::default() };
        let parents = self.descend(body, levels);

        let mut result = Lookup { found: Vec::new(), opaque: parents.opaque };
        for section in parents.found {
            let (parent, certain) = (section.body, section.certain);
            for attribute in parent.attributes.iter().filter(|item| Some(item.name.as_str()) == last[0].text()) {
                // An item of a list is no argument.
                if last.len() > 1 {
                    result.opaque = true;
                    continue;
                }
                result.found.push(Found { span: attribute.span(), attribute: Some(attribute), parent, certain });
            }

            let blocks = self.nested_blocks(section, last);
            for block in blocks.found {
                result.found.push(Found { span: block.header, attribute: None, parent, certain: block.certain });
            }
            result.opaque |= blocks.opaque || parent.attributes.iter().any(|item| item.computed_key.is_some());
        }
        result
    }

    /// Whether `path` is written and not null.
    pub fn is_set(self, body: &'m Body, path: impl Into<AttrPath>) -> Truth {
        let lookup = self.find(body, path);
        let each = lookup.found.iter().map(|found| {
            let set = found.attribute.map_or(Truth::Yes, |attribute| !self.is_null(&attribute.value));
            if found.certain { set } else { set.min(Truth::Unknown) }
        });
        Truth::any(each.chain(lookup.opaque.then_some(Truth::Unknown)))
    }

    fn descend<'p>(self, body: &'m Body, levels: impl Iterator<Item = &'p [Segment]>) -> Lookup<Section<'m>> {
        let mut reached = Lookup { found: vec![Section { body, header: body.span, certain: true }], opaque: false };
        for level in levels {
            for parent in std::mem::take(&mut reached.found) {
                let blocks = self.nested_blocks(parent, level);
                reached.found.extend(blocks.found);
                reached.opaque |= blocks.opaque;

                let Some(attribute) = level[0].text().and_then(|name| parent.body.attribute(name)) else { continue };
                match self.item(&attribute.value, &level[1..]) {
                    Some(value) => self.objects(value, attribute.name_span, parent.certain, &mut reached),
                    None => reached.opaque = true,
                }
            }
        }
        reached
    }

    /// The item of a literal list that these indexes pick.
    fn item(self, list: &'m Expr, indexes: &[Segment]) -> Option<&'m Expr> {
        indexes.iter().try_fold(list, |list, index| match (&self.resolve(list)?.kind, index) {
            (ExprKind::Tuple(items), Segment::Index(index)) => items.get(*index),
            _ => None,
        })
    }

    /// `level` is the blocks' kind, and perhaps the index of one.
    fn nested_blocks(self, parent: Section<'m>, level: &[Segment]) -> Lookup<Section<'m>> {
        let of_kind = parent.body.blocks.iter().filter(|block| Some(block.generated_kind()) == level[0].text());
        let mut blocks: Vec<&Block> = of_kind.collect();
        match (&level[1..], blocks.as_slice()) {
            ([], _) | (_, []) => {}
            ([Segment::Index(0)], [only]) if self.module.is_single(only) => {}
            // A `dynamic` block leaves the positions from it on unknown.
            ([Segment::Index(index)], _) if !blocks.iter().take(index.saturating_add(1)).any(|it| it.is_dynamic()) => {
                blocks = blocks.get(*index).copied().into_iter().collect();
            }
            _ => return Lookup { found: Vec::new(), opaque: true },
        }

        let found = blocks.into_iter().filter_map(|block| self.section(block, parent.certain)).collect();
        Lookup { found, opaque: false }
    }

    /// `None` for a `dynamic` block that is sure to give nothing.
    fn section(self, block: &'m Block, certain: bool) -> Option<Section<'m>> {
        if !block.is_dynamic() {
            return Some(Section { certain, ..Section::of(block) });
        }

        let lengths = block.body.value("for_each").and_then(|collection| self.lengths(collection));
        let exists = Truth::unanimous(lengths.into_iter().flatten().map(|length| (length > 0).into()));
        let content = block.body.block("content").filter(|_| exists != Truth::No)?;
        Some(Section { body: &content.body, header: block.header, certain: certain && exists == Truth::Yes })
    }

    /// The literal objects that a value is made of.
    fn objects(self, value: &'m Expr, header: Span, certain: bool, into: &mut Lookup<Section<'m>>) {
        let mut pending = vec![(value, certain)];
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
                    Some(ExprKind::Object(body)) => into.found.push(Section { body, header, certain }),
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

//! Where a path of the plan is written in a block, and what is written there.

use std::collections::BTreeMap;

use super::{Deployment, Reading};
use crate::base::source::Span;
use crate::plan::{Object, Value};
use crate::syntax::{Attribute, Block, Body, ExprKind};
use crate::terraform::{AttrPath, Form, Segment, Summary};

pub(crate) enum Spot<'d> {
    /// `rest` leads on into its value.
    Argument {
        parent: &'d Body,
        attribute: &'d Attribute,
        rest: AttrPath,
    },
    Blocks {
        parent: &'d Body,
        blocks: Vec<&'d Block>,
    },
    /// With the header of the last block on the way.
    Absent(Span),
    Dynamic(Span),
}

impl<'d> Spot<'d> {
    pub fn find(mut block: &'d Block, path: &AttrPath) -> Self {
        let mut rest = path.segments();
        while let Some((name, after)) = rest.split_first().and_then(|(first, after)| Some((first.text()?, after))) {
            let parent = &block.body;
            if let Some(attribute) = parent.attribute(name) {
                return Self::Argument { parent, attribute, rest: after.into() };
            }

            let blocks: Vec<&Block> = parent.blocks.iter().filter(|it| it.generated_kind() == name).collect();
            if let Some(dynamic) = blocks.iter().find(|it| it.is_dynamic()) {
                return Self::Dynamic(dynamic.header);
            }

            let (index, after) = match after {
                [] if !blocks.is_empty() => return Self::Blocks { parent, blocks },
                [Segment::Index(index), after @ ..] => (*index, after),
                _ => (0, after),
            };
            let Some(inner) = blocks.get(index) else { break };
            (block, rest) = (inner, after);
        }
        Self::Absent(block.header)
    }

    /// As far into literal objects as the path is written out.
    pub fn narrowed(self) -> Self {
        let Self::Argument { attribute, rest, .. } = &self else { return self };
        let ExprKind::Object(parent) = &attribute.value.unwrapped().kind else { return self };
        let Some(attribute) = rest.first_name().and_then(|key| parent.attribute(key)) else { return self };
        Self::Argument { parent, attribute, rest: rest.without_first() }.narrowed()
    }

    pub fn span(&self) -> Span {
        match self {
            Self::Argument { attribute, .. } => attribute.span(),
            Self::Blocks { blocks, .. } => blocks[0].header,
            Self::Absent(span) | Self::Dynamic(span) => *span,
        }
    }
}

impl<'d> Deployment<'d> {
    /// What the source gives an object at a path. Null where it gives nothing.
    pub fn written(&self, object: &Object, path: &AttrPath) -> Summary {
        self.written_under(&self.reading, object, path)
    }

    pub fn written_under(&self, reading: &Reading<'d>, object: &Object, path: &AttrPath) -> Summary {
        let scope = self.scope_under(reading, object.module());
        let Some(block) = scope.block(object.resource()) else { return Summary::unknown() };
        let evaluate = |attribute: &Attribute| scope.argument(block, object.hop().key.as_ref(), &attribute.value);

        match Spot::find(block, path) {
            Spot::Argument { attribute, rest, .. } => pick(evaluate(attribute), rest.segments()),
            Spot::Blocks { blocks, .. } => Form::List(blocks.iter().map(|it| contents(it, &evaluate)).collect()).into(),
            Spot::Absent(_) => Form::Null.into(),
            Spot::Dynamic(_) => Summary::unknown(),
        }
    }

    pub fn written_value(&self, object: &Object, path: &AttrPath) -> Value {
        Value::of_summary(&self.written(object, path))
    }
}

/// Null where a collection lacks the item.
pub(super) fn pick(value: Summary, steps: &[Segment]) -> Summary {
    steps.iter().fold(value, |value, step| {
        let item = match step {
            Segment::Index(index) => value.attribute(&index.to_string()),
            Segment::Name(key) | Segment::Key(key) => value.attribute(key),
        };
        let is_missing = *item.form() == Form::Error && *value.form() != Form::Error;
        if is_missing { Form::Null.into() } else { item }
    })
}

fn contents(block: &Block, evaluate: &dyn Fn(&Attribute) -> Summary) -> Summary {
    let mut nested: BTreeMap<String, Vec<Summary>> = BTreeMap::new();
    for inner in &block.body.blocks {
        let value = if inner.is_dynamic() { Summary::unknown() } else { contents(inner, evaluate) };
        nested.entry(inner.generated_kind().to_owned()).or_default().push(value);
    }

    let arguments = block.body.attributes.iter().map(|attribute| (attribute.name.clone(), evaluate(attribute)));
    let nested = nested.into_iter().map(|(kind, all)| match all.iter().any(Summary::is_unknown) {
        true => (kind, Summary::unknown()),
        false => (kind, Form::List(all).into()),
    });
    Form::Map(arguments.chain(nested).collect()).into()
}

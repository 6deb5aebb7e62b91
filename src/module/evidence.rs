//! What a plan shows about a module's resources.

use std::collections::HashMap;

use super::Module;
use crate::base::source::Span;
use crate::base::truth::Truth;
use crate::plan::Object;
use crate::syntax::Block;
use crate::terraform::{Address, AttrPath};

pub(crate) struct Evidence<'p> {
    /// The instances of each resource, in all instances of the module.
    pub objects: HashMap<&'p Address, Vec<&'p Object>>,
    /// By a block's header, what was edited since the plan.
    pub edited: HashMap<Span, Vec<AttrPath>>,
    /// Another root calls the module too, and the plan says nothing of that one.
    pub is_shared: bool,
    pub is_after_apply: bool,
}

/// How much of the plan a rule's answer rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Support {
    #[default]
    Unasked,
    AllInstances,
    SomeInstances,
}

impl<'m> Module<'m> {
    pub fn with_evidence(self, evidence: Option<&'m Evidence<'m>>) -> Self {
        Self { evidence, ..self }
    }

    pub fn evidence(&self) -> Option<&'m Evidence<'m>> {
        self.evidence
    }

    /// A block's instances. `None` without a plan, and when the path was edited since.
    pub fn planned(&self, block: &Block, path: &AttrPath) -> Option<&'m [&'m Object]> {
        let evidence = self.evidence?;
        let mut edited = evidence.edited.get(&block.header).into_iter().flatten();
        let objects = evidence.objects.get(&block.address()).map_or(&[][..], Vec::as_slice);
        (!edited.any(|it| it.overlaps(path))).then_some(objects)
    }

    /// Whether the plan shows something of any instance. It is noted if the others disagree.
    pub fn plan_shows(&self, block: &Block, path: &AttrPath, test: impl Fn(&Object) -> bool) -> Truth {
        let Some(objects) = self.planned(block, path) else { return Truth::Unknown };
        let count = objects.iter().filter(|object| test(object)).count();

        let support = if count == 0 || count == objects.len() { Support::AllInstances } else { Support::SomeInstances };
        self.support.set(self.support.get().max(support));
        (count > 0).into()
    }

    /// What was asked of the plan since the last call.
    pub fn take_support(&self) -> Support {
        self.support.take()
    }
}

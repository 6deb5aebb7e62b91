//! Whether a block has instances: `count`, `for_each`, `lifecycle.enabled` and overrides of these.

use hcl::Value;

use super::{Module, Reference, plain};
use crate::syntax::{Block, Expr, ExprKind, StepKind};

impl<'m> Module<'m> {
    /// Every number of instances that the block can have, when its text shows them.
    pub fn instance_counts(&'m self, block: &'m Block) -> Option<Vec<usize>> {
        if self.has_overridden_condition(block) {
            return None;
        }

        match self.is_enabled(block) {
            Some(false) => Some(vec![0]),
            Some(true) => self.repetitions(block),
            None => Some([vec![0], self.repetitions(block)?].concat()),
        }
    }

    pub fn never_exists(&'m self, block: &'m Block) -> bool {
        self.instance_counts(block).is_some_and(|counts| counts.iter().all(|&count| count == 0))
    }

    pub fn always_exists(&'m self, block: &'m Block) -> bool {
        self.instance_counts(block).is_some_and(|counts| !counts.contains(&0))
    }

    /// Whether `block` is sure to have an instance when `other` has one.
    pub fn exists_whenever(&'m self, block: &'m Block, other: &'m Block) -> bool {
        if self.has_overridden_condition(block) {
            return false;
        }

        let repeats =
            self.repetitions(block).is_some_and(|counts| !counts.contains(&0)) || self.repeats_like(block, other);
        let enabled_alike = match (block.lifecycle("enabled"), other.lifecycle("enabled")) {
            (Some(own), Some(theirs)) => self.same_source(&own.value, &theirs.value),
            _ => false,
        };
        repeats && (self.is_enabled(block) == Some(true) || enabled_alike)
    }

    /// Whether `user` could not be planned without an instance of `block`.
    pub fn is_needed_by(&'m self, block: &'m Block, user: &'m Block) -> bool {
        let picks_instance = |reference: &Reference<'m>| match reference.index.map(|step| &step.kind) {
            Some(index) => matches!(index, StepKind::Index(_)),
            None => block.repetition().is_none() && reference.attribute.is_some(),
        };
        let address = block.address();
        let mut mentions = user.evaluated().into_iter().flat_map(|expr| self.values().mentions(expr));

        user.repetition().is_some_and(|own| self.iterates_over(&own.value, block))
            || mentions
                .any(|it| it.address == address && picks_instance(&it) && self.guard_around(it.expr.span).is_none())
    }

    /// Whether `block` has one instance for each of `other`.
    pub(super) fn repeats_like(&self, block: &'m Block, other: &'m Block) -> bool {
        let (Some(own), Some(theirs)) = (block.repetition(), other.repetition()) else { return false };
        self.iterates_over(&own.value, other)
            || (self.same_source(&own.value, &theirs.value) && !self.has_overridden_condition(other))
    }

    fn repetitions(&'m self, block: &'m Block) -> Option<Vec<usize>> {
        let Some(repetition) = block.repetition() else { return Some(vec![1]) };
        if repetition.name == "for_each" {
            return self.values().lengths(&repetition.value);
        }

        let number = |value: &Value| plain(value).as_u64().map(|count| count as usize);
        self.values().constants(&repetition.value)?.iter().map(number).collect()
    }

    /// `None` when the text does not show it.
    fn is_enabled(&'m self, block: &'m Block) -> Option<bool> {
        let Some(enabled) = block.lifecycle("enabled") else { return Some(true) };
        match self.values().constants(&enabled.value)?.as_slice() {
            [only] => plain(only).as_bool(),
            _ => None,
        }
    }

    /// An override file is often one person's own, so what it says is no more certain than what it replaces.
    fn has_overridden_condition(&self, block: &Block) -> bool {
        self.overrides_of(block).into_iter().flatten().any(|overriding| overriding.conditions().next().is_some())
    }

    /// `for_each = aws_x.y` or `count = length(aws_x.y)`.
    fn iterates_over(&self, repetition: &'m Expr, target: &Block) -> bool {
        let collection = match &repetition.unwrapped().kind {
            ExprKind::Call { name, arguments } if name == "length" && arguments.len() == 1 => &arguments[0],
            _ => repetition.unwrapped(),
        };
        self.slice(collection.span) == target.address().to_string()
    }
}

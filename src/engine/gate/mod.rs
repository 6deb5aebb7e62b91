//! The gate that every match passes, whoever wrote its rule. It can make a fix unsafe or take it away,
//! and nothing can make it safe again. `docs/guarantees.md` states what it demands.

mod declarations;
mod hidden_edits;
mod new_code;
mod ordering;
mod plan;
mod readers;
mod versions;

use super::policy::ActiveCase;
use super::suppress::Suppressions;
use super::{SkipKind, View};
use crate::module::Module;
use crate::rewrite::{ChangeSet, Obstacle, Touch, TouchKind};
use crate::rule::{Effect, Match, SkipReason};
use crate::syntax::Block;

/// Why a match gives no finding.
pub(super) struct Skip(pub SkipKind, pub SkipReason);

impl Skip {
    pub fn quiet(reason: SkipReason) -> Self {
        Self(SkipKind::Quiet, reason)
    }
}

/// The gate of one file in one view.
#[derive(Clone, Copy)]
pub(super) struct Gate<'m> {
    pub module: &'m Module<'m>,
    pub view: &'m View,
    pub suppressions: &'m Suppressions<'m>,
    /// Also admits matches on versions that are not affected.
    pub all_versions: bool,
}

impl<'m> Gate<'m> {
    pub fn admit(&self, block: &'m Block, active: &ActiveCase, found: &mut Match) -> Result<(), Skip> {
        let (module, case) = (self.module, active.case());
        if self.suppressions.silences(&active.rule.id, found.span) {
            return Err(Skip::quiet(SkipReason::Silenced));
        }
        plan::decide(module, block, found);
        if let Some(reason) = found.undecided.take() {
            return Err(Skip::quiet(reason));
        }

        plan::check_support(module, found);
        declarations::check(module, block, found)?;
        versions::provider_versions(module, case.provider_of(block), case, self.all_versions, found)?;
        versions::terraform_version(module, case, found);
        if active.hint_only {
            return Err(Skip(SkipKind::NeedsSelecting, SkipReason::OptIn));
        }

        // Nothing is worse than promising too little effect.
        let effect = *found.effect.get_or_insert(case.effect.unwrap_or(Effect::Replace));
        let Some(change) = &found.change else { return Ok(()) };
        if change.edits.iter().any(|edit| module.source(edit.span).is_translated()) {
            found.withhold(Obstacle::InJson);
            return Ok(());
        }

        let edit = Proposal { module, block, change, effect };
        let doubts =
            [hidden_edits::doubts, readers::doubts, ordering::doubts, new_code::doubts].map(|test| test(&edit));
        let obstacle = new_code::obstacle(&edit, &self.view.has_file);

        found.doubts.extend(doubts.into_iter().flatten());
        obstacle.into_iter().for_each(|obstacle| found.withhold(obstacle));
        Ok(())
    }
}

/// A fix that is being judged.
struct Proposal<'a, 'm> {
    module: &'m Module<'m>,
    /// The block that the finding is about.
    block: &'m Block,
    change: &'a ChangeSet,
    effect: Effect,
}

impl<'a, 'm> Proposal<'a, 'm> {
    /// The touches of these kinds, each with its block.
    fn touches(&self, kinds: &'a [TouchKind]) -> impl Iterator<Item = (&'m Block, &'a Touch)> {
        let touches = self.change.touches.iter().filter(|touch| kinds.contains(&touch.kind));
        touches.filter_map(|touch| Some((self.module.block_around(touch.block)?, touch)))
    }
}

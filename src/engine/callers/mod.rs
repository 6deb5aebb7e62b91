//! Runs a rule again for each way in which the module is used, where the module's text alone does not settle it.
//!
//! `trial` runs it, `stance` says what that means for one caller, and `verdict` joins the callers into a finding.

mod edits;
mod stance;
mod trial;
mod verdict;

use std::collections::BTreeSet;

use super::answer::Answer;
use super::policy::ActiveCase;
use super::suppress::Suppressions;
use super::{Analysis, Surroundings, Unit, View};
use crate::base::source::Span;
use crate::module::{Input, Questions};
use crate::rule::Safety;
use crate::syntax::Block;
use trial::Trials;

/// An answer can raise new questions, as when one variable decides whether another is used.
const MAX_ROUNDS: usize = 8;

/// A block and a rule whose answer may depend on the callers.
pub(super) struct Suspect<'u> {
    pub block: &'u Block,
    pub cases: Vec<&'u ActiveCase>,
    pub suppressions: &'u Suppressions<'u>,
    /// The answer with no caller in sight.
    pub alone: Answer,
}

impl Suspect<'_> {
    /// Values never make a fix safe, nor take a safe one away. So a save needs only versions, and only for a match.
    pub fn needs_callers(&self, is_save: bool) -> bool {
        if self.cases.iter().all(|active| active.hint_only) {
            return self.alone.questions.versions;
        }
        if !is_save || self.cases.iter().any(|active| active.accepted) {
            return !self.alone.questions.is_empty();
        }

        let can_be_safe = self.cases.iter().any(|active| active.case().safety == Safety::Safe);
        can_be_safe && self.alone.questions.versions
    }
}

#[derive(Clone, Copy)]
pub(super) struct Callers<'u> {
    pub unit: &'u Unit,
    pub view: &'u View,
    pub surroundings: Surroundings<'u>,
    pub inputs_at: &'u dyn Fn(Span) -> BTreeSet<Input>,
}

impl Callers<'_> {
    pub fn settle(self, suspects: Vec<Suspect<'_>>) -> Analysis {
        let mut analysis = Analysis::default();
        let Some(trials) = self.try_in_contexts(&suspects, &mut analysis) else {
            suspects.into_iter().for_each(|suspect| analysis.take(suspect.alone));
            return analysis;
        };

        for index in 0..suspects.len() {
            analysis.take(trials.verdict(index));
        }
        analysis
    }

    /// `None` when the module has no context.
    fn try_in_contexts<'s>(self, suspects: &'s [Suspect<'s>], analysis: &mut Analysis) -> Option<Trials<'s>>
    where
        Self: 's,
    {
        let directory = self.view.directory.as_ref().filter(|_| !suspects.is_empty())?;
        let mut questions = Questions::default();
        suspects.iter().for_each(|suspect| questions.add(&suspect.alone.questions));

        for round in 1.. {
            let contexts = (self.surroundings)(directory, &questions);
            analysis.warnings.extend(contexts.warnings);
            if contexts.all.is_empty() {
                break;
            }

            let trials = Trials::run(self, suspects, contexts.all);
            let before = questions.clone();
            questions.add(&trials.questions);
            if questions == before || round == MAX_ROUNDS {
                return Some(trials);
            }
            // Whatever else is cut short, no edit is made without the callers' versions.
            questions.versions |= round + 1 == MAX_ROUNDS;
        }
        None
    }
}

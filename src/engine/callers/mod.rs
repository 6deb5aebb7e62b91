//! Runs a rule again for each way in which the module is used, where the module's text alone does not settle it.
//!
//! `trial` runs it, `stance` says what that means for one caller, and `verdict` joins the callers into a finding.

mod edits;
mod stance;
mod trial;
mod verdict;
mod voter;

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::answer::Answer;
use super::policy::ActiveCase;
use super::suppress::Suppressions;
use super::{Analysis, Finding, Surroundings, Unit, View};
use crate::base::source::Span;
use crate::module::{Evidence, Input, Module, Questions};
use crate::rule::{Doubt, Safety};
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

/// What is asked of the module alone. A trait, so that its long borrow stays out of the trials' types.
pub(super) trait Alone {
    fn inputs_at(&self, span: Span) -> BTreeSet<Input>;
    fn has_default(&self, input: &Input) -> bool;
    fn has_own_default(&self, input: &Input, span: Span) -> bool;
}

impl<'m> Alone for &'m Module<'m> {
    fn inputs_at(&self, span: Span) -> BTreeSet<Input> {
        Module::inputs_at(self, span)
    }

    fn has_default(&self, input: &Input) -> bool {
        matches!(input, Input::Variable(name) if self.default_of(name).is_some())
    }

    fn has_own_default(&self, input: &Input, span: Span) -> bool {
        Module::has_own_default(self, input, span)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Callers<'u> {
    pub unit: &'u Unit,
    pub view: &'u View,
    pub evidence: Option<&'u Evidence<'u>>,
    pub surroundings: Surroundings<'u>,
    /// With no caller in sight.
    pub module: &'u dyn Alone,
}

impl Callers<'_> {
    pub fn settle(self, suspects: Vec<Suspect<'_>>) -> Analysis {
        let mut analysis = Analysis::default();
        let mut linked_files = Vec::new();

        match self.try_in_contexts(&suspects, &mut analysis, &mut linked_files) {
            Some(trials) => {
                (0..suspects.len()).for_each(|suspect| analysis.take(trials.verdict(suspect)));
                analysis.used_ignores = trials.used_ignores.take();
            }
            None => suspects.into_iter().for_each(|suspect| analysis.take(suspect.alone)),
        }

        linked_files.retain(|(_, module)| !self.unit.views.iter().any(|view| view.directory.as_ref() == Some(module)));
        analysis.findings.iter_mut().for_each(|finding| doubt_links(finding, &linked_files));
        analysis
    }

    /// `None` when the module has no context.
    fn try_in_contexts<'s>(
        self,
        suspects: &'s [Suspect<'s>],
        analysis: &mut Analysis,
        linked_files: &mut Vec<(PathBuf, PathBuf)>,
    ) -> Option<Trials<'s>>
    where
        Self: 's,
    {
        let directory = self.view.directory.as_ref().filter(|_| !suspects.is_empty())?;
        let mut questions = Questions::default();
        suspects.iter().for_each(|suspect| questions.add(&suspect.alone.questions));

        for round in 1.. {
            let contexts = (self.surroundings)(directory, &questions);
            *linked_files = contexts.linked_files;
            analysis.unread.extend(contexts.unread.iter().map(|problem| problem.path.clone()));
            analysis.warnings.extend(contexts.warnings.into_iter().chain(contexts.unread));
            if contexts.all.is_empty() {
                break;
            }

            let trials = Trials::run(self, suspects, contexts.all, contexts.has_unseen_callers);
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

/// A module that links to an edited file, and is not part of this run, has not agreed to the edit.
fn doubt_links(finding: &mut Finding, linked_files: &[(PathBuf, PathBuf)]) {
    let Some(fix) = &mut finding.fix else { return };
    if let Some((_, module)) =
        linked_files.iter().find(|(path, _)| fix.files.iter().any(|file| file.source.path == *path))
    {
        fix.safety = Safety::Unsafe;
        fix.doubts.push(Doubt::LinkedInto(module.clone()));
    }
}

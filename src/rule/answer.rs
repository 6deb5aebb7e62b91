//! What a rule answers.

use super::{Doubt, Effect, Note, SkipReason};
use crate::base::source::Span;
use crate::base::version::Version;
use crate::module::Support;
use crate::rewrite::{ChangeSet, Obstacle, Rewrite};
use crate::syntax::Block;

/// A rule's answer about one place. What it leaves unset comes from the rule's `.hcl` file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Match {
    pub span: Span,
    /// Why the text does not decide. Such a match is listed only by `--verbose`.
    pub undecided: Option<SkipReason>,
    pub message: Option<String>,
    pub advice: Option<String>,
    pub notes: Vec<Note>,
    /// Each makes the fix unsafe.
    pub doubts: Vec<Doubt>,
    /// The headers of the other blocks that show the problem.
    pub evidence: Vec<Span>,
    pub effect: Option<Effect>,
    /// The first provider version on which this particular edit is valid.
    pub needs: Option<Version>,
    pub support: Support,
    pub change: Option<ChangeSet>,
}

impl Match {
    pub fn at(span: Span) -> Self {
        Self { span, ..Self::default() }
    }

    pub fn undecided(span: Span, reason: impl Into<SkipReason>) -> Self {
        Self { undecided: Some(reason.into()), ..Self::at(span) }
    }

    /// What goes wrong, in plain words.
    pub fn message(self, message: impl Into<String>) -> Self {
        Self { message: Some(message.into()), ..self }
    }

    /// What to do by hand. Shown only when there is no fix.
    pub fn advice(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    pub fn note(mut self, note: impl Into<Note>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Makes the fix unsafe.
    pub fn doubt(mut self, doubt: impl Into<Doubt>) -> Self {
        self.doubts.push(doubt.into());
        self
    }

    /// Makes the fix unsafe when `applies`.
    pub fn doubt_if(self, applies: bool, doubt: impl Into<Doubt>) -> Self {
        if applies { self.doubt(doubt) } else { self }
    }

    /// Names another block that shows the problem, so that the engine can judge whether it is certain.
    pub fn rests_on(mut self, block: &Block) -> Self {
        self.evidence.push(block.header);
        self
    }

    /// For a match that only the plan shows. An edit needs all instances to have the problem.
    pub fn resting_on_plan(self, is_unanimous: bool) -> Self {
        let support = if is_unanimous { Support::AllInstances } else { Support::SomeInstances };
        Self { undecided: None, support, ..self }.doubt(Doubt::RestsOnPlan)
    }

    pub fn effect(self, effect: Effect) -> Self {
        Self { effect: Some(effect), ..self }
    }

    /// Attaches the fix. `None` when the rewrite changes nothing, so there is nothing to report.
    pub fn fix(self, rewrite: Rewrite<'_>) -> Option<Self> {
        match rewrite.finish() {
            Ok(change) => change.map(|change| Self { change: Some(change), ..self }),
            Err(obstacle) => Some(self.note(Note::NoFix(obstacle))),
        }
    }

    /// Drops all that a rule can have made from a value: its own words, and its edit.
    pub fn without_details(self) -> Self {
        let notes = vec![Note::NoFix(Obstacle::Secret)];
        Self { undecided: self.undecided.map(|_| SkipReason::Secret), notes, ..Self::at(self.span) }
    }

    /// Takes the fix away, if there is one.
    pub fn withhold(&mut self, obstacle: Obstacle) {
        if self.change.take().is_some() {
            Note::record_withheld(&mut self.notes, obstacle);
        }
    }
}

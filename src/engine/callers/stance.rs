//! What one caller's trials say about one finding.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::edits;
use super::trial::{Inputs, Run, Trials, Tried};
use super::voter::Voter;
use crate::base::source::{FileId, Location, Span};
use crate::engine::suppress::{MARKER, Suppressions};
use crate::engine::{Finding, Related, Relation};
use crate::module::{File, Input};
use crate::rewrite::Obstacle;
use crate::rule::{Doubt, Note, Safety};
use crate::terraform::Marks;

/// Tells a finding from the rule's others in its block: its place, and its rank among those there.
pub(super) type Key = (Span, usize);

pub(super) fn keys(findings: &[Finding]) -> impl Iterator<Item = (Key, &Finding)> {
    let mut sorted: Vec<&Finding> = findings.iter().collect();
    sorted.sort_by_key(|finding| finding.span);

    let ranked = sorted.chunk_by(|a, b| a.span == b.span).flat_map(|alike| alike.iter().enumerate());
    ranked.map(|(rank, finding)| ((finding.span, rank), *finding)).collect::<Vec<_>>().into_iter()
}

pub(super) enum Stance {
    /// With the places that cause it.
    Has(Box<Finding>),
    /// It does not have the problem, and this edit is valid for it.
    Tolerates(Box<Finding>),
    /// It does not have the problem, or may not, so the edit may harm it.
    Objects,
    /// It never creates the thing, and only needs an edit to be valid.
    Absent,
}

pub(super) fn find(findings: &[Finding], (span, rank): Key) -> Option<&Finding> {
    findings.iter().filter(|finding| finding.span == span).nth(rank)
}

impl Trials<'_> {
    /// `mentioned` are the inputs in the code that the finding points at.
    pub(super) fn stance(&self, voter: Voter<'_>, key: Key, mentioned: &BTreeSet<Input>) -> Stance {
        let by_text = find(&voter.by_text.answer.findings, key);
        let has = |finding: &Finding| Stance::Has(Box::new(finding.clone()));

        // The text proves a safe fix for any value.
        if let Some(proven) = by_text.filter(|it| it.fix.as_ref().is_some_and(|fix| fix.safety == Safety::Safe)) {
            return has(proven);
        }
        if !voter.creates_it() {
            return Stance::Absent;
        }

        let marks = voter.by_inputs.marks;
        if voter.by_inputs.consulted.is_empty() || marks.has(Marks::UNEVALUATED) {
            return stance_of(voter.by_text, key);
        }

        let Some(by_inputs) = find(&voter.by_inputs.answer.findings, key) else {
            let is_ruled_out = !marks.has(Marks::ASSUMED) && !self.says_nothing_new(voter);
            return match by_text.filter(|_| !is_ruled_out) {
                Some(finding) if voter.parts().any(|part| part.is_null) => {
                    let mut finding = finding.clone();
                    finding.withhold_fix(Obstacle::OtherValues);
                    has(&finding)
                }
                Some(finding) => has(finding),
                None => match by_text.filter(|it| only_adds_default(it)) {
                    Some(harmless) => Stance::Tolerates(Box::new(harmless.clone())),
                    None => stance_of(voter.by_inputs, key),
                },
            };
        };
        if by_text.is_some_and(|it| say_the_same(it, by_inputs)) {
            return has(by_inputs);
        }

        let causes = voter.causes(mentioned);
        if causes.iter().any(|cause| self.is_silenced(&by_inputs.rule.id, &cause.location)) {
            return Stance::Objects;
        }
        Stance::Has(Box::new(self.resting_on_inputs(voter, key, by_inputs, causes)))
    }

    /// The caller leaves the rule undecided, and overrides no default that the text's finding could rest on.
    fn says_nothing_new(&self, voter: Voter<'_>) -> bool {
        let is_undecided = voter.by_inputs.answer.is_undecided;
        is_undecided && !voter.parts().any(|part| self.callers.module.has_default(&part.input))
    }

    fn resting_on_inputs(&self, voter: Voter<'_>, key: Key, by_inputs: &Finding, causes: Vec<Related>) -> Finding {
        let by_text = find(&voter.by_text.answer.findings, key);
        let has_same_edits = by_text.is_some_and(|it| it.edits() == by_inputs.edits());

        // What the text alone gives shows no secret, and an edit that is written for any value is the sturdier one.
        let is_sturdier = |it: &&Finding| it.fix.is_some() && by_inputs.fix.is_some() && !has_same_edits;
        if let Some(general) = by_text.filter(|it| voter.by_inputs.marks.has(Marks::SECRET) || is_sturdier(it)) {
            return Finding { related: causes, ..general.clone() };
        }

        let doubt = voter.doubt(&causes);
        let mut finding = Finding { related: causes, ..by_inputs.clone() };
        for note in finding.notes.iter_mut().filter(|_| by_text.is_none()) {
            if matches!(note, Note::NoFix(Obstacle::NotWrittenHere | Obstacle::InSharedValue)) {
                *note = Note::NoFix(Obstacle::WrittenElsewhere);
            }
        }

        if let Some(obstacle) = (!has_same_edits).then(|| self.obstacle(voter, key, &finding)).flatten() {
            finding.withhold_fix(obstacle);
        }
        if let Some(fix) = &mut finding.fix {
            fix.safety = Safety::Unsafe;
            fix.doubts.push(doubt);
        }
        finding
    }

    /// An edit that only this caller's values show must hold for the values that the module has of its own, too.
    fn obstacle(&self, voter: Voter<'_>, key: Key, finding: &Finding) -> Option<Obstacle> {
        let (fix, Tried { context, inputs, words, in_every_branch, .. }) = (finding.fix.as_ref()?, voter.tried);
        let followed: Vec<&Input> = voter.parts().map(|part| &part.input).collect();
        if let Some(obstacle) = edits::obstacle(fix, &followed, words.get_or_init(|| edits::quoted_words(&inputs.text)))
        {
            return Some(obstacle);
        }

        let runs = &in_every_branch.get_or_init(|| self.trial(&context.installation, Inputs::InEveryBranch(inputs)))
            [voter.suspect];
        let holds_in_every_branch =
            runs.iter().any(|run| find(&run.answer.findings, key).is_some_and(|it| it.edits() == finding.edits()));

        // A default that is itself the cause takes the edit.
        let is_default = |cause: &Related| {
            cause.location.source.path.parent() == self.callers.view.directory.as_deref() && context.call.is_some()
        };
        let has_own_default = |cause: &Related| match &cause.relation {
            Relation::Origin(input) if !is_default(cause) => self.callers.module.has_own_default(input, key.0),
            _ => false,
        };
        let has_other_value =
            voter.by_inputs.marks.has(Marks::ONE_BRANCH) || finding.related.iter().any(has_own_default);
        (has_other_value || !holds_in_every_branch).then_some(Obstacle::OtherValues)
    }

    /// An ignore comment at the caller's line excuses that caller.
    fn is_silenced(&self, rule: &str, place: &Location) -> bool {
        let mut commented = self.commented.borrow_mut();
        let parsed = || Rc::new(File::new(FileId::default(), Ok(place.source.clone())));
        let file = commented
            .entry(place.source.path.clone())
            .or_insert_with(|| place.source.text.contains(MARKER).then(parsed));

        let Some((file, tree)) =
            file.as_ref().filter(|_| !place.source.is_json()).and_then(|it| Some((it, it.tree()?)))
        else {
            return false;
        };
        let catalog = &self.callers.view.policy.catalog;
        let suppressions = Suppressions::read(&file.source, tree, catalog, &mut Vec::new());
        let is_silenced = suppressions.silences(rule, place.span);
        self.used_ignores.borrow_mut().extend(suppressions.used());
        is_silenced
    }
}

fn stance_of(run: &Run, key: Key) -> Stance {
    match (find(&run.answer.findings, key), find(&run.answer.tolerated, key)) {
        (Some(finding), _) => Stance::Has(Box::new(finding.clone())),
        (None, Some(tolerated)) => Stance::Tolerates(Box::new(tolerated.clone())),
        (None, None) => Stance::Objects,
    }
}

/// Such an edit changes nothing for a caller that passes the key.
fn only_adds_default(finding: &Finding) -> bool {
    finding.fix.as_ref().is_some_and(|fix| fix.doubts.iter().any(|doubt| matches!(doubt, Doubt::MayHaveKey(_))))
}

fn say_the_same(a: &Finding, b: &Finding) -> bool {
    let doubts = |finding: &Finding| finding.fix.as_ref().map(|fix| fix.doubts.clone());
    let notes = |finding: &Finding| {
        finding.notes.iter().filter(|it| !matches!(it, Note::NoFix(_))).cloned().collect::<Vec<_>>()
    };
    a.message == b.message && a.edits() == b.edits() && doubts(a) == doubts(b) && notes(a) == notes(b)
}

//! Joins the callers' stances. One caller with the problem gives a finding, and its edit must suit them all.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::stance::{Key, Stance, find, keys};
use super::trial::{Inputs, Trials};
use super::voter::Voter;
use crate::engine::answer::Answer;
use crate::engine::{Finding, Related, Relation, SkipKind, Skipped};
use crate::module::Installation;
use crate::rule::{Caller, Doubt, Note, Safety, SkipReason};

/// Stands for the callers of a module that only examples call, and for those with a source that is not known.
const UNSEEN: Caller = Caller { root: None, call: None, version: None };

const ADVICE_ON_VALUES: &str = "change the value where it is written, or give the module another input for it";
const ADVICE_ON_VERSIONS: &str = "bring the callers to one provider version, and run tfmend again";

/// A stance, and whose it is. The voter is `None` for the callers out of sight.
struct Vote<'t> {
    voter: Option<Voter<'t>>,
    stance: Stance,
}

impl Vote<'_> {
    fn caller(&self) -> Caller {
        self.voter.map_or(UNSEEN, Voter::caller)
    }

    fn problem(&self) -> Option<&Finding> {
        if let Stance::Has(finding) = &self.stance { Some(finding) } else { None }
    }

    fn proposal(&self) -> Option<&Finding> {
        match &self.stance {
            Stance::Has(finding) | Stance::Tolerates(finding) => Some(finding),
            Stance::Objects | Stance::Absent => None,
        }
    }
}

impl Trials<'_> {
    pub(super) fn verdict(&self, suspect: usize) -> Answer {
        let voters = self.voters(suspect);
        let alone = &self.suspects[suspect].alone;
        let answers = voters.iter().flat_map(|voter| [&voter.by_text.answer, &voter.by_inputs.answer]).chain([alone]);
        let candidates: BTreeSet<Key> = answers.flat_map(|answer| keys(&answer.findings)).map(|(key, _)| key).collect();

        let findings: Vec<Finding> =
            candidates.into_iter().filter_map(|key| self.finding(suspect, &voters, key)).collect();
        Answer { skipped: skipped(&voters, alone, &findings), findings, ..Answer::default() }
    }

    fn voters(&self, suspect: usize) -> Vec<Voter<'_>> {
        let each = self.tried.iter().flat_map(|tried| {
            let by_text = &tried.by_text[suspect][0];
            tried.by_inputs[suspect].iter().map(move |by_inputs| Voter { tried, suspect, by_text, by_inputs })
        });
        each.collect()
    }

    fn finding(&self, suspect: usize, voters: &[Voter<'_>], key: Key) -> Option<Finding> {
        let alone = find(&self.suspects[suspect].alone.findings, key);
        let mentioned = self.callers.module.inputs_at(key.0);
        let mut votes: Vec<Vote<'_>> = voters
            .iter()
            .map(|&voter| Vote { voter: Some(voter), stance: self.stance(voter, key, &mentioned) })
            .collect();

        // A block that no caller creates is judged by its text.
        if votes.iter().all(|vote| matches!(vote.stance, Stance::Absent)) {
            for (vote, voter) in votes.iter_mut().zip(voters) {
                let by_text = find(&voter.by_text.answer.findings, key);
                vote.stance = by_text.map_or(Stance::Absent, |finding| Stance::Has(Box::new(finding.clone())));
            }
        }
        if self.has_unseen_callers || voters.iter().all(|voter| voter.tried.context.is_example) {
            votes.push(Vote {
                voter: None,
                stance: alone.map_or(Stance::Absent, |it| Stance::Has(Box::new(it.clone()))),
            });
        }

        let clearest =
            |&index: &usize| votes[index].problem().map(|it| (is_guess(it), it.fix.is_none(), it.related.is_empty()));
        let leader = (0..votes.len()).filter(|&index| votes[index].problem().is_some()).min_by_key(clearest)?;
        let mut finding = votes[leader].problem()?.clone();
        finding.related = causes(&votes, alone);

        if finding.fix.is_some() {
            self.ask_the_absent(suspect, key, leader, &mut votes);
            agree(&mut finding, &votes);
        }
        Some(finding)
    }

    /// A caller that never creates the block still validates it. So it tries the leader's inputs on its own versions.
    fn ask_the_absent(&self, suspect: usize, key: Key, leader: usize, votes: &mut [Vote<'_>]) {
        let installation_of = |vote: &Vote<'_>| vote.voter.and_then(|voter| voter.tried.context.installation.clone());
        let leading: Option<Arc<Installation>> = installation_of(&votes[leader]);
        let inputs = votes[leader].voter.map_or(Inputs::Unknown, |voter| Inputs::Deciding(&voter.tried.inputs));
        let edits = votes[leader].problem().map(Finding::edits);

        for vote in
            votes.iter_mut().filter(|vote| matches!(vote.stance, Stance::Absent) && installation_of(vote) != leading)
        {
            let trials = [inputs, Inputs::Unknown].map(|inputs| self.trial(&installation_of(vote), inputs));
            let answers = || trials.iter().flat_map(|trial| &trial[suspect]).map(|run| &run.answer);
            let same = |findings| find(findings, key).filter(|it| Some(it.edits()) == edits);

            if answers().any(|answer| same(&answer.findings).is_some()) {
                continue;
            }
            vote.stance = match answers().find_map(|answer| same(&answer.tolerated)) {
                Some(tolerated) => Stance::Tolerates(Box::new(tolerated.clone())),
                None => Stance::Objects,
            };
        }
    }
}

/// It holds only for versions that may not be in use.
fn is_guess(finding: &Finding) -> bool {
    finding.notes.iter().any(|note| matches!(note, Note::OnlyOlderVersions { .. } | Note::OnlyOtherVersions { .. }))
}

fn causes(votes: &[Vote<'_>], alone: Option<&Finding>) -> Vec<Related> {
    let is_up_to_versions = alone.is_none_or(is_guess);
    let mut causes = Vec::new();

    for (voter, finding) in votes.iter().filter_map(|vote| Some((vote.voter?, vote.problem()?))) {
        causes.extend(finding.related.iter().cloned());
        if is_up_to_versions && finding.related.is_empty() && !is_guess(finding) {
            causes.extend(voter.call(Relation::Affected));
        }
    }
    distinct(causes)
}

/// Equal places count once for each root.
fn distinct(mut related: Vec<Related>) -> Vec<Related> {
    let mut seen = HashSet::new();
    related
        .retain(|it| seen.insert((it.location.source.path.clone(), it.location.span.range(), it.caller.root.clone())));
    related
}

/// Makes the leader's fix as weak as any caller needs it to be, or takes it away.
fn agree(finding: &mut Finding, votes: &[Vote<'_>]) {
    let edits = finding.edits();
    let objects = |vote: &&Vote<'_>| match vote.proposal() {
        Some(proposal) => proposal.edits() != edits,
        None => matches!(vote.stance, Stance::Objects),
    };

    let (against, others): (Vec<&Vote<'_>>, Vec<&Vote<'_>>) = votes.iter().partition(objects);
    if !against.is_empty() {
        let calls = against.iter().filter_map(|vote| vote.voter?.call(Relation::Disagrees));
        finding.related = distinct(finding.related.drain(..).chain(calls).collect());

        let needing = callers(others.into_iter().filter(|vote| vote.problem().is_some()));
        finding.fix = None;
        // The rule's own advice is the very edit that would harm the others.
        let is_by_value = finding.related.iter().any(|it| matches!(it.relation, Relation::Origin(_)));
        if against.iter().any(|vote| vote.problem().is_none()) {
            finding.advice = Some(if is_by_value { ADVICE_ON_VALUES } else { ADVICE_ON_VERSIONS }.to_owned());
        }
        finding.notes.retain(|note| !note.is_about_fix());
        finding.notes.push(Note::CallersDisagree { needing, others: callers(against.iter().copied()) });

        let their_notes = against.iter().filter_map(|vote| vote.problem()).flat_map(|problem| &problem.notes);
        return add_new(&mut finding.notes, their_notes.filter(|note| matches!(note, Note::NoFix(_))));
    }

    let Some(fix) = &mut finding.fix else { return };
    for (vote, theirs) in votes.iter().filter_map(|vote| Some((vote, vote.proposal()?.fix.as_ref()?))) {
        fix.effect = fix.effect.max(theirs.effect);
        let Some(problem) = vote.problem() else { continue };

        fix.safety = fix.safety.max(theirs.safety);
        add_new(&mut fix.doubts, theirs.doubts.iter());
        add_new(&mut finding.notes, problem.notes.iter().filter(|note| note.is_about_fix()));
    }

    let unaffected = callers(votes.iter().filter(|vote| matches!(vote.stance, Stance::Tolerates(_))));
    if !unaffected.is_empty() {
        fix.safety = Safety::Unsafe;
        fix.doubts.push(Doubt::UnaffectedCallers(unaffected));
    }

    let mut reached = callers(votes.iter().filter(|vote| vote.voter.is_some()));
    reached.iter_mut().for_each(|caller| caller.version = None);
    if reached.len() > 1 {
        finding.notes.push(Note::ReachesCallers(reached));
    }
}

fn callers<'v, 't: 'v>(votes: impl IntoIterator<Item = &'v Vote<'t>>) -> Vec<Caller> {
    Vec::from_iter(votes.into_iter().map(Vote::caller).collect::<BTreeSet<_>>())
}

fn add_new<'a, T: Clone + PartialEq + 'a>(list: &mut Vec<T>, items: impl Iterator<Item = &'a T>) {
    for item in items {
        if !list.contains(item) {
            list.push(item.clone());
        }
    }
}

/// What the callers' runs skipped, and what the text alone would have reported, where no finding is left.
fn skipped(voters: &[Voter<'_>], alone: &Answer, findings: &[Finding]) -> Vec<Skipped> {
    let mut skipped: BTreeSet<Skipped> =
        voters.iter().flat_map(|voter| &voter.by_inputs.answer.skipped).cloned().collect();
    let explained: BTreeSet<_> = skipped.iter().map(|it| it.position).collect();

    for refuted in alone.findings.iter().filter(|finding| !explained.contains(&finding.position())) {
        let (path, position, rule) = (refuted.source.path.clone(), refuted.position(), refuted.rule.id.clone());
        skipped.insert(Skipped { path, position, rule, reason: SkipReason::NoCallerHasIt, kind: SkipKind::Quiet });
    }

    let reported: BTreeSet<_> = findings.iter().map(Finding::position).collect();
    let mut counted = BTreeSet::new();
    // The summary counts a match once, however many versions skip it.
    let is_kept =
        |it: &Skipped| !reported.contains(&it.position) && (it.kind == SkipKind::Quiet || counted.insert(it.position));
    skipped.into_iter().filter(is_kept).collect()
}

//! What one rule says about one block, after the gate.

use std::collections::HashSet;

use super::gate::{Gate, Skip};
use super::policy::ActiveCase;
use super::{FileEdits, Finding, Fix, Skipped, Unit};
use crate::base::source::{Location, Span};
use crate::lang::{Case, Miss};
use crate::module::Questions;
use crate::rewrite::ChangeSet;
use crate::rule::{Doubt, Effect, Match, Safety, SkipReason};
use crate::syntax::Block;

#[derive(Default)]
pub(super) struct Answer {
    pub findings: Vec<Finding>,
    /// The findings that the rule would give if the version in use were affected. Their edits are valid on it.
    pub tolerated: Vec<Finding>,
    pub skipped: Vec<Skipped>,
    /// What could change it.
    pub questions: Questions,
    /// Whether the block has the part that the rule looks at.
    pub has_site: bool,
    /// Whether some match was made, whatever the version in use.
    pub has_match: bool,
    pub is_undecided: bool,
}

impl Unit {
    /// `cases` are those of one rule that look at the block.
    pub(super) fn answer<'m>(&self, gate: &Gate<'m>, block: &'m Block, cases: &[&'m ActiveCase]) -> Answer {
        // A rule may point into a local, but a finding belongs to its block.
        let within_block = |span: Span| if block.span().contains(span) { span } else { block.header };
        let mut answer = Answer::default();
        gate.module.take_questions();

        for active in cases {
            for outcome in active.case().run(gate.module, block) {
                answer.has_site |= !matches!(outcome, Err(Miss { reason: SkipReason::NoSection(_), .. }));
                match outcome {
                    Ok(found) => {
                        self.judge(gate, block, active, Match { span: within_block(found.span), ..found }, &mut answer)
                    }
                    Err(Miss { span, reason }) if gate.view.policy.lists_misses => {
                        answer.skipped.push(self.skipped(active, within_block(span), Skip::quiet(reason)));
                    }
                    Err(_) => {}
                }
            }
        }

        answer.questions.add(&gate.module.take_questions());
        answer.findings = distinct(std::mem::take(&mut answer.findings));
        answer
    }

    fn judge<'m>(&self, gate: &Gate<'m>, block: &'m Block, active: &ActiveCase, mut found: Match, answer: &mut Answer) {
        answer.is_undecided |= found.undecided.is_some();
        let unjudged = active.case().affected.is_some().then(|| found.clone());
        let Err(skip) = gate.admit(block, active, &mut found) else {
            // Any edit is wrong for a caller on Terraform 0.11, and reaches all callers.
            answer.questions.versions |= found.change.is_some();
            answer.has_match = true;
            return answer.findings.push(self.finding(active, block, found));
        };

        if let (SkipReason::Unaffected { .. }, Some(mut again)) = (&skip.1, unjudged)
            && (Gate { all_versions: true, ..*gate }).admit(block, active, &mut again).is_ok()
        {
            answer.tolerated.push(self.finding(active, block, again));
        }
        answer.has_match |= matches!(skip.1, SkipReason::Unaffected { .. } | SkipReason::NoVersion { .. });
        answer.skipped.push(self.skipped(active, found.span, skip));
    }

    fn location(&self, span: Span) -> Location {
        Location::new(&self.files[span.file.index()].source, span)
    }

    pub(super) fn skipped(&self, active: &ActiveCase, span: Span, Skip(kind, reason): Skip) -> Skipped {
        let location = self.location(span);
        Skipped {
            path: location.source.path.clone(),
            position: location.position(),
            reason,
            rule: active.rule.id.clone(),
            kind,
        }
    }

    pub(super) fn finding(&self, active: &ActiveCase, block: &Block, found: Match) -> Finding {
        let Match { span, message, advice, notes, doubts, effect, change, .. } = found;
        let (argument, section) = place_in(block, span);
        let Location { source, span } = self.location(span);
        Finding {
            rule: active.rule.clone(),
            source,
            span,
            address: block.address(),
            argument,
            section: self.location(section).span,
            message: message.unwrap_or_else(|| active.rule.summary.clone()),
            advice,
            notes,
            related: Vec::new(),
            fingerprint: String::new(),
            is_known: false,
            fix: change.map(|change| self.fix_of(active, change, doubts, effect.unwrap_or(Effect::Replace))),
        }
    }

    fn fix_of(&self, active: &ActiveCase, change: ChangeSet, doubts: Vec<Doubt>, effect: Effect) -> Fix {
        let ChangeSet { title, edits, claims, touches, .. } = change;
        let by_file = edits.chunk_by(|a, b| a.span.file == b.span.file).map(|edits| FileEdits {
            source: self.files[edits[0].span.file.index()].source.clone(),
            edits: edits.to_vec(),
        });

        Fix {
            title,
            safety: if doubts.is_empty() { active.case().safety } else { Safety::Unsafe },
            accepted: active.accepted,
            doubts: worth_telling(active.case(), doubts),
            effect,
            confined: edits.iter().all(|edit| self.is_writable(edit.span.file)),
            files: by_file.collect(),
            claims,
            touches,
            choice: None,
        }
    }
}

/// The path to `span` in a top-level block, and the innermost nested block on it. Making a block `dynamic` changes
/// no path.
fn place_in(block: &Block, span: Span) -> (String, Span) {
    let (mut names, mut body, mut section) = (Vec::new(), &block.body, span);
    while let Some(nested) = body.block_around(span) {
        match nested.kind.as_str() {
            "content" => {}
            "dynamic" => names.push(nested.label(0)),
            kind => names.push(kind),
        }
        (body, section) = (&nested.body, nested.span());
    }

    names.extend(body.attribute_around(span).map(|attribute| attribute.name.as_str()));
    (names.join("."), section)
}

/// The rule's own reason first, and nothing twice.
fn worth_telling(case: &Case, doubts: Vec<Doubt>) -> Vec<Doubt> {
    let own_reason = case.risk.clone().filter(|_| case.safety == Safety::Unsafe).map(Doubt::Stated);
    let has_own_reason = own_reason.is_some();
    let mut told: Vec<Doubt> = own_reason.into_iter().collect();

    for doubt in doubts {
        let is_told = match &doubt {
            Doubt::MayNotExist(other) => told.contains(&Doubt::LinkMayNotHold(other.clone())),
            // A rule that ignores on purpose says better what that costs.
            Doubt::IgnoresWritten(_) | Doubt::MayIgnoreWritten(_) => has_own_reason,
            _ => false,
        };
        if !is_told && !told.contains(&doubt) {
            told.push(doubt);
        }
    }
    told
}

/// Several cases of a rule can find the same thing in a block. The safest one stays.
fn distinct(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by_key(|finding| finding.fix.as_ref().map(|fix| fix.safety));

    let mut seen = HashSet::new();
    findings.retain(|finding| {
        let place = finding.fix.is_none().then(|| (finding.span, finding.message.clone()));
        seen.insert((finding.rule.id.clone(), finding.edits(), place))
    });
    findings
}

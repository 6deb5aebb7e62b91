//! One pass of all rules over a unit.

use std::collections::HashSet;

use super::gate::{Gate, Skip};
use super::policy::ActiveCase;
use super::suppress::Suppressions;
use super::{Analysis, FileEdits, Finding, Fix, Role, SkipKind, Skipped, Unit, View};
use crate::base::source::{Location, Span};
use crate::lang::{Case, Miss};
use crate::module::{File, Module};
use crate::rewrite::ChangeSet;
use crate::rule::{Doubt, Effect, Match, Note, Safety};
use crate::syntax::Block;

impl Unit {
    pub fn analyze(&self) -> Analysis {
        for (file, _) in self.files.iter().zip(&self.roles).filter(|(_, role)| **role == Role::Named) {
            file.tree();
        }

        let mut analysis = Analysis::default();
        for view in &self.views {
            analysis.absorb(self.analyze_view(view));
        }
        if self.views.len() > 1 {
            analysis.findings = self.agreed(std::mem::take(&mut analysis.findings));
        }
        analysis.findings.iter_mut().for_each(open_with_versions);

        analysis.problems.extend(self.files.iter().filter_map(File::problem).cloned());
        analysis.sort();
        analysis
    }

    fn analyze_view(&self, view: &View) -> Analysis {
        let policy = &view.policy;
        let module = Module::new(&self.files, &view.entries, &view.pins);
        let texts = view.entries.iter().map(|entry| &self.files[entry.file.index()].source.text);
        let words: Vec<_> = texts.map(|text| policy.triggers.scan(text)).collect();
        let possible = policy.triggers.cases_in_module(&words);

        let mut analysis = Analysis::default();
        for (entry, words) in view.entries.iter().zip(&words) {
            // A block in an override file is partial, so what it lacks means nothing.
            if !self.is_target(entry.file) || entry.is_override {
                continue;
            }

            let in_file = possible.iter().filter(|&&case| policy.triggers.case_in_file(case, words));
            let cases: Vec<&ActiveCase> = match policy.lists_misses {
                true => policy.cases.iter().collect(),
                false => in_file.map(|&case| &policy.cases[case]).collect(),
            };
            let file = &self.files[entry.file.index()];
            let is_needed = !cases.is_empty() || file.may_contain("tfmend:ignore");
            let Some(tree) = is_needed.then(|| file.tree()).flatten() else { continue };

            let suppressions = Suppressions::read(&file.source, tree, &policy.catalog, &mut analysis.warnings);
            let gate = Gate { module: &module, view, suppressions };
            for block in &tree.body.blocks {
                self.analyze_block(&gate, block, &cases, &mut analysis);
            }
        }

        match module.refusal() {
            Some(refusal) => Analysis { problems: vec![refusal.clone()], ..Analysis::default() },
            None => analysis,
        }
    }

    fn analyze_block<'m>(&self, gate: &Gate<'m>, block: &'m Block, cases: &[&'m ActiveCase], analysis: &mut Analysis) {
        // A rule may point into a local, but a finding belongs to its block.
        let within_block = |span: Span| if block.span().contains(span) { span } else { block.header };
        let mut findings = Vec::new();

        for active in cases.iter().filter(|active| active.case().target.matches(block) && block.can_be_named()) {
            for answer in active.case().run(gate.module, block) {
                match answer {
                    Ok(mut found) => {
                        found.span = within_block(found.span);
                        match gate.admit(block, active, &mut found) {
                            Ok(()) => findings.push(self.finding(active, block, found)),
                            Err(skip) => analysis.skipped.push(self.skipped(active, found.span, skip)),
                        }
                    }
                    Err(Miss { span, reason }) if gate.view.policy.lists_misses => {
                        analysis.skipped.push(self.skipped(active, within_block(span), Skip(SkipKind::Quiet, reason)));
                    }
                    Err(_) => {}
                }
            }
        }
        analysis.findings.extend(distinct(findings));
    }

    fn location(&self, span: Span) -> Location {
        Location::new(&self.files[span.file.index()].source, span)
    }

    fn skipped(&self, active: &ActiveCase, span: Span, Skip(kind, reason): Skip) -> Skipped {
        let location = self.location(span);
        Skipped {
            path: location.source.path.clone(),
            position: location.position(),
            reason,
            rule: active.rule.id.clone(),
            kind,
        }
    }

    fn finding(&self, active: &ActiveCase, block: &Block, found: Match) -> Finding {
        let Match { span, message, advice, notes, doubts, effect, change, .. } = found;
        let Location { source, span } = self.location(span);
        Finding {
            rule: active.rule.clone(),
            source,
            span,
            address: block.address(),
            message: message.unwrap_or_else(|| active.rule.summary.clone()),
            advice,
            notes,
            fix: change.map(|change| self.fix_of(active, change, doubts, effect.unwrap_or(Effect::Replace))),
        }
    }

    fn fix_of(&self, active: &ActiveCase, change: ChangeSet, doubts: Vec<Doubt>, effect: Effect) -> Fix {
        let ChangeSet { title, edits, claims, .. } = change;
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
            confined: edits.iter().all(|edit| self.is_target(edit.span.file)),
            files: by_file.collect(),
            claims,
        }
    }
}

/// A message that may not be true of the version in use opens with those that it holds for.
fn open_with_versions(finding: &mut Finding) {
    let versions = finding.notes.iter().find_map(|note| match note {
        Note::OnlyOlderVersions { provider, affected } | Note::OnlyOtherVersions { provider, affected, .. } => {
            Some(format!("on {provider} {affected}: "))
        }
        _ => None,
    });
    finding.message.insert_str(0, &versions.unwrap_or_default());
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

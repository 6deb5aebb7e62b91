//! One pass of all rules over a unit.

use super::gate::{self, Skip};
use super::policy::ActiveCase;
use super::suppress::Suppressions;
use super::{Analysis, FileEdits, Finding, Fix, Role, SkipKind, Skipped, Unit, View};
use crate::module::{File, Module};
use crate::rewrite::ChangeSet;
use crate::rule::{Doubt, Effect, Match, Safety, SkipReason};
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
        analysis.problems.extend(self.files.iter().filter_map(File::problem).cloned());
        analysis.sort();
        analysis
    }

    fn analyze_view(&self, view: &View) -> Analysis {
        let policy = &view.policy;
        let module = Module::new(&self.files, &view.entries, &view.pins);
        let words: Vec<_> = view
            .entries
            .iter()
            .map(|entry| policy.triggers.scan(&self.files[entry.file.index()].source.text))
            .collect();
        let possible = policy.triggers.cases_in_module(&words);
        let mut analysis = Analysis::default();
        // A block in an override file is partial, so what it lacks means nothing.
        let targets = view
            .entries
            .iter()
            .zip(&words)
            .filter(|(entry, _)| self.is_target(entry.file) && !entry.is_json && !entry.is_override);
        for (entry, words) in targets {
            let cases: Vec<&ActiveCase> = possible
                .iter()
                .filter(|&&case| policy.triggers.case_in_file(case, words))
                .map(|&case| &policy.cases[case])
                .collect();
            let file = &self.files[entry.file.index()];
            let needed = !cases.is_empty() || file.may_contain("tfmend:ignore");
            let Some(tree) = needed.then(|| file.tree()).flatten() else { continue };
            let suppressions = Suppressions::read(&file.source, tree, &policy.catalog, &mut analysis.warnings);
            for block in &tree.body.blocks {
                let mut findings = Vec::new();
                for active in cases.iter().filter(|active| active.case().target.matches(block) && block.can_be_named())
                {
                    for mut found in active.case().run(&module, block) {
                        if !block.span().contains(found.span) {
                            found.span = block.header;
                        }
                        match admit(&module, block, active, &suppressions, policy.all_versions, &mut found) {
                            Ok(()) => findings.push(self.finding(active, block, found)),
                            Err(Skip(kind, reason)) => {
                                analysis.skipped.push(Skipped {
                                    path: file.source.path.clone(),
                                    position: file.source.position(found.span.start()),
                                    reason,
                                    rule: active.rule.id.clone(),
                                    kind,
                                });
                            }
                        }
                    }
                }
                analysis.findings.extend(distinct(findings));
            }
        }
        match module.refusal() {
            Some(refusal) => Analysis { problems: vec![refusal.clone()], ..Analysis::default() },
            None => analysis,
        }
    }

    fn finding(&self, active: &ActiveCase, block: &Block, found: Match) -> Finding {
        let case = active.case();
        let mut doubts: Vec<Doubt> = Vec::new();
        for risk in case
            .risk
            .clone()
            .filter(|_| case.safety == Safety::Unsafe)
            .map(Doubt::Stated)
            .into_iter()
            .chain(found.doubts)
        {
            if !doubts.contains(&risk) {
                doubts.push(risk);
            }
        }
        let fix = found.change.map(|ChangeSet { title, edits, claims }| Fix {
            title,
            safety: if doubts.is_empty() { case.safety } else { Safety::Unsafe },
            accepted: active.accepted,
            doubts,
            // Nothing is worse than promising too little effect.
            effect: found.effect.or(case.effect).unwrap_or(Effect::Replace),
            confined: edits.iter().all(|edit| self.is_target(edit.span.file)),
            files: edits
                .chunk_by(|a, b| a.span.file == b.span.file)
                .map(|edits| FileEdits {
                    source: self.files[edits[0].span.file.index()].source.clone(),
                    edits: edits.to_vec(),
                })
                .collect(),
            claims,
        });
        Finding {
            rule: active.rule.clone(),
            source: self.files[found.span.file.index()].source.clone(),
            span: found.span,
            address: block.address(),
            message: found.message.unwrap_or_else(|| active.rule.summary.clone()),
            advice: found.advice,
            notes: found.notes,
            fix,
        }
    }
}

/// Applies the gates, which may add doubts to the match or take its fix.
fn admit(
    module: &Module<'_>,
    block: &Block,
    active: &ActiveCase,
    suppressions: &Suppressions<'_>,
    all_versions: bool,
    found: &mut Match,
) -> Result<(), Skip> {
    let case = active.case();
    if suppressions.silences(&active.rule.id, found.span) {
        return Err(Skip::quiet(SkipReason::Silenced));
    }
    if let Some(reason) = found.undecided.take() {
        return Err(Skip::quiet(reason));
    }
    gate::other_declarations(module, block, found)?;
    gate::provider_versions(module, case.provider_of(block), case, all_versions, found)?;
    gate::terraform_version(module, case, found);
    if active.hint_only {
        return Err(Skip(SkipKind::NeedsSelecting, SkipReason::OptIn));
    }
    Ok(())
}

/// Several cases of a rule can find the same thing in a block. The safest one stays.
fn distinct(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by_key(|finding| finding.fix.as_ref().map(|fix| fix.safety));
    let mut seen = std::collections::HashSet::new();
    findings.retain(|finding| {
        let place = finding.fix.is_none().then(|| (finding.span, finding.message.clone()));
        seen.insert((finding.rule.id.clone(), finding.edits(), place))
    });
    findings
}

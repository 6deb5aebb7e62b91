//! One pass of all rules over a unit.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::callers::{Callers, Suspect};
use super::concealment::conceal;
use super::gate::Gate;
use super::policy::ActiveCase;
use super::suppress::Suppressions;
use super::{Analysis, Finding, Role, Surroundings, Unit, View};
use crate::deployment::{Deployment, Request};
use crate::module::{Evidence, File, Module, ModuleFile};
use crate::rule::Note;
use crate::syntax::Tree;

/// A file that is reported on, with the cases that can match in it.
struct Checked<'u> {
    tree: &'u Tree,
    cases: Vec<&'u ActiveCase>,
    suppressions: Suppressions<'u>,
}

impl Unit {
    /// Nothing is reported on the word of an outline: the files behind a finding must parse whole.
    pub fn analyze(&mut self, surroundings: Surroundings<'_>) -> Analysis {
        loop {
            let analysis = self.analyze_once(surroundings);
            let is_quiet = analysis.findings.is_empty() && !self.files.iter().any(File::has_broken_block);
            if is_quiet || self.files.iter().all(File::confirms_outline) {
                return analysis;
            }
            self.files.iter_mut().for_each(File::drop_outline);
        }
    }

    /// Parses the named files and their rules side by side, for a run whose one unit would leave a core idle.
    pub fn prepare(&self) {
        rayon::in_place_scope(|scope| {
            for file in self.named_files() {
                let policies = Vec::from_iter(self.views.iter().map(|view| &view.policy));
                scope.spawn(move |_| policies.iter().for_each(|policy| _ = policy.cases_in(&file.source.text)));
                file.tree();
            }
        });
    }

    fn named_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().zip(&self.roles).filter(|(_, role)| **role == Role::Named).map(|(file, _)| file)
    }

    fn analyze_once(&self, surroundings: Surroundings<'_>) -> Analysis {
        for file in self.named_files() {
            file.tree();
        }

        let mut analysis = match self.plan.as_ref().filter(|_| self.is_planned) {
            Some(request) => self.analyze_with_plan(request, surroundings),
            None => self.analyze_views(None, surroundings),
        };

        analysis.problems.extend(self.files.iter().filter_map(File::problem).cloned());
        if !analysis.refuses_plan {
            analysis.unread.extend(analysis.problems.iter().map(|problem| problem.path.clone()));
        }
        self.plan.iter().for_each(|request| conceal(&mut analysis, &request.plan.secrets));
        analysis.sort();
        analysis
    }

    fn analyze_with_plan(&self, request: &Request, surroundings: Surroundings<'_>) -> Analysis {
        let elsewhere = self.elsewhere.get_or_init(|| self.look_elsewhere(request, surroundings));
        let suppressions: Vec<_> = self.files.iter().map(|_| OnceCell::new()).collect();
        let modules: Vec<Module<'_>> =
            self.views.iter().map(|it| Module::new(&self.files, &it.entries, &it.pins)).collect();
        let deployment = match self.deployment(request, &modules, elsewhere) {
            Ok(deployment) => deployment,
            Err(_) if self.has_edits => return self.analyze_views(None, surroundings),
            Err(problems) => return Analysis { problems, refuses_plan: true, ..Analysis::default() },
        };

        let mut analysis = self.analyze_views(Some(&deployment), surroundings);
        self.run_plan_rules(&deployment, &modules, elsewhere, &suppressions, &mut analysis);
        analysis
    }

    fn analyze_views(&self, deployment: Option<&Deployment<'_>>, surroundings: Surroundings<'_>) -> Analysis {
        let mut analysis = Analysis::default();
        for view in &self.views {
            let evidence = deployment.zip(view.directory.as_ref()).and_then(|(it, directory)| it.evidence(directory));
            analysis.absorb(self.analyze_view(view, evidence.as_ref(), surroundings));
        }

        if self.views.len() > 1 {
            analysis.findings = self.agreed(std::mem::take(&mut analysis.findings));
        }
        analysis.findings.iter_mut().for_each(open_with_versions);
        analysis
    }

    fn analyze_view(&self, view: &View, evidence: Option<&Evidence<'_>>, surroundings: Surroundings<'_>) -> Analysis {
        let mut analysis = Analysis::default();
        let checked = self.checked_files(view, &mut analysis);
        let module = Module::new(&self.files, &view.entries, &view.pins).with_evidence(evidence);

        let mut suspects = Vec::new();
        for Checked { tree, cases, suppressions } in &checked {
            let gate = Gate { module: &module, view, suppressions, all_versions: view.policy.all_versions };
            for block in tree.body.blocks.iter() {
                let text = module.slice(block.span());
                let looks_at_it = |active: &&ActiveCase| {
                    let case = active.case();
                    block.kind == case.target.kind
                        && (view.policy.lists_misses || case.may_match_in(text))
                        && case.target.matches(block)
                };
                let matching: Vec<_> = cases.iter().copied().filter(looks_at_it).collect();
                if matching.is_empty() || !block.can_be_named() {
                    continue;
                }

                for cases in matching.chunk_by(|a, b| a.rule.id == b.rule.id) {
                    let alone = self.answer(&gate, block, cases);
                    let suspect = Suspect { block, cases: cases.to_vec(), suppressions, alone };
                    if suspect.needs_callers(self.is_save) {
                        suspects.push(suspect);
                    } else {
                        analysis.take(suspect.alone);
                    }
                }
            }
        }

        if let Some(refusal) = module.refusal() {
            return Analysis { problems: vec![refusal.clone()], ..Analysis::default() };
        }

        analysis.absorb(Callers { unit: self, view, evidence, surroundings, module: &&module }.settle(suspects));
        for Checked { suppressions, .. } in &checked {
            analysis.used_ignores.extend(suppressions.used());
            analysis.idle_ignores.extend(suppressions.idle(&view.policy));
        }
        analysis
    }

    fn checked_files<'u>(&'u self, view: &'u View, analysis: &mut Analysis) -> Vec<Checked<'u>> {
        let policy = &view.policy;
        let mut known_words = HashMap::new();
        let mut is_in_module = |word: &'u String| {
            let is_in_file = |entry: &ModuleFile| self.files[entry.file.index()].may_contain(word);
            *known_words.entry(word).or_insert_with(|| view.entries.iter().any(is_in_file))
        };

        let mut checked = Vec::new();
        for entry in &view.entries {
            // A block in an override file is partial, so what it lacks means nothing.
            if !self.is_reported(entry.file) || entry.is_override {
                continue;
            }

            let file = &self.files[entry.file.index()];
            let cases: Vec<&ActiveCase> = if policy.lists_misses {
                policy.block_cases().collect()
            } else {
                let mut cases = policy.cases_in(&file.source.text);
                cases.retain(|case| case.module_words.iter().all(|group| group.iter().any(&mut is_in_module)));
                cases
            };

            let is_needed = !cases.is_empty() || file.may_contain("tfmend:ignore");
            let Some(tree) = is_needed.then(|| file.tree()).flatten() else { continue };

            let suppressions = Suppressions::read(&file.source, tree, &policy.catalog, &mut analysis.warnings);
            checked.push(Checked { tree, cases, suppressions });
        }
        checked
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

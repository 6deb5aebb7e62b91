//! The rules that apply to a module, ready to run.

use std::sync::{Arc, OnceLock};

use super::catalog::{Catalog, Entry, Selected, Selection, any_names, names};
use super::triggers::{Triggers, Words};
use crate::lang::{Case, Rule};

pub(crate) struct Policy {
    pub catalog: Catalog,
    rules: Vec<ActiveRule>,
    triggers: Triggers,
    pub(super) all_versions: bool,
    /// Also list, as skipped, the blocks that a rule looks at and does not match.
    pub(super) lists_misses: bool,
}

struct ActiveRule {
    entry: Arc<Entry>,
    how: Selected,
    accepted: bool,
    /// Made when one of the rule's words first appears.
    cases: OnceLock<Vec<ActiveCase>>,
}

pub(super) struct ActiveCase {
    pub rule: Arc<Rule>,
    index: usize,
    /// Its matches are only counted, for the summary.
    pub hint_only: bool,
    pub accepted: bool,
    /// As [`Triggers`] numbers them.
    file_words: Vec<usize>,
    /// The module must contain one word of each group.
    pub module_words: Vec<Vec<String>>,
}

impl ActiveCase {
    pub fn case(&self) -> &Case {
        &self.rule.cases[self.index]
    }
}

impl Policy {
    /// `accepted` is the `safe` setting.
    pub fn new(catalog: Catalog, selections: &[&Selection], accepted: &[String], all_versions: bool) -> Self {
        let activate = |(entry, how): (Arc<Entry>, Selected)| {
            let accepted = any_names(accepted, &entry.id);
            ActiveRule { entry, how, accepted, cases: OnceLock::new() }
        };
        let rules: Vec<ActiveRule> = catalog.select(selections).into_iter().map(activate).collect();

        let triggers = Triggers::new(rules.iter().map(|rule| rule.entry.words()));
        Self { catalog, rules, triggers, all_versions, lists_misses: false }
    }

    /// Runs the rule `id` alone, with its opt-in cases, and says why it does not match where it does not.
    pub fn only(catalog: Catalog, id: &str) -> Self {
        let selection = Selection { select: Some(vec![id.to_owned()]), ..Selection::default() };
        Self { lists_misses: true, ..Self::new(catalog, &[&selection], &[], false) }
    }

    /// Whether the lack of a finding means something: the pattern names rules that need no plan, and all of them
    /// are on. A glob asks for no opt-in rule.
    pub fn always_runs(&self, pattern: &str) -> bool {
        let is_meant = |entry: &Entry| names(pattern, &entry.id) && !entry.reads_plan();
        let is_on = |rule: &&ActiveRule| {
            rule.how == Selected::Named
                || rule.entry.id != pattern
                || !rule.entry.rule().cases.iter().any(|it| it.opt_in)
        };

        let meant = self.catalog.entries().iter().filter(|entry| is_meant(entry)).count();
        meant > 0 && meant == self.rules.iter().filter(|rule| is_meant(&rule.entry)).filter(is_on).count()
    }

    /// False only when no rule can match in a file with this text.
    pub fn may_match(&self, text: &str) -> bool {
        self.cases_for(self.triggers.scan(text)).next().is_some()
    }

    /// The cases that can match in a file with this text, as far as that file shows.
    pub(super) fn cases_in(&self, text: &str) -> Vec<&ActiveCase> {
        self.cases_for(self.triggers.scan(text)).collect()
    }

    /// All that look at blocks.
    pub(super) fn block_cases(&self) -> impl Iterator<Item = &ActiveCase> {
        self.rules.iter().filter(|rule| !rule.entry.reads_plan()).flat_map(|rule| self.cases_of(rule))
    }

    /// Those that read a plan, and no block.
    pub(super) fn plan_cases(&self) -> impl Iterator<Item = &ActiveCase> {
        self.rules.iter().filter(|rule| rule.entry.reads_plan()).flat_map(|rule| self.cases_of(rule))
    }

    fn cases_for(&self, words: Words) -> impl Iterator<Item = &ActiveCase> {
        let cases = self.triggers.rules_for(&words).into_iter().flat_map(|rule| self.cases_of(&self.rules[rule]));
        cases.filter(move |case| words.has_any(&case.file_words))
    }

    fn cases_of<'p>(&'p self, active: &'p ActiveRule) -> &'p [ActiveCase] {
        active.cases.get_or_init(|| {
            let rule = active.entry.rule();
            let mut cases = Vec::new();
            for (index, case) in rule.cases.iter().enumerate() {
                let hint_only = case.opt_in && active.how != Selected::Named;
                if hint_only && !case.count_when_skipped {
                    continue;
                }

                let file_words = case.file_words().iter().filter_map(|word| self.triggers.index_of(word)).collect();
                let (rule, accepted, module_words) = (rule.clone(), active.accepted, case.module_words());
                cases.push(ActiveCase { rule, index, hint_only, accepted, file_words, module_words });
            }
            cases
        })
    }
}

//! The rules that apply to a module, ready to run.

use std::sync::Arc;

use super::catalog::{Catalog, Selected, Selection, any_names};
use super::triggers::Triggers;
use crate::lang::{Case, Rule};

pub(crate) struct Policy {
    pub catalog: Catalog,
    pub(super) cases: Vec<ActiveCase>,
    /// Those that read a plan, and no block.
    pub(super) plan_cases: Vec<ActiveCase>,
    pub(super) triggers: Triggers,
    pub(super) all_versions: bool,
    /// Also list, as skipped, the blocks that a rule looks at and does not match.
    pub(super) lists_misses: bool,
}

pub(super) struct ActiveCase {
    pub rule: Arc<Rule>,
    index: usize,
    /// Its matches are only counted, for the summary.
    pub hint_only: bool,
    pub accepted: bool,
}

impl ActiveCase {
    pub fn case(&self) -> &Case {
        &self.rule.cases[self.index]
    }
}

impl Policy {
    /// `accepted` is the `safe` setting.
    pub fn new(catalog: Catalog, selections: &[&Selection], accepted: &[String], all_versions: bool) -> Self {
        let mut cases = Vec::new();
        for (rule, how) in catalog.select(selections) {
            for (index, case) in rule.cases.iter().enumerate() {
                let hint_only = case.opt_in && how != Selected::Named;
                if !hint_only || case.count_when_skipped {
                    cases.push(ActiveCase {
                        rule: rule.clone(),
                        index,
                        hint_only,
                        accepted: any_names(accepted, &rule.id),
                    });
                }
            }
        }

        let (plan_cases, cases): (Vec<_>, Vec<_>) = cases.into_iter().partition(|it| it.case().plan_check.is_some());
        let triggers = Triggers::new(cases.iter().map(ActiveCase::case));
        Self { catalog, cases, plan_cases, triggers, all_versions, lists_misses: false }
    }

    /// Runs the rule `id` alone, with its opt-in cases, and says why it does not match where it does not.
    pub fn only(catalog: Catalog, id: &str) -> Self {
        let selection = Selection { select: Some(vec![id.to_owned()]), ..Selection::default() };
        Self { lists_misses: true, ..Self::new(catalog, &[&selection], &[], false) }
    }

    /// False only when no rule can match in a file with this text.
    pub fn may_match(&self, text: &str) -> bool {
        self.triggers.may_match(text)
    }
}

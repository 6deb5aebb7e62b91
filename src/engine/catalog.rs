//! The rules that exist, and which of them a run uses.

use std::sync::{Arc, LazyLock};

use wildmatch::WildMatch;

use crate::base::source::{Problem, Source};
use crate::base::suggest;
use crate::lang::{self, Origin, Rule};
use crate::transforms;

/// Sorted by id.
#[derive(Clone, Debug)]
pub(crate) struct Catalog(Vec<Arc<Rule>>);

impl Catalog {
    pub fn built_in() -> &'static Self {
        static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
            let load = |rule: &transforms::BuiltIn| {
                let origin = Origin::BuiltIn { code: rule.code, example: rule.example };
                lang::load(&Source::new(rule.path, rule.text), origin).unwrap_or_else(|problem| panic!("{problem}"))
            };

            let mut rules: Vec<Arc<Rule>> = transforms::RULES.iter().flat_map(load).map(Arc::new).collect();
            rules.sort_by(|a, b| a.id.cmp(&b.id));
            Catalog(rules)
        });
        &CATALOG
    }

    /// A user's rule takes the place of a built-in one with its id, so that a later release's new
    /// rules never break a stored rule file.
    pub fn add(&mut self, source: &Source) -> Result<(), Problem> {
        for rule in lang::load(source, Origin::User)? {
            match self.0.binary_search_by(|known| known.id.cmp(&rule.id)) {
                Err(index) => self.0.insert(index, Arc::new(rule)),
                Ok(index) if self.0[index].is_built_in() => self.0[index] = Arc::new(rule),
                Ok(_) => {
                    let message = format!("another rule already has the id `{}`; rename one", rule.id);
                    return Err(source.problem(rule.label.start(), message));
                }
            }
        }
        Ok(())
    }

    pub fn rules(&self) -> &[Arc<Rule>] {
        &self.0
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Rule>> {
        self.0.iter().find(|rule| rule.id == id)
    }

    /// Refuses a pattern that names no rule.
    pub fn validate(&self, pattern: &str) -> Result<(), String> {
        if self.0.iter().any(|rule| names(pattern, &rule.id)) {
            return Ok(());
        }
        Err(format!(
            "no rule matches `{pattern}`; {}",
            suggest::hint(pattern, self.0.iter().map(|rule| rule.id.as_str()))
        ))
    }

    /// Later layers win over earlier ones.
    pub fn select(&self, layers: &[&Selection]) -> Vec<(Arc<Rule>, Selected)> {
        let decide = |rule: &Rule| {
            let by_default = if rule.opt_in { Selected::Hint } else { Selected::Default };
            layers.iter().fold(by_default, |earlier, layer| match &layer.select {
                _ if any_names(&layer.ignore, &rule.id) => Selected::Off,
                _ if any_names(&layer.extend_select, &rule.id) => Selected::Named,
                Some(select) if any_names(select, &rule.id) => Selected::Named,
                Some(_) => Selected::Off,
                None => earlier,
            })
        };
        self.0.iter().map(|rule| (rule.clone(), decide(rule))).filter(|(_, how)| *how != Selected::Off).collect()
    }
}

/// The selection flags, or the settings of the same names.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    pub select: Option<Vec<String>>,
    pub extend_select: Vec<String>,
    pub ignore: Vec<String>,
}

impl Selection {
    pub fn patterns(&self) -> impl Iterator<Item = &String> {
        self.select.iter().flatten().chain(&self.extend_select).chain(&self.ignore)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Selected {
    Off,
    /// Opt-in and not asked for. With `count_when_skipped`, the summary counts its matches.
    Hint,
    /// On, without its opt-in cases.
    Default,
    Named,
}

/// Whether an id, a glob or `all` names the rule `id`.
pub(crate) fn names(pattern: &str, id: &str) -> bool {
    pattern == "all" || pattern == id || (pattern.contains(['*', '?']) && WildMatch::new(pattern).matches(id))
}

pub(crate) fn any_names(patterns: &[String], id: &str) -> bool {
    patterns.iter().any(|pattern| names(pattern, id))
}

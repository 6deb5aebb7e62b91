//! The rules that exist, and which of them a run uses.

use std::sync::{Arc, LazyLock, OnceLock};

use wildmatch::WildMatch;

use crate::base::source::{Problem, Source};
use crate::base::suggest;
use crate::lang::{self, Case, Origin, Rule};
use crate::rule::RustCheck;
use crate::transforms::{self, BuiltIn};

/// Sorted by id.
#[derive(Clone)]
pub(crate) struct Catalog(Vec<Arc<Entry>>);

/// A rule. A built-in one is parsed when it is first needed, since a run needs few of them.
pub(crate) struct Entry {
    pub id: String,
    built_in: Option<&'static BuiltIn>,
    rule: OnceLock<Arc<Rule>>,
}

impl Entry {
    pub fn rule(&self) -> &Arc<Rule> {
        self.rule.get_or_init(|| {
            let BuiltIn { path, text, code, example, .. } = *self.built_in.expect("a user's rule is loaded at once");
            let loaded = lang::load(&Source::new(path, text), Origin::BuiltIn { code, example });
            Arc::new(loaded.unwrap_or_else(|problem| panic!("{problem}")).remove(0))
        })
    }

    pub fn is_built_in(&self) -> bool {
        self.built_in.is_some()
    }

    pub fn reads_plan(&self) -> bool {
        self.built_in.is_some_and(|rule| matches!(rule.code, Some(RustCheck::Plan(_))))
    }

    /// The rule can match only in a file that contains one of these.
    pub fn words(&self) -> Vec<String> {
        match self.built_in {
            Some(_) if self.reads_plan() => Vec::new(),
            Some(rule) => rule.targets.iter().map(|(argument, name)| lang::word_for(argument, name)).collect(),
            None => self.rule().cases.iter().flat_map(Case::file_words).collect(),
        }
    }
}

impl Catalog {
    pub fn built_in() -> &'static Self {
        static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
            let entry =
                |rule: &'static BuiltIn| Entry { id: rule.id.to_owned(), built_in: Some(rule), rule: OnceLock::new() };

            let mut entries: Vec<Arc<Entry>> = transforms::RULES.iter().map(entry).map(Arc::new).collect();
            entries.sort_by(|a, b| a.id.cmp(&b.id));
            Catalog(entries)
        });
        &CATALOG
    }

    /// A user's rule takes the place of a built-in one with its id, so that a later release's new
    /// rules never break a stored rule file.
    pub fn add(&mut self, source: &Source) -> Result<(), Problem> {
        for rule in lang::load(source, Origin::User)? {
            let (id, label) = (rule.id.clone(), rule.label);
            let entry = Arc::new(Entry { id, built_in: None, rule: Arc::new(rule).into() });
            match self.0.binary_search_by(|known| known.id.cmp(&entry.id)) {
                Err(index) => self.0.insert(index, entry),
                Ok(index) if self.0[index].is_built_in() => self.0[index] = entry,
                Ok(_) => {
                    let message = format!("another rule already has the id `{}`; rename one", entry.id);
                    return Err(source.problem(label.start(), message));
                }
            }
        }
        Ok(())
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.0
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|entry| entry.id.as_str())
    }

    /// Parses them all.
    pub fn rules(&self) -> impl Iterator<Item = &Arc<Rule>> {
        self.0.iter().map(|entry| entry.rule())
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Rule>> {
        self.0.iter().find(|entry| entry.id == id).map(|entry| entry.rule())
    }

    /// Refuses a pattern that names no rule.
    pub fn validate(&self, pattern: &str) -> Result<(), String> {
        if self.0.iter().any(|rule| names(pattern, &rule.id)) {
            return Ok(());
        }
        Err(format!("no rule matches `{pattern}`; {}", self.hint(pattern)))
    }

    /// For an id that no rule has.
    pub fn hint(&self, wrong: &str) -> String {
        match suggest::close_match(wrong, &Vec::from_iter(self.ids())) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "`tfmend rules` lists them".to_owned(),
        }
    }

    /// Later layers win over earlier ones.
    pub fn select(&self, layers: &[&Selection]) -> Vec<(Arc<Entry>, Selected)> {
        let decide = |rule: &Entry| {
            layers.iter().fold(Selected::Default, |earlier, layer| match &layer.select {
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
    /// On, without its opt-in cases. The summary counts the matches of those with `count_when_skipped`.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_builds_index_agrees_with_the_loaded_rules() {
        for entry in Catalog::built_in().entries() {
            let text = entry.built_in.unwrap().text;
            assert_eq!(text.lines().filter(|line| line.starts_with("rule ")).count(), 1, "{}", entry.id);
            assert_eq!(entry.rule().id, entry.id);

            let indexed = entry.words();
            for word in entry.rule().cases.iter().flat_map(Case::file_words) {
                assert!(entry.reads_plan() || indexed.contains(&word), "the index of {} lacks `{word}`", entry.id);
            }
        }
    }
}

//! Rules written in HCL: their model, loader and interpreter. `docs/writing-rules.md` is the manual.

mod action;
mod companion;
mod condition;
mod duplicate;
mod fact;
mod join;
mod load;
mod map_key;
mod message;
mod operation;
mod recipe;
mod rows;
mod run;
mod solve;
mod subject;
mod writes;

use wildmatch::WildMatch;

pub(crate) use load::{Origin, load};
pub(crate) use run::Miss;

use crate::base::source::Span;
use crate::base::version::Constraint;
use crate::rule::{Check, Effect, Example, PlanCheck, Safety};
use crate::syntax::Block;
use crate::terraform::AttrPath;

#[derive(Debug)]
pub(crate) struct Rule {
    pub id: String,
    /// Where its file names it.
    pub label: Span,
    pub summary: String,
    pub explanation: String,
    pub evidence: Vec<String>,
    pub opt_in: bool,
    /// Every built-in rule has one.
    pub example: Option<Example>,
    pub cases: Vec<Case>,
}

impl Rule {
    pub fn is_built_in(&self) -> bool {
        self.example.is_some()
    }
}

/// One variant of a rule, with all that it inherits filled in.
#[derive(Debug)]
pub(crate) struct Case {
    pub target: Target,
    /// The module must contain one of these, if any are given.
    words: Vec<String>,
    /// The same for the block. Files are searched for these in place of the target's types.
    block_words: Vec<String>,
    inside: AttrPath,
    when: Vec<condition::Clause>,
    safe_when: Vec<condition::Clause>,
    joins: Vec<join::Join>,
    actions: Vec<action::Action>,
    check: Option<Check>,
    pub plan_check: Option<PlanCheck>,
    /// The paths that its check edits, and the types of the blocks that it adds.
    writes: Vec<AttrPath>,
    at: Option<AttrPath>,
    message: Option<message::Message>,
    advice: Option<message::Message>,
    provider: Option<String>,
    /// Why the fix is unsafe, when it always is.
    pub risk: Option<String>,
    pub safety: Safety,
    /// `None` when the case only reports.
    pub effect: Option<Effect>,
    pub affected: Option<Constraint>,
    pub requires: Option<Constraint>,
    pub terraform: Option<Constraint>,
    pub opt_in: bool,
    /// The reports of its row.
    pub evidence: Vec<String>,
    /// Also reports when only an older version that the module allows is affected.
    pub report_older_versions: bool,
    /// The summary counts the matches that a flag would let fire.
    pub count_when_skipped: bool,
}

/// The top-level blocks that a case looks at.
#[derive(Debug)]
pub(crate) struct Target {
    /// `resource`, `data`, `provider` or `module`.
    pub kind: &'static str,
    /// Types, provider names, or for a module its `source`.
    pub patterns: Vec<WildMatch>,
}

impl Target {
    pub fn matches(&self, block: &Block) -> bool {
        let is_named = |name: &str| self.patterns.iter().any(|pattern| pattern.matches(name));
        if block.kind != self.kind {
            return false;
        }
        if self.kind != "module" {
            return is_named(block.label(0));
        }

        // `./app/` and `./app` are one module.
        let source = block.body.value("source").and_then(|source| source.literal()).unwrap_or("").trim_end_matches('/');
        is_named(source) || is_named(&format!("{source}/"))
    }
}

impl Case {
    /// A file can match only if it contains one of these.
    pub fn file_words(&self) -> Vec<String> {
        if !self.block_words.is_empty() {
            return self.block_words.clone();
        }
        self.target.patterns.iter().map(|pattern| word_for(self.target.kind, &pattern.pattern())).collect()
    }

    /// False when a block with this text cannot match.
    pub fn may_match_in(&self, block: &str) -> bool {
        self.block_words.is_empty() || self.block_words.iter().any(|word| block.contains(word))
    }

    /// A module can match only if it contains one word of each group.
    pub fn module_words(&self) -> Vec<Vec<String>> {
        let groups = self.joins.iter().map(join::Join::words).chain([self.words.clone()]);
        groups.filter(|group| !group.is_empty() && !group.iter().any(String::is_empty)).collect()
    }
}

/// Text that a file must contain to have what `argument = name` means in a rule. A block's kind serves as well.
pub(crate) fn word_for(argument: &str, name: &str) -> String {
    let word = match (argument, crate::module::telltale_word(name.trim_end_matches('/'))) {
        ("block_words", _) => name,
        (_, "") => argument.trim_end_matches("_block"),
        (_, word) => word,
    };
    word.to_owned()
}

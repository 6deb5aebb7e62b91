//! Entries of `lifecycle.ignore_changes`, in any of their spellings.

use std::fmt;
use std::str::FromStr;

use super::Module;
use crate::base::source::{FileId, Source};
use crate::syntax::{self, Block, Expr, ExprKind, StepKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ChangeStep {
    /// `.name`
    Name(String),
    /// `["key"]`
    Key(String),
    /// `[0]` or `.0`
    Index(usize),
}

impl ChangeStep {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Name(text) | Self::Key(text) => Some(text),
            Self::Index(_) => None,
        }
    }
}

/// A path into a resource, such as `site_config[0].app_settings["A"]`. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChangePath(pub Vec<ChangeStep>);

impl ChangePath {
    /// Reads a bare or quoted entry.
    pub fn of(entry: &Expr) -> Option<Self> {
        if let Some(quoted) = entry.literal() {
            return quoted.parse().ok();
        }
        let ExprKind::Reference { root, steps } = &entry.kind else { return None };
        let steps = steps.iter().map(|step| match &step.kind {
            StepKind::Name(name) => Some(ChangeStep::Name(name.clone())),
            StepKind::Index(Expr { kind: ExprKind::Number(index), .. }) => Some(ChangeStep::Index(*index as usize)),
            StepKind::Index(key) => key.literal().map(|key| ChangeStep::Key(key.to_owned())),
            StepKind::Splat => None,
        });
        [Some(ChangeStep::Name(root.clone()))].into_iter().chain(steps).collect::<Option<_>>().map(Self)
    }

    /// The names and keys, without indexes.
    pub fn names(&self) -> Vec<String> {
        self.0.iter().filter_map(ChangeStep::text).map(str::to_owned).collect()
    }

    /// Whether this is `other` or a parent of it. `[0]` is optional, as on a single block.
    pub fn covers(&self, other: &Self) -> bool {
        let significant = |path: &Self| -> Vec<ChangeStep> {
            let steps = path.0.iter().filter(|step| **step != ChangeStep::Index(0));
            steps.map(|step| step.text().map_or(step.clone(), |text| ChangeStep::Name(text.to_owned()))).collect()
        };
        significant(other).starts_with(&significant(self))
    }

    /// The spelling that Terraform 0.11 needs.
    pub fn dotted(&self) -> String {
        let steps = self.0.iter().map(|step| match step {
            ChangeStep::Name(text) | ChangeStep::Key(text) => text.clone(),
            ChangeStep::Index(index) => index.to_string(),
        });
        steps.collect::<Vec<_>>().join(".")
    }
}

impl FromStr for ChangePath {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let tree = syntax::parse(&Source::new("", format!("path = {text}")), FileId::default()).ok();
        let entry =
            tree.as_ref().and_then(|tree| match (tree.body.attributes.as_slice(), tree.body.blocks.as_slice()) {
                ([only], []) if only.value.literal().is_none() => Self::of(&only.value),
                _ => None,
            });
        entry.ok_or_else(|| format!("`{text}` is not a path such as `block[0].argument` or `tags[\"Key\"]`"))
    }
}

impl fmt::Display for ChangePath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            ChangeStep::Name(name) if position == 0 => write!(out, "{name}"),
            ChangeStep::Name(name) => write!(out, ".{name}"),
            ChangeStep::Key(key) => write!(out, "[{}]", syntax::quote(key)),
            ChangeStep::Index(index) => write!(out, "[{index}]"),
        })
    }
}

impl Module<'_> {
    /// Whether the block's `ignore_changes` has `all`, `path` or a parent of it.
    pub fn ignores(&self, block: &Block, path: &ChangePath) -> bool {
        let lists = block.body.blocks.iter().filter(|nested| nested.kind == "lifecycle");
        lists.filter_map(|lifecycle| lifecycle.body.value("ignore_changes")).any(|list| match &list.kind {
            ExprKind::Tuple(entries) => entries.iter().any(|entry| {
                entry.literal() == Some("*") || ChangePath::of(entry).is_some_and(|listed| listed.covers(path))
            }),
            _ => self.slice(list.span).trim_matches('"') == "all",
        })
    }
}

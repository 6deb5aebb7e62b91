//! What a rule is given and what it answers. The engine adds version gates and suppression.

pub(crate) mod duplicates;
pub(crate) mod identity;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::base::source::Span;
use crate::base::version::Version;
use crate::module::{Module, Section, Values, Versions};
use crate::rewrite::{Change, Rewrite};
use crate::syntax::{Block, Body, Expr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Safety {
    Safe,
    Unsafe,
}

impl Safety {
    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Unsafe => "unsafe",
        }
    }
}

/// What a fix does to the next plan of a deployed resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Effect {
    None,
    Update,
    Replace,
}

impl Effect {
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Update => "update",
            Self::Replace => "replace",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::None => "the next plan shows no change from this fix",
            Self::Update => "the next plan updates the resource in place",
            Self::Replace => "the next plan replaces the resource, once",
        }
    }
}

/// A rule's Rust code. It runs on each site that its `.hcl` file matches.
pub(crate) type Check = for<'m> fn(&Site<'m>) -> Vec<Match>;

/// One place that a rule looks at.
#[derive(Clone, Copy)]
pub(crate) struct Site<'m> {
    pub module: &'m Module<'m>,
    /// The resource, data source or module call.
    pub block: &'m Block,
    /// The block itself, or the nested one that `inside` names.
    pub section: Section<'m>,
    /// The local name of the block's provider.
    pub provider: &'m str,
}

impl<'m> Site<'m> {
    pub fn body(&self) -> &'m Body {
        self.section.body
    }

    pub fn values(&self) -> Values<'m> {
        self.module.values()
    }

    /// The one value written at a dotted path below the section.
    pub fn value(&self, path: &str) -> Option<&'m Expr> {
        self.values().find(self.body(), &path.split('.').collect::<Vec<_>>()).only_value()
    }

    pub fn versions(&self) -> Rc<Versions> {
        self.module.provider_versions(self.provider)
    }

    /// Whether the version that `init` would install is this one or newer.
    pub fn has_version(&self, version: Version) -> bool {
        self.versions().effective().is_some_and(|effective| effective >= version)
    }

    pub fn rewrite(&self) -> Rewrite<'m> {
        Rewrite::new(self.module, self.module.needs_old_syntax(self.provider))
    }
}

/// A rule's answer about one place. What it leaves unset comes from the rule's `.hcl` file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Match {
    pub span: Span,
    /// Why the text does not decide. Such a match is listed only by `--verbose`.
    pub undecided: Option<String>,
    pub message: Option<String>,
    pub advice: Option<String>,
    pub notes: Vec<String>,
    /// Each makes the fix unsafe.
    pub risks: Vec<String>,
    pub effect: Option<Effect>,
    /// The first provider version on which this particular edit is valid.
    pub needs: Option<Version>,
    pub change: Option<Change>,
}

impl Match {
    pub fn at(span: Span) -> Self {
        Self { span, ..Self::default() }
    }

    pub fn undecided(span: Span, reason: impl Into<String>) -> Self {
        Self { undecided: Some(reason.into()), ..Self::at(span) }
    }

    /// What goes wrong, in plain words.
    pub fn message(self, message: impl Into<String>) -> Self {
        Self { message: Some(message.into()), ..self }
    }

    /// What to do by hand. Shown only when there is no fix.
    pub fn advice(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Makes the fix unsafe when `applies`. `reason` completes "unsafe, because …".
    pub fn risk_if(mut self, applies: bool, reason: impl Into<String>) -> Self {
        self.risks.extend(applies.then(|| reason.into()));
        self
    }

    pub fn effect(self, effect: Effect) -> Self {
        Self { effect: Some(effect), ..self }
    }

    /// Attaches the fix. `None` when the rewrite changes nothing, so there is nothing to report.
    pub fn fix(self, rewrite: Rewrite<'_>) -> Option<Self> {
        match rewrite.finish() {
            Ok(change) => change.map(|change| Self { change: Some(change), ..self }),
            Err(reason) => Some(self.note(format!("no fix, because {reason}"))),
        }
    }
}

//! What a rule is given.

use std::rc::Rc;

use crate::base::version::Version;
use crate::module::{Module, Section, Values, Versions};
use crate::rewrite::Rewrite;
use crate::syntax::{Block, Body, Expr};
use crate::terraform::{AttrPath, ProviderRef};

/// One place that a rule looks at.
#[derive(Clone, Copy)]
pub(crate) struct Site<'m> {
    pub module: &'m Module<'m>,
    /// The resource, data source or module call.
    pub block: &'m Block,
    /// The block itself, or the nested one that `inside` names.
    pub section: Section<'m>,
    /// The block of the case's last join.
    pub other: Option<&'m Block>,
    /// The provider whose version counts.
    pub provider: ProviderRef<'m>,
}

impl<'m> Site<'m> {
    pub fn body(&self) -> &'m Body {
        self.section.body
    }

    pub fn values(&self) -> Values<'m> {
        self.module.values_in_context()
    }

    /// The one value written at a path below the section.
    pub fn value(&self, path: impl Into<AttrPath>) -> Option<&'m Expr> {
        self.values().find(self.body(), path).only_value()
    }

    /// What each instance is to get at a path from the resource, if the plan changes it in any. `None` stands for an
    /// instance in which it stays, or becomes unknown.
    pub fn planned_texts(&self, path: &AttrPath) -> Vec<Option<&'m str>> {
        let objects = self.module.planned(self.block, path).unwrap_or_default();
        let texts = objects.iter().map(|object| object.planned.at(path).text().filter(|_| object.changes(path)));
        if texts.clone().flatten().next().is_some() { texts.collect() } else { Vec::new() }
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

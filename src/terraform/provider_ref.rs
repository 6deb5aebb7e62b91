//! Which provider configuration a block uses.

use crate::syntax::{Block, Expr, ExprKind, StepKind};

/// `aws`, `aws.west`, or OpenTofu's `aws.regional[each.key]`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProviderRef<'a> {
    /// The local name, as in `required_providers`.
    pub name: &'a str,
    pub alias: Option<&'a str>,
    pub key: Option<&'a Expr>,
}

impl<'a> ProviderRef<'a> {
    /// The default configuration.
    pub fn named(name: &'a str) -> Self {
        Self { name, alias: None, key: None }
    }

    /// The one that `provider` names, or else the one that the block's type starts with.
    pub fn of(block: &'a Block) -> Self {
        block.body.value("provider").and_then(Self::written).unwrap_or_else(|| Self::implied_by(block))
    }

    pub fn implied_by(block: &'a Block) -> Self {
        Self::named(block.label(0).split('_').next().unwrap_or(""))
    }

    fn written(provider: &'a Expr) -> Option<Self> {
        let ExprKind::Reference { root, steps } = &provider.kind else {
            let mut names = provider.literal()?.split('.');
            return Some(Self { name: names.next()?, alias: names.next(), key: None });
        };

        let key = steps.iter().find_map(|step| match &step.kind {
            StepKind::Index(key) => Some(key),
            _ => None,
        });
        Some(Self { name: root, alias: steps.first().and_then(|step| step.name()), key })
    }
}

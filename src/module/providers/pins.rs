//! What is known about versions from outside the module's text.

use std::sync::Arc;

use super::address::ProviderAddress;
use crate::base::source::{FileId, Problem, Source};
use crate::base::version::Version;
use crate::syntax::{self, Block};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pins {
    /// From flags and settings, by local name, type or source address. The first entry for a provider wins.
    pub named: Vec<(String, Version)>,
    pub own_lock: Option<Arc<Lock>>,
    /// Nearest first.
    pub parent_locks: Vec<Arc<Lock>>,
}

/// A `.terraform.lock.hcl`: provider addresses and their versions.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lock(Vec<(ProviderAddress, Version)>);

impl Lock {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let tree = syntax::parse(source, FileId::default())?;
        let pin = |block: &Block| {
            let version = block.body.value("version")?.literal()?.parse().ok()?;
            Some((ProviderAddress::new(block.label(0)), version))
        };

        Ok(Self(tree.body.blocks.iter().filter(|block| block.kind == "provider").filter_map(pin).collect()))
    }

    /// `None` also when Terraform and OpenTofu have each locked their own version.
    pub(super) fn version_of(&self, address: &ProviderAddress) -> Option<Version> {
        let mut versions = self.0.iter().filter(|(locked, _)| locked == address).map(|&(_, version)| version);
        let first = versions.next()?;
        versions.all(|other| other == first).then_some(first)
    }

    /// `None` also when several providers have this type.
    pub(super) fn version_of_type(&self, type_name: &str) -> Option<Version> {
        let mut candidates = self.0.iter().filter(|(address, _)| address.type_name() == type_name);
        let first = candidates.next()?;
        candidates.all(|other| other == first).then_some(first.1)
    }
}

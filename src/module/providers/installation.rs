//! What `init` in a root has to go by. One version of each provider serves all the modules below it.

use std::collections::BTreeMap;

use super::address::ProviderAddress;
use super::requirements::{Requirements, Resolved};
use super::{Pins, RootSign, Versions};
use crate::base::version::VersionSet;
use crate::module::Module;

/// What one module or several demand together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Constraints {
    providers: BTreeMap<ProviderAddress, Versions>,
    terraform: Versions,
    /// False when a file that cannot be read may demand more.
    pub is_complete: bool,
}

impl Default for Constraints {
    fn default() -> Self {
        Self { providers: BTreeMap::new(), terraform: Versions::known(VersionSet::all()), is_complete: true }
    }
}

impl Constraints {
    pub fn of(module: &Module<'_>) -> Self {
        let requirements = Requirements::read(module);
        let mut providers = BTreeMap::new();
        for name in requirements.names().chain(module.configured_providers()) {
            let address = match requirements.resolve(name) {
                Resolved::Declared(address) => address,
                _ => ProviderAddress::new(name),
            };
            providers.entry(address).or_insert_with(|| requirements.allowed(module, name));
        }

        let is_complete = !module.unread_text_contains("required_providers");
        Self { providers, terraform: module.required_version(), is_complete }
    }

    pub fn add(&mut self, other: &Self) {
        for (address, versions) in &other.providers {
            let known = self.providers.entry(address.clone()).or_insert_with(|| versions.clone());
            *known = known.and(versions);
        }
        self.terraform = self.terraform.and(&other.terraform);
        self.is_complete &= other.is_complete;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Installation {
    /// The root's.
    pub pins: Pins,
    pub root_sign: RootSign,
    /// Those of the root and of every local module that it calls, at any depth.
    pub constraints: Constraints,
    /// The root is not the module itself.
    pub is_callers: bool,
}

impl Installation {
    /// What is left of `own`, for a provider that a module calls `name`.
    pub(super) fn narrow(&self, own: Versions, name: &str, resolved: &Resolved) -> Versions {
        let providers = &self.constraints.providers;
        let address = match resolved {
            Resolved::Declared(address) => address.clone(),
            _ => ProviderAddress::new(name),
        };

        // A module that names no source, as before Terraform 0.13, gets the provider of that type.
        let is_implied = address == ProviderAddress::new(address.type_name());
        let is_meant =
            |other: &ProviderAddress| *other == address || is_implied && other.type_name() == address.type_name();
        let demands = providers.iter().filter(|(other, _)| is_meant(other)).map(|(_, versions)| versions);

        let mut narrowed = narrowed(own, demands);
        narrowed.certain &= self.constraints.is_complete;
        narrowed
    }

    pub(super) fn narrow_terraform(&self, own: Versions) -> Versions {
        narrowed(own, [&self.constraints.terraform])
    }
}

/// `init` fails on constraints that contradict each other, so they say nothing about what was deployed.
fn narrowed<'a>(own: Versions, demands: impl IntoIterator<Item = &'a Versions>) -> Versions {
    let all = demands.into_iter().fold(own.clone(), |so_far, demand| so_far.and(demand));
    if all.effective().is_some() { all } else { Versions { certain: false, ..own } }
}

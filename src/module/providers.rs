//! Which versions of a provider, and of Terraform, a module can run with.

mod address;
mod pins;
mod requirements;
mod root;

use std::rc::Rc;

use address::ProviderAddress;
pub(crate) use pins::{Lock, Pins};
use requirements::{Requirements, Resolved};
use root::RootSign;

use super::{Module, cached};
use crate::base::version::{Version, VersionSet};
use crate::terraform::ProviderRef;

/// The first release of each provider that runs on Terraform 0.12.
const FIRST_MODERN_RELEASE: [(&str, Version); 4] = [
    ("aws", Version([2, 7, 0])),
    ("azurerm", Version([1, 27, 0])),
    ("docker", Version([2, 0, 0])),
    ("google", Version([2, 5, 0])),
];

#[derive(Debug)]
pub(crate) struct Versions {
    pub possible: VersionSet,
    /// False when a constraint could not be read, or could be in a file that we cannot read.
    pub certain: bool,
    /// What the constraints allow, when `possible` comes from a parent's lock file that may not apply.
    pub without_inherited_lock: Option<VersionSet>,
}

impl Versions {
    fn known(possible: VersionSet) -> Self {
        Self { possible, certain: true, without_inherited_lock: None }
    }

    /// What `init` would install. `None` when the constraints contradict each other.
    pub fn effective(&self) -> Option<Version> {
        self.possible.newest()
    }
}

impl Module<'_> {
    /// The provider's name may also be its type.
    pub fn provider_versions(&self, provider: ProviderRef<'_>) -> Rc<Versions> {
        cached(&self.versions, provider.name, || self.find_versions(provider.name))
    }

    pub fn terraform_versions(&self) -> Rc<Versions> {
        cached(&self.versions, "", || self.required_version())
    }

    /// Whether the module runs only on Terraform 0.11, which has no bare expressions.
    pub fn needs_old_syntax(&self, provider: ProviderRef<'_>) -> bool {
        let before = |versions: Rc<Versions>, first| versions.effective().is_some_and(|version| version < first);
        let first_modern = FIRST_MODERN_RELEASE.iter().find(|(name, _)| *name == provider.name);
        before(self.terraform_versions(), Version([0, 12, 0]))
            || first_modern.is_some_and(|&(_, first)| before(self.provider_versions(provider), first))
    }

    fn find_versions(&self, name: &str) -> Versions {
        let only = |version| Versions::known(VersionSet::only(version));

        // A pin under this very name needs no file to be parsed.
        let first_pin = self.pins.named.iter().find(|(key, _)| key.rsplit('/').next() == Some(name));
        if let Some(&(_, version)) = first_pin.filter(|(key, _)| key == name) {
            return only(version);
        }

        let requirements = Requirements::read(self);
        let allowed = requirements.allowed(self, name);
        let provider = Provider { name, resolved: requirements.resolve(name), requirements, allowed };
        if let Some(&(_, version)) = self.pins.named.iter().find(|(key, version)| provider.is_pinned_by(key, *version))
        {
            return only(version);
        }

        if let Some(version) = self.pins.own_lock.as_ref().and_then(|lock| provider.locked_in(lock)) {
            return only(version);
        }

        let Some(version) = self.pins.parent_locks.iter().find_map(|lock| provider.locked_in(lock)) else {
            return provider.allowed;
        };
        match self.root_sign() {
            RootSign::None => only(version),
            RootSign::Certain => provider.allowed,
            RootSign::Possible => {
                let allowed = if provider.allowed.certain { provider.allowed.possible } else { VersionSet::all() };
                Versions { without_inherited_lock: Some(allowed), ..only(version) }
            }
        }
    }
}

/// What a module's text says about one provider.
struct Provider<'a> {
    name: &'a str,
    resolved: Resolved,
    requirements: Requirements<'a>,
    allowed: Versions,
}

impl Provider<'_> {
    /// `key` is the name in a flag or a setting.
    fn is_pinned_by(&self, key: &str, version: Version) -> bool {
        let address = match &self.resolved {
            Resolved::Declared(address) => address.clone(),
            Resolved::Undeclared => ProviderAddress::new(self.name),
            Resolved::Ambiguous => return key == self.name,
        };

        if key.contains('/') {
            let named = ProviderAddress::new(key);
            // Before Terraform 0.13, a module could not say whose provider it meant.
            return match self.requirements.has_source(&address) {
                true => address.answers_to(&named),
                false => address.type_name() == named.type_name(),
            };
        }

        match self.requirements.resolve(key) {
            Resolved::Declared(named) => named == address,
            Resolved::Undeclared => key == self.name,
            Resolved::Ambiguous => key == address.type_name() && self.allowed.possible.contains(version),
        }
    }

    fn locked_in(&self, lock: &Lock) -> Option<Version> {
        let version = match &self.resolved {
            Resolved::Declared(address) => lock.version_of(address),
            // A file that cannot be read may declare any provider of this type.
            Resolved::Undeclared if !self.allowed.certain => lock.version_of_type(self.name),
            Resolved::Undeclared => {
                lock.version_of(&ProviderAddress::new(self.name)).or_else(|| lock.version_of_type(self.name))
            }
            Resolved::Ambiguous => None,
        };
        version.filter(|&version| self.allowed.possible.contains(version))
    }
}

//! The provider builds listed in `tests/tools/providers.txt`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::tools;
use crate::version::Version;

/// A provider's full address: `host/namespace/name`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address(pub(crate) String);

/// The version constraints on each provider that some modules use.
pub(crate) type Requirements = BTreeMap<Address, BTreeSet<String>>;

/// One version for each provider.
pub(crate) type Selection = BTreeMap<Address, Version>;

impl Address {
    /// `namespace/name`, which is the same provider on any host.
    pub(crate) fn source(&self) -> &str {
        self.0.split_once('/').map_or(&self.0, |(_, source)| source)
    }

    pub(crate) fn name(&self) -> &str {
        self.0.rsplit_once('/').map_or(&self.0, |(_, name)| name)
    }

    pub(crate) fn installed_versions(&self) -> Result<BTreeSet<Version>> {
        include_str!("../tools/providers.txt")
            .lines()
            .filter_map(|line| line.strip_prefix(self.source())?.strip_prefix(' '))
            .map(str::parse)
            .collect()
    }

    pub(crate) fn executable(&self, version: Version) -> Result<PathBuf> {
        let name = self.name();
        let package = tools::directory()?.join(format!("providers/{name}-{version}"));
        // Older packages keep it in bin/, newer ones deep in plugins/.
        let prefix = format!("terraform-provider-{name}_v");
        ignore::WalkBuilder::new(&package)
            .standard_filters(false)
            .build()
            .flatten()
            .find(|entry| entry.file_name().to_string_lossy().starts_with(&prefix))
            .map(ignore::DirEntry::into_path)
            .with_context(|| format!("no provider in {}; run tests/tools/install.sh", package.display()))
    }
}

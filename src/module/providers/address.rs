//! Which provider a source address means.

/// They serve the same providers, and each tool writes its own into the lock file.
const PUBLIC_REGISTRIES: [&str; 2] = ["registry.terraform.io/", "registry.opentofu.org/"];

/// `namespace/type` in lower case, after a host unless that is a public registry.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ProviderAddress(String);

impl ProviderAddress {
    /// A type alone means HashiCorp's provider.
    pub fn new(source: &str) -> Self {
        let source = source.to_lowercase();
        if !source.contains('/') {
            return Self(format!("hashicorp/{source}"));
        }

        let public = PUBLIC_REGISTRIES.iter().find_map(|host| source.strip_prefix(host));
        Self(public.unwrap_or(&source).to_owned())
    }

    pub fn type_name(&self) -> &str {
        self.0.rsplit_once('/').map_or(&self.0, |(_, name)| name)
    }

    /// Whether a person who writes `short` can mean this one. They may leave out the host.
    pub fn answers_to(&self, short: &Self) -> bool {
        self.0.strip_suffix(&short.0).is_some_and(|host| host.is_empty() || host.ends_with('/'))
    }
}

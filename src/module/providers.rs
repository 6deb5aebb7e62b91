//! Which versions of a provider, and of Terraform, a module can run with.

use std::rc::Rc;
use std::sync::Arc;

use super::{File, Module, ModuleFile, cached};
use crate::base::source::{FileId, Problem, Source};
use crate::base::version::{Version, VersionSet};
use crate::syntax::{self, Block, Expr, ExprKind};
use crate::terraform::ProviderRef;

/// The first release of each provider that runs on Terraform 0.12.
const FIRST_MODERN_RELEASE: [(&str, Version); 4] = [
    ("aws", Version([2, 7, 0])),
    ("azurerm", Version([1, 27, 0])),
    ("docker", Version([2, 0, 0])),
    ("google", Version([2, 5, 0])),
];

/// A `.terraform.lock.hcl`: provider addresses and their versions.
#[derive(Debug)]
pub(crate) struct Lock(Vec<(String, Version)>);

impl Lock {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let tree = syntax::parse(source, FileId::default())?;
        let pin = |block: &Block| {
            Some((block.label(0).to_lowercase(), block.body.value("version")?.literal()?.parse().ok()?))
        };
        Ok(Self(tree.body.blocks.iter().filter(|block| block.kind == "provider").filter_map(pin).collect()))
    }
}

/// What is known about versions from outside the module's text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pins {
    /// From flags and settings. The first entry for a provider wins.
    pub named: Vec<(String, Version)>,
    /// Nearest first.
    pub locks: Vec<Arc<Lock>>,
}

#[derive(Debug)]
pub(crate) struct Versions {
    pub possible: VersionSet,
    /// False when a constraint could not be read, or could be in a file that we cannot read.
    pub certain: bool,
}

impl Versions {
    /// What `init` would install. `None` when the constraints contradict each other.
    pub fn effective(&self) -> Option<Version> {
        self.possible.newest()
    }
}

/// What one file says about a provider or about Terraform.
#[derive(Default)]
struct Requirement<'m> {
    source: Option<&'m str>,
    constraints: Vec<&'m Expr>,
}

impl<'m> Module<'m> {
    /// The provider's name may also be its type.
    pub fn provider_versions(&self, provider: ProviderRef<'_>) -> Rc<Versions> {
        let name = provider.name;
        cached(&self.versions, name, || {
            let exactly = |version| Versions { possible: VersionSet::only(version), certain: true };
            let named = |name: &str| {
                self.pins.named.iter().find(|(provider, _)| provider == name).map(|&(_, version)| exactly(version))
            };
            named(name).unwrap_or_else(|| {
                let (source, allowed) =
                    self.requirements(|file| may_constrain(file, name), |block| provider_requirement(block, name));
                let source = source.unwrap_or(name).to_lowercase();
                let type_name = source.rsplit('/').next().unwrap_or(name);
                let without_host = source.splitn(source.matches('/').count(), '/').last().unwrap_or(&source);
                let suffix = format!("/{without_host}");
                let mut locked = self.pins.locks.iter().flat_map(|lock| &lock.0);
                let locked =
                    locked.find(|(address, version)| address.ends_with(&suffix) && allowed.possible.contains(*version));
                named(type_name).or(locked.map(|&(_, version)| exactly(version))).unwrap_or(allowed)
            })
        })
    }

    pub fn terraform_versions(&self) -> Rc<Versions> {
        let requirement = |block: &'m Block| Requirement {
            source: None,
            constraints: block
                .body
                .value("required_version")
                .filter(|_| block.kind == "terraform")
                .into_iter()
                .collect(),
        };
        cached(&self.versions, "", || self.requirements(|file| file.may_contain("required_version"), requirement).1)
    }

    /// Whether the module runs only on Terraform 0.11, which has no bare expressions.
    pub fn needs_old_syntax(&self, provider: ProviderRef<'_>) -> bool {
        let before = |versions: Rc<Versions>, first| versions.effective().is_some_and(|version| version < first);
        let first_modern = FIRST_MODERN_RELEASE.iter().find(|(name, _)| *name == provider.name);
        before(self.terraform_versions(), Version([0, 12, 0]))
            || first_modern.is_some_and(|&(_, first)| before(self.provider_versions(provider), first))
    }

    fn requirements(
        &self,
        relevant: impl Fn(&File) -> bool,
        read: impl Fn(&'m Block) -> Requirement<'m>,
    ) -> (Option<&'m str>, Versions) {
        let mut files: Vec<(&ModuleFile, &File)> = self.files_where(|_, file| relevant(file)).collect();
        files.sort_by_key(|(entry, _)| entry.is_override);
        let mut certain = true;
        let mut total = Requirement::default();
        for (entry, file) in files {
            let tree = if entry.is_json { None } else { file.tree() };
            certain &= tree.is_some();
            for requirement in tree.into_iter().flat_map(|tree| &tree.body.blocks).map(&read) {
                if entry.is_override && !requirement.constraints.is_empty() {
                    total.constraints.clear();
                }
                total.source = requirement.source.or(total.source);
                total.constraints.extend(requirement.constraints);
            }
        }
        let mut possible = VersionSet::all();
        for constraint in total.constraints {
            match constraint.literal().map(str::parse::<VersionSet>) {
                Some(Ok(allowed)) => possible = possible.intersection(&allowed),
                _ => certain = false,
            }
        }
        (total.source, Versions { possible, certain })
    }
}

/// Spares parsing the files that only use the provider.
fn may_constrain(file: &File, name: &str) -> bool {
    let text = &file.source.text;
    let starts_block = |at: usize| {
        let rest = text[at + "provider".len()..].trim_start_matches([' ', '\t', '"', ':', '{', '[', '\r', '\n']);
        rest.starts_with(name) || rest.starts_with("/*") || text[..at].ends_with('"')
    };
    file.may_contain(name)
        && (file.may_contain("required_providers")
            || memchr::memmem::find_iter(text.as_bytes(), "provider").any(starts_block))
}

fn provider_requirement<'m>(block: &'m Block, name: &str) -> Requirement<'m> {
    let mut requirement = Requirement::default();
    if block.kind == "provider" && block.label(0) == name {
        requirement.constraints.extend(block.body.value("version"));
    }
    let lists =
        block.body.blocks.iter().filter(|nested| block.kind == "terraform" && nested.kind == "required_providers");
    for entry in lists.flat_map(|list| &list.body.attributes) {
        let (source, constraint) = match &entry.value.kind {
            ExprKind::Object(fields) => (fields.value("source").and_then(Expr::literal), fields.value("version")),
            _ => (None, Some(&entry.value)),
        };
        if entry.name == name || source.is_some_and(|source| source.rsplit('/').next() == Some(name)) {
            requirement.source = source.or(requirement.source);
            requirement.constraints.extend(constraint);
        }
    }
    requirement
}

//! What a module's own text requires of providers and of Terraform, once overrides are merged.

use std::collections::{BTreeMap, BTreeSet};

use super::Versions;
use super::address::ProviderAddress;
use crate::base::version::VersionSet;
use crate::module::{File, Module, ModuleFile};
use crate::syntax::{Attribute, Block, Expr, ExprKind};

/// One entry of `required_providers`.
#[derive(Default)]
struct Entry<'m> {
    source: Option<&'m Expr>,
    constraints: Vec<&'m Expr>,
}

/// The entries of `required_providers`, by local name.
pub(super) struct Requirements<'m> {
    entries: BTreeMap<&'m str, Entry<'m>>,
    /// The files that may have more.
    unread: Vec<&'m File>,
}

/// What a name stands for in a module.
pub(super) enum Resolved {
    Declared(ProviderAddress),
    /// No entry has this name or type.
    Undeclared,
    /// No entry has this name, and several providers have it as their type.
    Ambiguous,
}

impl<'m> Requirements<'m> {
    pub fn read(module: &Module<'m>) -> Self {
        let (files, unread) = module.in_merge_order(|file| file.may_contain("required_providers"));

        let mut entries: BTreeMap<&str, Entry<'_>> = BTreeMap::new();
        for (file, blocks) in files {
            for attribute in required_providers(blocks) {
                let entry = entries.entry(&attribute.name).or_default();
                // An override replaces the whole entry, even the parts that it leaves out.
                if file.is_override {
                    *entry = Entry::default();
                }

                match &attribute.value.kind {
                    ExprKind::Object(fields) => {
                        entry.source = fields.value("source").or(entry.source);
                        entry.constraints.extend(fields.value("version"));
                    }
                    _ => entry.constraints.push(&attribute.value),
                }
            }
        }
        Self { entries, unread }
    }

    pub fn names(&self) -> impl Iterator<Item = &'m str> {
        self.entries.keys().copied()
    }

    /// A local name comes before a type, because two providers can have one type.
    pub fn resolve(&self, name: &str) -> Resolved {
        if self.entries.contains_key(name) {
            return Resolved::Declared(self.address_of(name));
        }

        let addresses = self.entries.keys().map(|local_name| self.address_of(local_name));
        let mut candidates: BTreeSet<_> = addresses.filter(|address| address.type_name() == name).collect();
        if let Some(implied) = candidates.take(&ProviderAddress::new(name)) {
            return Resolved::Declared(implied);
        }

        match candidates.pop_first() {
            None => Resolved::Undeclared,
            Some(only) if candidates.is_empty() => Resolved::Declared(only),
            Some(_) => Resolved::Ambiguous,
        }
    }

    /// Whether some entry spells out this address, rather than implying it.
    pub fn has_source(&self, address: &ProviderAddress) -> bool {
        self.entries.iter().any(|(name, entry)| entry.source.is_some() && self.address_of(name) == *address)
    }

    fn address_of(&self, local_name: &str) -> ProviderAddress {
        let source = self.entries.get(local_name).and_then(|entry| entry.source?.literal());
        ProviderAddress::new(source.unwrap_or(local_name))
    }

    /// What the constraints allow for the provider that `name` resolves to, under all its local names.
    pub fn allowed(&self, module: &Module<'m>, name: &str) -> Versions {
        let mut names = vec![name];
        match self.resolve(name) {
            Resolved::Declared(address) => {
                names.extend(self.entries.keys().filter(|it| self.address_of(it) == address))
            }
            Resolved::Undeclared => {}
            Resolved::Ambiguous => return Versions::allowed_by([], false),
        }

        // An override that we cannot read may replace the entry, so what that says is no guide.
        let may_replace =
            |file: &File| file.may_contain("required_providers") && names.iter().any(|name| file.may_contain(name));
        let mut overrides = module.files_where(|entry, file| entry.is_override && may_replace(file));
        if overrides.any(|(_, file)| file.tree().is_none()) {
            return Versions::allowed_by([], false);
        }

        let entries = || names.iter().filter_map(|name| self.entries.get(name));
        let (in_blocks, has_read_blocks) = module.provider_block_constraints(&names);
        let constraints = entries().flat_map(|entry| entry.constraints.iter().copied()).chain(in_blocks);

        let has_read_sources = entries().filter_map(|entry| entry.source).all(|source| source.literal().is_some());
        let may_have_more = self.unread.iter().any(|file| names.iter().any(|name| file.may_contain(name)));
        Versions::allowed_by(constraints, has_read_blocks && has_read_sources && !may_have_more)
    }
}

impl Versions {
    fn allowed_by<'e>(constraints: impl IntoIterator<Item = &'e Expr>, certain: bool) -> Self {
        let mut versions = Self { certain, ..Self::known(VersionSet::all()) };
        for constraint in constraints {
            match constraint.literal().map(str::parse::<VersionSet>) {
                Some(Ok(allowed)) => versions.possible = versions.possible.intersection(&allowed),
                _ => versions.certain = false,
            }
        }
        versions
    }
}

impl<'m> Module<'m> {
    pub(super) fn required_version(&self) -> Versions {
        let (files, unread) = self.in_merge_order(|file| file.may_contain("required_version"));

        let mut constraints = Vec::new();
        for (file, blocks) in files {
            let settings = blocks.iter().filter(|block| block.kind == "terraform");
            let in_file: Vec<&Expr> = settings.filter_map(|block| block.body.value("required_version")).collect();
            // An override file's constraints replace all earlier ones, but not each other.
            if file.is_override && !in_file.is_empty() {
                constraints.clear();
            }
            constraints.extend(in_file);
        }
        Versions::allowed_by(constraints, unread.is_empty())
    }

    /// The names of the `provider` blocks that have a `version`.
    pub(super) fn configured_providers(&self) -> Vec<&'m str> {
        let (files, _) = self.in_merge_order(|file| file.may_contain("version") && file.may_open_block("provider"));
        let blocks = files.into_iter().flat_map(|(_, blocks)| blocks);
        let versioned = blocks.filter(|block| block.kind == "provider" && block.body.value("version").is_some());
        versioned.map(|block| block.label(0)).collect()
    }

    /// The `version` of each `provider` block with one of these names, and whether all could be read.
    fn provider_block_constraints(&self, names: &[&str]) -> (Vec<&'m Expr>, bool) {
        let (files, unread) = self.in_merge_order(|file| names.iter().any(|name| may_configure(file, name)));

        let mut by_configuration: BTreeMap<_, Vec<&Expr>> = BTreeMap::new();
        for (file, blocks) in files {
            for block in blocks.iter().filter(|block| block.kind == "provider" && names.contains(&block.label(0))) {
                let Some(version) = block.body.value("version") else { continue };

                // An override replaces the version of the block with the same alias, and no other constraint.
                let alias = block.body.value("alias").and_then(Expr::literal);
                let constraints = by_configuration.entry((block.label(0), alias)).or_default();
                if file.is_override {
                    constraints.clear();
                }
                constraints.push(version);
            }
        }
        (by_configuration.into_values().flatten().collect(), unread.is_empty())
    }

    /// The top-level blocks of each relevant file, with override files last, and the relevant files that have no tree.
    fn in_merge_order(&self, is_relevant: impl Fn(&File) -> bool) -> (Vec<FileBlocks<'m>>, Vec<&'m File>) {
        let (mut read, mut unread) = (Vec::new(), Vec::new());
        for (entry, file) in self.files_where(|_, file| is_relevant(file)) {
            match file.tree() {
                Some(tree) => read.push((entry, &tree.body.blocks[..])),
                None => unread.push(file),
            }
        }

        read.sort_by_key(|(entry, _)| entry.is_override);
        (read, unread)
    }
}

type FileBlocks<'m> = (&'m ModuleFile, &'m [Block]);

fn required_providers(blocks: &[Block]) -> impl Iterator<Item = &Attribute> {
    let settings = blocks.iter().filter(|block| block.kind == "terraform");
    let lists = settings.flat_map(|block| &block.body.blocks).filter(|nested| nested.kind == "required_providers");
    lists.flat_map(|list| &list.body.attributes)
}

/// Spares parsing the files that only use the provider.
fn may_configure(file: &File, name: &str) -> bool {
    let text = &file.source.text;
    let starts_block = |at: usize| {
        let rest = text[at + "provider".len()..].trim_start_matches([' ', '\t', '"']);
        rest.starts_with(name) || rest.starts_with("/*") || text[..at].ends_with('"')
    };

    file.may_contain(name) && memchr::memmem::find_iter(text.as_bytes(), "provider").any(starts_block)
}

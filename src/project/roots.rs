//! The directories in which Terraform runs: their variables, and what `init` there goes by.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::directory::Directory;
use super::evaluate::{Budget, Scope};
use super::terragrunt::Unit;
use super::variable_files::{VariableFile, automatic_files};
use super::{Reader, cached};
use crate::base::source::Problem;
use crate::module::{Constraints, Installation, Passed, Pins, RootSign};
use crate::terraform::{Form, Marks, Summary};

/// Folders whose roots show or test a module, and say nothing of how it is deployed.
const EXAMPLE_FOLDERS: [&str; 7] = ["example", "examples", "fixtures", "sample", "samples", "testdata", "tests"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Root {
    pub directory: Arc<Path>,
    /// The same, unless Terragrunt runs a module from elsewhere.
    pub module: Arc<Path>,
    pub is_terragrunt: bool,
    /// Something out of sight may add constraints.
    pub is_open: bool,
}

impl Root {
    pub fn at(directory: &Path) -> Self {
        Self { directory: directory.into(), module: directory.into(), is_terragrunt: false, is_open: false }
    }

    /// Only the folders that part it from the module count, so an example's own modules have a real caller.
    pub fn is_example_for(&self, module: &Path) -> bool {
        let shared = self.directory.iter().zip(module).take_while(|(own, theirs)| own == theirs).count();
        let folders: Vec<_> =
            self.directory.iter().skip(shared).map(|name| name.to_string_lossy().to_lowercase()).collect();

        // `envs/test` is deployed.
        let is_test = |position: usize| folders[position] == "test" && (position == 0 || position + 1 < folders.len());
        (0..folders.len()).any(|position| EXAMPLE_FOLDERS.contains(&folders[position].as_str()) || is_test(position))
    }
}

/// What a module adds to the `init` of a root that calls it.
pub(super) struct Outline {
    constraints: Constraints,
    children: BTreeSet<PathBuf>,
    root_sign: RootSign,
}

impl Reader<'_> {
    fn outline(self, path: &Path) -> Arc<Outline> {
        cached(&self.caches().outlines, path, || {
            let directory = self.directory(path);
            let (constraints, root_sign) =
                directory.with_module(|module| (Constraints::of(module), module.root_sign()));

            let children = directory.calls(self.files).iter().filter_map(|call| Some(call.target.local()?.to_owned()));
            Outline { constraints, children: children.collect(), root_sign }
        })
    }

    pub fn has_children(self, path: &Path) -> bool {
        self.directory(path).calls(self.files).iter().any(|call| call.target.local().is_some())
    }

    /// Whether a module that others call is deployed on its own too. A lock file alone is left by a `validate`.
    pub fn is_deployed(self, path: &Path) -> bool {
        let has = |name| self.files.has_file(&path.join(name));
        match self.directory(path).with_module(|module| module.root_sign()) {
            RootSign::Certain => true,
            RootSign::Possible => has(".terraform.lock.hcl") || has("terraform.tfstate"),
            RootSign::None => has("terraform.tfstate"),
        }
    }

    /// For the root itself, with the problem that left it in doubt.
    pub fn installation(self, root: &Root) -> Arc<(Installation, Option<Problem>)> {
        let key = root.directory.join(if root.is_terragrunt { super::TERRAGRUNT_FILE } else { "" });
        cached(&self.caches().installations, &key, || {
            let mut constraints = Constraints::default();
            // Terragrunt adds the files of its own directory to the module.
            let (mut pending, mut seen) =
                (vec![root.module.to_path_buf(), root.directory.to_path_buf()], HashSet::new());
            while let Some(path) = pending.pop() {
                let outline = self.outline(&path);
                constraints.add(&outline.constraints);
                pending.extend(outline.children.iter().filter(|child| seen.insert((*child).clone())).cloned());
            }

            let pins = self.pins(root);
            constraints.is_complete &= pins.is_ok();
            let root_sign = if root.is_terragrunt { RootSign::Certain } else { self.outline(&root.module).root_sign };
            let problem = pins.as_ref().err().cloned();
            (Installation { pins: pins.unwrap_or_default(), root_sign, constraints, is_callers: false }, problem)
        })
    }

    /// Terragrunt copies the module, and its own directory over that.
    fn pins(self, root: &Root) -> Result<Pins, Problem> {
        let mut pins = self.files.pins(&root.directory)?;
        if root.is_terragrunt && pins.own_lock.is_none() {
            pins.own_lock = self.files.pins(&root.module)?.own_lock;
        }
        Ok(pins)
    }

    /// The values of a root's variables, from its variable files, then Terragrunt's inputs, then the defaults.
    pub fn root_variables(
        self,
        root: &Root,
        unit: Option<&Unit>,
        names: &BTreeSet<String>,
        unread: &mut BTreeSet<Problem>,
    ) -> BTreeMap<String, Passed> {
        if names.is_empty() {
            return BTreeMap::new();
        }

        let module = self.directory(&root.module);
        let files = self.variable_files(root, &module, unit.map_or(&[], |unit| &unit.variable_files));
        unread.extend(files.iter().filter_map(|file| file.as_ref().err().cloned()));

        let budget = Budget::default();
        let scope = Scope::new(self, &module, &budget);
        let variable = |name: &String| {
            budget.effort.renew();
            let in_file = files.iter().rev().find_map(|file| match file {
                Ok(file) => file.value(self, name),
                Err(_) => Some(Passed { value: Summary::unknown().marked(Marks::ASSUMED), at: None }),
            });

            let passed = match in_file.or_else(|| unit?.input(name)) {
                Some(Passed { value, at }) => Passed { value: scope.receive(name, Some(value)), at },
                None => Passed { value: unset(root, name, &scope.receive(name, None)), at: None },
            };
            (name.clone(), passed)
        };
        let variables = names.iter().map(variable).collect();
        unread.append(&mut budget.unread.borrow_mut());
        variables
    }

    /// In Terraform's order, in which a later one wins.
    fn variable_files(
        self,
        root: &Root,
        module: &Directory,
        extra: &[PathBuf],
    ) -> Vec<Result<Arc<VariableFile>, Problem>> {
        let mut by_name = BTreeMap::new();
        let own = if root.is_terragrunt { self.files.list(&root.directory) } else { Vec::new() };
        for file in module.listing.iter().chain(&own) {
            by_name.insert(file.file_name(), file.clone());
        }

        let listing: Vec<PathBuf> = by_name.into_values().collect();
        let read = |path: &PathBuf| self.files.text(path).and_then(VariableFile::parse).map(Arc::new);
        let automatic = automatic_files(&listing)
            .into_iter()
            .filter(|path| self.files.directory(path).is_none())
            .chain(extra)
            .map(read);
        automatic.chain(self.files.named_variable_files(&root.directory).into_iter().map(Ok)).collect()
    }
}

/// A variable that nothing in sight sets. `-var` or the environment may, and must if it has no default.
fn unset(root: &Root, name: &str, default: &Summary) -> Summary {
    match default.form() {
        Form::Unknown { .. } => {
            default.reformed(Form::Unknown { identity: Some(format!("{:?} var.{name}", root.directory)) })
        }
        _ => default.clone().marked(Marks::ASSUMED),
    }
}

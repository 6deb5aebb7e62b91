//! A `terragrunt.hcl` as a caller. Nothing is run, so `dependency`, `get_env` and the like are unknown.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::calls::{Call, Target};
use super::directory::Directory;
use super::evaluate::{Budget, Scope};
use super::{Files, PossibleCallers, Project, Reader};
use crate::base::source::{Location, Problem, Span};
use crate::module::{CallSite, Passed, is_configuration};
use crate::syntax::{Block, Body, ExprKind};
use crate::terraform::{Form, Marks, Summary};

pub(crate) const FILE_NAME: &str = "terragrunt.hcl";

/// A directory in which Terragrunt runs, with what its includes add.
#[derive(Default)]
pub(super) struct Unit {
    /// `None` when it runs no module, as a file that is only included.
    pub call: Option<Call>,
    pub problem: Option<Problem>,
    inputs: BTreeMap<String, Passed>,
    /// More inputs may come from what cannot be read.
    is_open: bool,
    /// `extra_arguments` may pass variables, which win over inputs.
    passes_variables: bool,
    /// A `generate` block, or what cannot be read, may add constraints.
    pub may_constrain: bool,
}

/// What the `terragrunt.hcl` in `directory` runs. An error when that cannot be told.
pub(crate) fn call_of_unit(files: &dyn Files, directory: &Path) -> Result<Option<Call>, Problem> {
    let unit = Unit::read(Reader { project: &Project::new(PossibleCallers::new()), files }, directory);
    match (unit.call, unit.problem) {
        (None, Some(problem)) => Err(problem),
        (call, _) => Ok(call),
    }
}

impl Unit {
    pub fn read(reader: Reader<'_>, directory: &Path) -> Self {
        let (mut unit, path) = (Self::default(), directory.join(FILE_NAME));
        unit.merge(reader, directory, &path, false);

        // Without a source, Terragrunt runs the files beside it.
        let is_loaded = |file: &PathBuf| file.file_name().is_some_and(|name| is_configuration(&name.to_string_lossy()));
        if unit.call.is_none() && reader.files.list(directory).iter().any(is_loaded) {
            let location = reader.files.text(&path).map(|source| Location::new(&source, Span::default()));
            let call = |location| Call {
                site: CallSite { name: None, location },
                target: Target::Local(directory.to_owned()),
            };
            unit.call = location.ok().map(call);
        }
        unit
    }

    /// `None` when the variable is left at its default.
    pub fn input(&self, name: &str) -> Option<Passed> {
        let unknown = || Passed { value: Summary::unknown().marked(Marks::ASSUMED), at: None };
        match self.inputs.get(name).cloned() {
            Some(passed) if self.passes_variables => {
                Some(Passed { value: passed.value.marked(Marks::ASSUMED), ..passed })
            }
            None if self.is_open => Some(unknown()),
            passed => passed,
        }
    }

    /// Lays a file over those that it includes. Terragrunt allows one level of them.
    fn merge(&mut self, reader: Reader<'_>, unit: &Path, path: &Path, is_included: bool) {
        let file = Directory::of_texts(unit, vec![(FILE_NAME.to_owned(), reader.files.text(path))]);
        let Some(tree) = file.files()[0].tree() else {
            self.problem = file.files()[0].problem().cloned();
            self.guess_call(reader, unit, &file);
            return self.lose_track();
        };

        let builtins = |name: &str, arguments: &[Summary]| builtin(reader.files, unit, path, name, arguments);
        let budget = Budget::default();
        let mut scope = Scope::new(reader, &file, &budget);
        scope.builtins = Some(&builtins);

        let blocks = |kind: &'static str| tree.body.blocks.iter().filter(move |block| block.kind == kind);
        let mut merges_deeply = false;
        for include in blocks("include").filter(|_| !is_included) {
            let text = |name| scope.value(include.body.value(name)?).text();
            merges_deeply |= text("merge_strategy").as_deref() == Some("deep");
            match text("path") {
                _ if text("merge_strategy").as_deref() == Some("no_merge") => {}
                Some(included) => self.merge(reader, unit, &unit.join(included), true),
                None => self.lose_track(),
            }
        }

        blocks("terraform").for_each(|settings| self.read_settings(&scope, settings));
        self.may_constrain |=
            blocks("generate").any(|block| file.files()[0].source.slice(block.span()).contains("version"));
        self.read_inputs(&scope, &tree.body, merges_deeply);
    }

    fn lose_track(&mut self) {
        (self.inputs, self.is_open, self.may_constrain) = (BTreeMap::new(), true, true);
    }

    /// A broken file still calls what it seems to.
    fn guess_call(&mut self, reader: Reader<'_>, unit: &Path, file: &Directory) {
        let source = &file.files()[0].source;
        if let Some(target) = super::possible_targets(reader.files, unit, &source.text).pop() {
            let site = CallSite { name: None, location: Location::new(source, Span::default()) };
            self.call = Some(Call { site, target: Target::Local(target) });
        }
    }

    fn read_settings(&mut self, scope: &Scope<'_>, settings: &Block) {
        let text = &scope.directory.files()[0].source;
        let mut extras = settings.body.blocks.iter().filter(|block| block.kind == "extra_arguments");
        self.passes_variables |=
            extras.any(|block| ["-var", "var_files", "TF_VAR"].iter().any(|it| text.slice(block.span()).contains(it)));

        let Some(source) = settings.body.attribute("source") else { return };
        let target = match scope.value(&source.value).text() {
            Some(written) if written.starts_with(['.', '/']) || Path::new(&written).is_absolute() => {
                // The `//` only says how much Terragrunt copies.
                let path = scope.directory.path.join(written.split('?').next().unwrap_or(""));
                scope.reader.files.directory(&path).map_or(Target::Missing(written), Target::Local)
            }
            _ => Target::Remote,
        };
        self.call =
            Some(Call { site: CallSite { name: None, location: scope.directory.location(source.span()) }, target });
    }

    fn read_inputs(&mut self, scope: &Scope<'_>, body: &Body, merges_deeply: bool) {
        let Some(inputs) = body.value("inputs") else { return };
        // What follows an unknown part of a `merge` still wins.
        let maps = match &inputs.kind {
            ExprKind::Call { name, arguments } if name == "merge" => arguments.as_slice(),
            _ => std::slice::from_ref(inputs),
        };

        for map in maps.iter().map(|map| scope.value(map)) {
            let Form::Map(items) = map.form() else {
                (self.inputs, self.is_open) = (BTreeMap::new(), true);
                continue;
            };

            for (name, item) in items {
                let is_joined = merges_deeply && item.text().is_none() && self.inputs.contains_key(name);
                let value = if is_joined { Summary::unknown() } else { map.part(item) };
                self.inputs.insert(name.clone(), Passed { at: value.origin.clone(), value });
            }
        }
    }
}

/// The functions that only name a place. `file` is the unit's own, or one that it includes.
fn builtin(files: &dyn Files, unit: &Path, file: &Path, name: &str, arguments: &[Summary]) -> Option<Summary> {
    let argument = arguments.first().map(Summary::text);
    let path: PathBuf = match (name, argument) {
        ("get_terragrunt_dir" | "get_original_terragrunt_dir", None) => unit.to_owned(),
        ("get_parent_terragrunt_dir", _) if file != unit.join(FILE_NAME) => file.parent()?.to_owned(),
        ("get_repo_root", None) => files.repository(unit)?,
        ("get_path_to_repo_root", None) => pathdiff::diff_paths(files.repository(unit)?, unit)?,
        ("dirname", Some(Some(path))) => Path::new(&path).parent()?.to_owned(),
        ("find_in_parent_folders", wanted) => {
            let wanted = wanted.unwrap_or(Some(FILE_NAME.to_owned()))?;
            let mut candidates = unit.ancestors().skip(1).map(|parent| parent.join(&wanted));
            candidates.find(|path| files.has_file(path) || files.directory(path).is_some())?
        }
        _ => return None,
    };
    Some(Summary::string(path.to_str()?))
}

//! One file of Terragrunt's, with the functions and names that need nothing to be run.

use std::path::{Path, PathBuf};

use super::FILE_NAME;
use crate::module::File;
use crate::project::Reader;
use crate::project::directory::{Directory, Kind};
use crate::project::evaluate::{Budget, Scope};
use crate::syntax::{Block, Body};
use crate::terraform::evaluate::Evaluator;
use crate::terraform::{Form, Summary};

/// Files that read each other end here.
const MAX_DEPTH: usize = 4;

pub(super) struct Config<'a> {
    reader: Reader<'a>,
    /// Where Terragrunt runs.
    unit: &'a Path,
    path: PathBuf,
    text: Directory,
    depth: usize,
}

impl<'a> Config<'a> {
    pub fn of_unit(reader: Reader<'a>, unit: &'a Path) -> Self {
        Self::read(reader, unit, unit.join(FILE_NAME), 0)
    }

    fn read(reader: Reader<'a>, unit: &'a Path, path: PathBuf, depth: usize) -> Self {
        let text = Directory::of_texts(unit, vec![(FILE_NAME.to_owned(), reader.files.text(&path))]);
        Self { reader, unit, path, text, depth }
    }

    pub fn file(&self) -> &File {
        &self.text.files()[0]
    }

    pub fn body(&self) -> Option<&Body> {
        Some(&self.file().tree()?.body)
    }

    pub fn blocks(&self, kind: &'static str) -> impl Iterator<Item = &Block> {
        self.body().into_iter().flat_map(|body| &body.blocks).filter(move |block| block.kind == kind)
    }

    pub fn with_scope<T>(&self, work: impl FnOnce(&Scope<'_>) -> T) -> T {
        self.with_builtins(
            &|name, arguments| self.content(name, arguments).or_else(|| self.place(name, arguments)),
            work,
        )
    }

    fn with_builtins<T>(
        &self,
        builtins: &dyn Fn(&str, &[Summary]) -> Option<Summary>,
        work: impl FnOnce(&Scope<'_>) -> T,
    ) -> T {
        let budget = Budget::default();
        let mut scope = Scope::new(self.reader, &self.text, &budget);
        scope.builtins = Some(builtins);
        work(&scope)
    }

    /// The file of an `include` block. `None` when its path cannot be worked out.
    pub fn included(&self, include: &Block) -> Option<Self> {
        // The path cannot use what it includes.
        let needs_include = |name: &str| name.ends_with("_include") || name == "get_parent_terragrunt_dir";
        let places = |name: &str, arguments: &[Summary]| (!needs_include(name)).then(|| self.place(name, arguments))?;
        let path = self.with_builtins(&places, |scope| scope.value(include.body.value("path")?).text())?;
        self.other(&path)
    }

    fn other(&self, path: &str) -> Option<Self> {
        let path = self.unit.join(path);
        let real =
            self.reader.files.directory(path.parent()?).zip(path.file_name()).map(|(parent, name)| parent.join(name));
        (self.depth < MAX_DEPTH).then(|| Self::read(self.reader, self.unit, real.unwrap_or(path), self.depth + 1))
    }

    /// What another file sees of this one.
    fn exposed(&self) -> Option<Summary> {
        let inputs = self.body()?.value("inputs");
        self.with_scope(|scope| {
            let mut names: Vec<&String> = self.text.names(Kind::Local).collect();
            names.sort();

            let locals = Form::Map(names.into_iter().map(|name| (name.clone(), scope.local(name))).collect());
            let inputs = inputs.map_or_else(Summary::unknown, |inputs| scope.value(inputs));
            let known = Form::Map([("locals".to_owned(), locals.into()), ("inputs".to_owned(), inputs)].into());
            Some(Summary::from(known))
        })
    }

    fn content(&self, name: &str, arguments: &[Summary]) -> Option<Summary> {
        match (name, arguments) {
            ("read_terragrunt_config", [path, ..]) => self.other(&path.text()?)?.exposed(),
            ("include", []) => {
                let exposed = |include| {
                    self.included(include).and_then(|config| config.exposed()).unwrap_or_else(Summary::unknown)
                };
                match self.blocks("include").collect::<Vec<_>>().as_slice() {
                    [only] if only.labels.is_empty() => Some(exposed(only)),
                    all => Some(Form::Map(all.iter().map(|it| (it.name().to_owned(), exposed(it))).collect()).into()),
                }
            }
            _ => None,
        }
    }

    fn place(&self, name: &str, arguments: &[Summary]) -> Option<Summary> {
        let (files, unit) = (self.reader.files, self.unit);
        let parent = || match self.depth {
            0 => Some(self.included(self.blocks("include").next()?)?.path.parent()?.to_owned()),
            _ => Some(self.path.parent()?.to_owned()),
        };

        let path: PathBuf = match (name, arguments.first().map(Summary::text)) {
            ("get_terragrunt_dir" | "get_original_terragrunt_dir", None) => unit.to_owned(),
            ("get_parent_terragrunt_dir", _) => parent()?,
            ("path_relative_to_include", _) => pathdiff::diff_paths(unit, parent()?)?,
            ("path_relative_from_include", _) => pathdiff::diff_paths(parent()?, unit)?,
            ("get_repo_root", None) => files.repository(unit)?,
            ("get_path_to_repo_root", None) => pathdiff::diff_paths(files.repository(unit)?, unit)?,
            ("get_path_from_repo_root", None) => pathdiff::diff_paths(unit, files.repository(unit)?)?,
            ("dirname", Some(Some(path))) => Path::new(&path).parent()?.to_owned(),
            ("basename", Some(Some(path))) => Path::new(&path).file_name()?.into(),
            ("find_in_parent_folders", wanted) => {
                let wanted = wanted.unwrap_or(Some(FILE_NAME.to_owned()))?;
                let mut candidates = unit.ancestors().skip(1).map(|parent| parent.join(&wanted));
                candidates.find(|path| files.has_file(path) || files.directory(path).is_some())?
            }
            _ => return None,
        };
        Some(Summary::string(Some(path.to_str()?).filter(|path| !path.is_empty()).unwrap_or(".")))
    }
}

//! Gives a project its files, and finds who may call whom when a module first asks.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ignore::DirEntry;

use super::discover::walk;
use super::read::{directory_of, files_in, name_of, read};
use super::tops::{is_shared, repository};
use super::{Discovery, PerDirectory, Workspace};
use crate::base::source::{Problem, Source};
use crate::module::{Contexts, Pins, Questions, is_configuration};
use crate::project::{self, Files, PossibleCallers, Project, TERRAGRUNT_FILE, VariableFile};

#[derive(Default)]
pub(super) struct Projects {
    /// The directories that were named, or hold a named file.
    pub named: HashSet<PathBuf>,
    /// Those of `--var-file`, each with the nearest module that holds it.
    variable_files: Vec<(Arc<VariableFile>, Option<PathBuf>)>,
    pub small: PerDirectory<bool>,
    /// By their tops, the latest first. Each thread works through one repository after another.
    recent: Mutex<VecDeque<(PathBuf, Arc<OnceLock<Project>>)>>,
    /// The texts of the files that this run rewrites, so that no result depends on which module came first.
    originals: Mutex<HashMap<PathBuf, Arc<Source>>>,
}

impl Projects {
    pub fn fresh(&self) -> Self {
        Self { named: self.named.clone(), variable_files: self.variable_files.clone(), ..Self::default() }
    }

    pub fn forget(&mut self) {
        self.recent = Mutex::default();
    }

    fn slot(&self, top: &Path) -> Arc<OnceLock<Project>> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let known = recent.iter().position(|(known, _)| known == top).and_then(|position| recent.remove(position));
        recent.push_front(known.unwrap_or_else(|| (top.to_owned(), Arc::default())));
        recent.truncate(rayon::current_num_threads() + 1);
        recent[0].1.clone()
    }
}

impl Workspace {
    /// Notes what the run is about, and reads the files of `--var-file`.
    pub fn set_scene(&mut self, found: &Discovery) -> Result<(), Problem> {
        let homes = found.named_files.iter().map(|file| directory_of(file).to_owned());
        self.projects.named = homes.chain(found.named_directories.iter().cloned()).collect();

        for path in &self.options.variable_files {
            let path = path.canonicalize().unwrap_or_else(|_| path.clone());
            let file = VariableFile::parse(Arc::new(read(&path)?))?;

            let top = self.top(directory_of(&path));
            let is_root = |directory: &&Path| {
                self.list(directory)
                    .iter()
                    .any(|file| is_configuration(&name_of(file)) || file.ends_with(TERRAGRUNT_FILE))
            };
            let owner = path.ancestors().skip(1).take_while(|parent| parent.starts_with(&top)).find(is_root);
            self.projects.variable_files.push((Arc::new(file), owner.map(Path::to_owned)));
        }
        Ok(())
    }

    pub fn contexts(&self, directory: &Path, questions: &Questions) -> Contexts {
        let top = self.top(directory);
        let slot = self.projects.slot(&top);
        slot.get_or_init(|| Project::new(self.possible_callers(&top))).contexts(self, directory, questions)
    }

    /// Whether `--var-file` names it.
    pub fn has_variable_file(&self, file: &Path) -> bool {
        self.options.variable_files.iter().any(|named| named.canonicalize().ok() == file.canonicalize().ok())
    }

    pub fn keep_originals(&self, sources: impl IntoIterator<Item = Arc<Source>>) {
        let mut originals = self.projects.originals.lock().unwrap_or_else(PoisonError::into_inner);
        sources.into_iter().for_each(|source| _ = originals.entry(source.path.clone()).or_insert(source));
    }

    fn possible_callers(&self, top: &Path) -> PossibleCallers {
        let links_of = |file: &Path| {
            let directory = directory_of(file);
            let targets = match &*name_of(file) {
                TERRAGRUNT_FILE => {
                    let call = project::call_of_unit(self, directory).ok().flatten();
                    Vec::from_iter(call.and_then(|call| Some(call.target.local()?.to_owned())))
                }
                name if is_configuration(name) => {
                    project::possible_targets(self, directory, &self.text(file).ok()?.text)
                }
                _ => return None,
            };
            Some((directory.to_owned(), targets))
        };

        // A stray file in the home directory must not start a search of all of it.
        let is_searched = !is_shared(top) || self.is_small(top);
        let roots = Vec::from_iter(is_searched.then(|| top.to_owned()));
        // Reading a pipe would never end.
        let is_file = |entry: &DirEntry| {
            entry.file_type().is_some_and(|it| it.is_file() || it.is_symlink() && entry.path().is_file())
        };
        let on_disk =
            walk(&roots, |entry| is_file(&entry).then(|| links_of(entry.path()).map(Ok))?).into_iter().flatten();
        let unsaved = self.overlay.keys().filter_map(|file| links_of(file));

        let mut callers = PossibleCallers::new();
        for (caller, targets) in on_disk.chain(unsaved) {
            targets.into_iter().for_each(|target| _ = callers.entry(target).or_default().insert(caller.clone()));
        }
        callers
    }
}

impl Files for Workspace {
    fn list(&self, directory: &Path) -> Vec<PathBuf> {
        let mut files = files_in(directory).unwrap_or_default();
        files.extend(self.overlay.keys().filter(|file| directory_of(file) == directory).cloned());
        files.retain(|file| !self.hidden.contains(file));
        files.sort();
        files.dedup();
        files
    }

    fn text(&self, file: &Path) -> Result<Arc<Source>, Problem> {
        let real =
            if file.is_symlink() { file.canonicalize().unwrap_or_else(|_| file.to_owned()) } else { file.to_owned() };
        // An original is kept before its file is replaced, so it is looked for afterwards.
        let on_disk = self.read(&real);
        let originals = self.projects.originals.lock().unwrap_or_else(PoisonError::into_inner);
        originals.get(&real).cloned().map_or(on_disk, Ok)
    }

    fn has_file(&self, file: &Path) -> bool {
        !self.hidden.contains(file) && (file.is_file() || self.overlay.contains_key(file))
    }

    fn directory(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok().filter(|real| real.is_dir())
    }

    fn repository(&self, directory: &Path) -> Option<PathBuf> {
        repository(directory, false)
    }

    fn pins(&self, directory: &Path) -> Result<Pins, Problem> {
        self.pins_under(directory, &*self.profile(directory)?)
    }

    fn named_variable_files(&self, root: &Path) -> Vec<Arc<VariableFile>> {
        let is_named = self.projects.named.contains(root);
        let is_meant = |owner: &Option<PathBuf>| match owner {
            Some(owner) => owner == root || (is_named && !self.projects.named.contains(owner)),
            None => true,
        };
        self.projects.variable_files.iter().filter(|(_, owner)| is_meant(owner)).map(|(file, _)| file.clone()).collect()
    }
}

//! Gives a project its files, and keeps it while its modules are checked.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs::FileType;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::read::{directory_of, files_in, name_of, read, read_bytes};
use super::tops::repository;
use super::{Discovery, PerDirectory, Workspace, remembered};
use crate::base::source::{Problem, Source};
use crate::module::{Contexts, Pins, Questions, is_configuration};
use crate::project::{self, Call, Files, Project, TERRAGRUNT_FILE, VariableFile};

#[derive(Default)]
pub(super) struct Projects {
    /// The directories that were named, or hold a named file.
    pub named: HashSet<PathBuf>,
    /// Those of `--var-file`, each with the nearest module that holds it.
    variable_files: Vec<(Arc<VariableFile>, Option<PathBuf>)>,
    pub small: PerDirectory<bool>,
    pub tops: PerDirectory<PathBuf>,
    real_paths: PerDirectory<Option<PathBuf>>,
    unit_calls: PerDirectory<(Option<Call>, Vec<Problem>)>,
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
        (self.recent, self.unit_calls) = Default::default();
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
        self.projects.tops = PerDirectory::default();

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
        self.with_project(directory, |project| {
            let links_to = |file: PathBuf| {
                let modules = project.survey.links.get(&file).into_iter().flatten();
                modules.map(move |module| (file.clone(), module.clone()))
            };

            // Only a module that asks for versions can have an edit.
            let may_be_linked = questions.versions && !project.survey.links.is_empty();
            let files = if may_be_linked { self.list(directory) } else { Vec::new() };
            let linked_files =
                files.into_iter().filter_map(|file| file.canonicalize().ok()).flat_map(links_to).collect();
            Contexts { linked_files, ..project.contexts(self, directory, questions) }
        })
    }

    /// The modules outside a file's own directory in which it can cause a finding, other than those it calls: what
    /// takes its outputs at any depth, or for a file that Terragrunt may include, all that Terragrunt runs.
    pub fn dependents(&self, file: &Path) -> Vec<PathBuf> {
        let name = name_of(file);
        let may_be_included = name.ends_with(".hcl") && !name.starts_with('.');
        if !may_be_included && !self.text(file).is_ok_and(|source| source.text.contains("output")) {
            return Vec::new();
        }

        self.with_project(directory_of(file), |Project { survey, .. }| {
            if may_be_included {
                let is_unit = |caller: &PathBuf| self.has_file(&caller.join(TERRAGRUNT_FILE));
                let run = survey.callers.iter().filter(|(_, callers)| callers.iter().any(is_unit));
                return run.map(|(module, _)| module.clone()).collect();
            }

            let (mut found, mut pending) = (HashSet::new(), vec![directory_of(file)]);
            while let Some(module) = pending.pop() {
                pending.extend(
                    survey
                        .callers
                        .get(module)
                        .into_iter()
                        .flatten()
                        .map(PathBuf::as_path)
                        .filter(|it| found.insert(*it)),
                );
            }
            found.into_iter().map(Path::to_owned).collect()
        })
    }

    pub(super) fn with_project<T>(&self, directory: &Path, work: impl FnOnce(&Project) -> T) -> T {
        let top = self.top(directory);
        work(self.projects.slot(&top).get_or_init(|| Project::new(self.survey(&top))))
    }

    /// What the `terragrunt.hcl` in `directory` runs, and what kept it from being read whole.
    pub fn call_of_unit(&self, directory: &Path) -> (Option<Call>, Vec<Problem>) {
        remembered(&self.projects.unit_calls, directory, || project::call_of_unit(self, directory))
    }

    /// Whether `--var-file` names it.
    pub fn has_variable_file(&self, file: &Path) -> bool {
        self.options.variable_files.iter().any(|named| named.canonicalize().ok() == file.canonicalize().ok())
    }

    pub fn keep_originals(&self, sources: impl IntoIterator<Item = Arc<Source>>) {
        let mut originals = self.projects.originals.lock().unwrap_or_else(PoisonError::into_inner);
        sources.into_iter().for_each(|source| _ = originals.entry(source.path.clone()).or_insert(source));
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
        let kind_of = |path: &Path| path.symlink_metadata().map(|it| it.file_type()).ok();
        let (mut real, mut kind) = (file.to_owned(), kind_of(file));
        if let Some(target) = kind.filter(FileType::is_symlink).and_then(|_| file.canonicalize().ok()) {
            (kind, real) = (kind_of(&target), target);
        }

        // Reading a pipe that nobody writes to, or for a second time, would never end.
        if kind.is_some_and(|kind| !kind.is_file() && !kind.is_symlink()) {
            return Err(Problem::new(file, "cannot be read: it is not a regular file"));
        }

        // An original is kept before its file is replaced, so it is looked for afterwards.
        let on_disk = self.read(&real);
        let originals = self.projects.originals.lock().unwrap_or_else(PoisonError::into_inner);
        originals.get(&real).cloned().map_or(on_disk, Ok)
    }

    fn rough_text(&self, file: &Path) -> Option<String> {
        Some(String::from_utf8_lossy(&read_bytes(file).ok()?).into_owned())
    }

    fn has_file(&self, file: &Path) -> bool {
        !self.hidden.contains(file) && (file.is_file() || self.overlay.contains_key(file))
    }

    fn directory(&self, path: &Path) -> Option<PathBuf> {
        remembered(&self.projects.real_paths, path, || path.canonicalize().ok().filter(|real| real.is_dir()))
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

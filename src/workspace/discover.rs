//! Turns the paths of a command line into jobs.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use ignore::{DirEntry, WalkBuilder, WalkState};
use rayon::prelude::*;

use super::Workspace;
use super::groups::connected;
use super::read::{absolute, directory_of, name_of, unreadable};
use crate::base::source::Problem;
use crate::engine::Role;
use crate::module::is_configuration;
use crate::project::{Files, TERRAGRUNT_FILE, is_variable_file};

const SKIPPED_DIRECTORIES: [&str; 3] = [".terraform", ".terragrunt-cache", ".git"];

/// A file to check, under the name that puts it in a module.
#[derive(Clone, Debug)]
pub(crate) struct TargetFile {
    pub path: PathBuf,
    /// Differs from `path` for a symlink.
    pub real: PathBuf,
    pub role: Role,
}

impl TargetFile {
    /// The directory that a symlink leads into.
    pub(super) fn home(&self) -> Option<&Path> {
        (self.real.as_os_str() != self.path.as_os_str()).then(|| directory_of(&self.real))
    }
}

/// A directory, and those of its files that are to be checked.
#[derive(Debug)]
pub(super) struct Directory {
    pub path: PathBuf,
    pub targets: Vec<TargetFile>,
}

/// Directories that are analysed together: one, or several that share files through symlinks or are in one plan.
#[derive(Debug)]
pub(crate) struct Job {
    pub(super) directories: Vec<Directory>,
    pub is_planned: bool,
}

impl Job {
    /// These files of one directory, whatever the settings exclude.
    pub fn new(path: PathBuf, targets: Vec<TargetFile>) -> Self {
        Self { directories: vec![Directory { path, targets }], is_planned: false }
    }

    /// The directories that have files to check.
    pub fn modules(&self) -> impl Iterator<Item = &Path> {
        self.directories.iter().filter(|directory| !directory.targets.is_empty()).map(|directory| &*directory.path)
    }

    pub fn targets(&self) -> impl Iterator<Item = &TargetFile> {
        self.directories.iter().flat_map(|directory| &directory.targets)
    }
}

/// What the paths of a command line hold.
#[derive(Default)]
pub(crate) struct Discovery {
    /// In path order, after that of a plan.
    pub jobs: Vec<Job>,
    /// The paths and settings that could not be read.
    pub problems: Vec<Problem>,
    pub named_files: Vec<PathBuf>,
    pub named_directories: Vec<PathBuf>,
    /// The variable files and Terragrunt's, which have no findings of their own.
    pub companions: Vec<PathBuf>,
}

pub(crate) fn is_companion(name: &str) -> bool {
    name == TERRAGRUNT_FILE || is_variable_file(name)
}

/// A named file, which need not exist.
pub(crate) fn locate(named: &Path) -> Result<TargetFile, Problem> {
    let path = absolute(named)?;
    if name_of(&path).ends_with(".json") && !is_configuration(&name_of(&path)) && !is_companion(&name_of(&path)) {
        return Err(Problem::new(&path, "Terraform loads JSON only from `*.tf.json` and `*.tofu.json` files"));
    }
    Ok(TargetFile { real: path.canonicalize().unwrap_or_else(|_| path.clone()), path, role: Role::Named })
}

impl Workspace {
    pub fn discover(&self, paths: &[PathBuf]) -> Discovery {
        let mut found = Vec::new();
        let mut roots = Vec::new();
        for path in paths {
            match path.canonicalize() {
                Ok(real) if real.is_dir() => roots.push(real),
                Ok(_) => found.push(locate(path)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    found.push(Err(Problem::new(
                        path,
                        "no such file or directory; name a Terraform file, or a directory that holds some",
                    )));
                }
                Err(error) => found.push(Err(unreadable(path, &error))),
            }
        }

        found.extend(walk(&roots, walked_file));

        let (mut targets, mut discovery) = (Vec::new(), Discovery::default());
        for item in found {
            let Ok(target) = item.map_err(|problem| discovery.problems.push(problem)) else { continue };
            let is_excluded = || self.profile(directory_of(&target.path)).is_ok_and(|it| it.excludes(&target.path));
            if target.role == Role::Named && !is_excluded() {
                discovery.named_files.push(target.path.clone());
            }

            if !is_companion(&name_of(&target.path)) {
                targets.push(target);
            } else if !is_excluded() {
                discovery.companions.push(target.path);
            }
        }

        // Bad settings are an error even where there is nothing to check.
        discovery.problems.extend(roots.iter().filter_map(|root| self.profile(root).err()));
        discovery.jobs = self.join_planned(self.jobs(targets, &mut discovery.problems));
        discovery.companions.sort();
        Discovery { named_directories: roots, ..discovery }
    }

    /// The jobs for all files of these modules, without the directories below them.
    pub fn jobs_of_modules(&self, directories: &[PathBuf]) -> Vec<Job> {
        let files = directories.iter().flat_map(|directory| self.list(directory));
        let loaded = files.filter(|file| is_configuration(&name_of(file)) && self.has_file(file));
        let targets = loaded.filter_map(|file| Some(TargetFile { role: Role::Walked, ..locate(&file).ok()? }));
        self.jobs(targets.collect(), &mut Vec::new())
    }

    /// Groups targets by directory, and leaves out those that are excluded.
    pub fn jobs(&self, targets: Vec<TargetFile>, problems: &mut Vec<Problem>) -> Vec<Job> {
        let mut by_directory: BTreeMap<OsString, Vec<TargetFile>> = BTreeMap::new();
        for target in targets {
            by_directory.entry(directory_of(&target.path).into()).or_default().push(target);
        }

        let include = |(path, targets): (OsString, _)| self.included(Directory { path: path.into(), targets });
        let mut directories = Vec::new();
        for (directory, problem) in by_directory.into_par_iter().map(include).collect::<Vec<_>>() {
            problems.extend(problem);
            if !directory.targets.is_empty() {
                directories.push(directory);
            }
        }

        join_linked(directories)
    }

    fn included(&self, mut directory: Directory) -> (Directory, Option<Problem>) {
        let profile = match self.profile(&directory.path) {
            Ok(profile) => profile,
            Err(problem) => {
                // Its links stay, so that no other module fixes a shared file without this one's agreement.
                directory.targets.retain(|target| target.home().is_some());
                directory.targets.iter_mut().for_each(|target| target.role = Role::Context);
                return (directory, Some(problem));
            }
        };

        let is_excluded_at_home = |target: &TargetFile| {
            target.home().is_some_and(|home| self.profile(home).is_ok_and(|profile| profile.excludes(&target.real)))
        };
        directory.targets.retain(|target| !profile.excludes(&target.path) && !is_excluded_at_home(target));
        (directory, None)
    }
}

/// Joins each directory with those that its symlinks lead into.
fn join_linked(mut directories: Vec<Directory>) -> Vec<Job> {
    // A link's home is one of the file's modules, even when it has nothing else to check.
    let homes: Vec<PathBuf> =
        directories.iter().flat_map(|it| &it.targets).filter_map(TargetFile::home).map(Path::to_owned).collect();
    directories.extend(homes.into_iter().map(|path| Directory { path, targets: Vec::new() }));
    // The sort is stable, so of two equal paths the one with targets stays.
    directories.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
    directories.dedup_by(|a, b| a.path.as_os_str() == b.path.as_os_str());

    let mut links = Vec::new();
    for (index, directory) in directories.iter().enumerate() {
        for home in directory.targets.iter().filter_map(TargetFile::home) {
            links.push((index, directories.partition_point(|other| other.path.as_os_str() < home.as_os_str())));
        }
    }

    connected(directories, links).into_iter().map(|directories| Job { directories, is_planned: false }).collect()
}

pub(super) fn is_searched(entry: &DirEntry) -> bool {
    !SKIPPED_DIRECTORIES.iter().any(|name| entry.file_name() == *name)
}

/// What `visit` makes of each entry that git does not ignore, in no order.
pub(super) fn walk<T: Send>(
    roots: &[PathBuf],
    visit: impl Fn(DirEntry) -> Option<Result<T, Problem>> + Sync,
) -> Vec<Result<T, Problem>> {
    let Some((first, more)) = roots.split_first() else { return Vec::new() };
    let mut builder = WalkBuilder::new(first);
    more.iter().for_each(|root| _ = builder.add(root));

    // Within a repository, a `.gitignore` above its root does not count.
    let in_repository = roots.iter().all(|root| root.ancestors().any(|parent| parent.join(".git").exists()));
    builder.hidden(false).ignore(false).require_git(in_repository).threads(rayon::current_num_threads());
    builder.filter_entry(is_searched);

    let (sender, receiver) = mpsc::channel();
    builder.build_parallel().run(|| {
        let (sender, visit) = (sender.clone(), &visit);
        Box::new(move |entry| {
            let item = match entry {
                Ok(entry) => visit(entry),
                Err(error) if error.is_io() => Some(Err(Problem::new(first, error.to_string()))),
                // A bad line in a `.gitignore`, which git skips too.
                Err(_) => None,
            };
            if let Some(item) = item {
                _ = sender.send(item);
            }
            WalkState::Continue
        })
    });
    receiver.try_iter().collect()
}

fn walked_file(entry: DirEntry) -> Option<Result<TargetFile, Problem>> {
    let name = entry.file_name().to_string_lossy();
    let (file_type, is_companion) = (entry.file_type()?, is_companion(&name));
    if !is_companion && !is_configuration(&name) {
        return None;
    }

    let path = entry.into_path();
    let real = match file_type.is_symlink().then(|| path.canonicalize()) {
        Some(Ok(real)) => real.is_file().then_some(real)?,
        Some(Err(_)) if is_companion => return None,
        Some(Err(error)) => return Some(Err(Problem::new(&path, format!("the symlink leads nowhere: {error}")))),
        None => file_type.is_file().then(|| path.clone())?,
    };
    Some(Ok(TargetFile { path, real, role: Role::Walked }))
}

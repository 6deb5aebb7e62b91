//! Turns the paths of a command line into jobs.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use ignore::{DirEntry, WalkBuilder, WalkState};
use rayon::prelude::*;

use super::Workspace;
use super::read::{directory_of, is_native_configuration, name_of, unreadable};
use crate::base::source::Problem;
use crate::engine::Role;
use crate::engine::catalog::Catalog;

const SKIPPED_DIRECTORIES: [&str; 3] = [".terraform", ".terragrunt-cache", ".git"];

/// A file to check, under the name that puts it in a module.
#[derive(Clone, Debug)]
pub(crate) struct TargetFile {
    pub path: PathBuf,
    /// Differs from `path` for a symlink.
    pub real: PathBuf,
    pub role: Role,
}

/// Directories that are fixed together: one, or several that share files through symlinks.
#[derive(Debug, Default)]
pub(crate) struct Job {
    pub(super) directories: Vec<PathBuf>,
    pub(super) targets: Vec<TargetFile>,
}

impl Job {
    /// These files of one directory, whatever the settings exclude.
    pub fn new(directory: PathBuf, targets: Vec<TargetFile>) -> Self {
        Self { directories: vec![directory], targets }
    }
}

/// A named file, which need not exist.
pub(crate) fn locate(named: &Path) -> Result<TargetFile, Problem> {
    let absolute = std::path::absolute(named).map_err(|error| unreadable(named, &error))?;
    let directory = directory_of(&absolute);
    let path = directory
        .canonicalize()
        .unwrap_or_else(|_| directory.to_owned())
        .join(absolute.file_name().unwrap_or_default());
    if name_of(&path).ends_with(".json") {
        return Err(Problem::new(&path, "tfmend rewrites only the native syntax, not JSON"));
    }
    Ok(TargetFile { real: path.canonicalize().unwrap_or_else(|_| path.clone()), path, role: Role::Named })
}

impl Workspace {
    /// The jobs for files and directories, in path order, and what could not be reached.
    pub fn discover(&self, paths: &[PathBuf]) -> (Vec<Job>, Vec<Problem>) {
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
        // The rules load while the directories are walked.
        std::thread::scope(|scope| {
            scope.spawn(Catalog::built_in);
            found.extend(walk(&roots));
        });
        let (mut targets, mut problems) = (Vec::new(), Vec::new());
        for item in found {
            item.map_or_else(|problem| problems.push(problem), |target| targets.push(target));
        }
        // Bad settings are an error even where there is nothing to check.
        problems.extend(roots.iter().filter_map(|root| self.profile(root).err()));
        let jobs = self.jobs(targets, &mut problems);
        (jobs, problems)
    }

    /// Groups targets by directory, and leaves out those that are excluded.
    pub fn jobs(&self, targets: Vec<TargetFile>, problems: &mut Vec<Problem>) -> Vec<Job> {
        let mut by_directory: BTreeMap<OsString, Vec<TargetFile>> = BTreeMap::new();
        for target in targets {
            by_directory.entry(directory_of(&target.path).into()).or_default().push(target);
        }
        let included = by_directory.into_par_iter().map(|(directory, mut targets)| {
            let profile = self.profile(directory.as_ref())?;
            let excluded_at_home = |target: &TargetFile| {
                self.profile(directory_of(&target.real)).is_ok_and(|home| home.excludes(&target.real))
            };
            targets.retain(|target| {
                !(profile.excludes(&target.path) || target.real != target.path && excluded_at_home(target))
            });
            Ok(Job::new(directory.into(), targets))
        });
        let mut jobs = Vec::new();
        for job in included.collect::<Vec<Result<Job, Problem>>>() {
            job.map_or_else(|problem| problems.push(problem), |job| jobs.push(job));
        }
        jobs.retain(|job| !job.targets.is_empty());
        merge_linked(jobs)
    }
}

/// Joins each directory with those that its symlinks lead into.
fn merge_linked(jobs: Vec<Job>) -> Vec<Job> {
    let links =
        jobs.iter().flat_map(|job| &job.targets).filter(|target| target.real.as_os_str() != target.path.as_os_str());
    let mut groups: Vec<Vec<PathBuf>> = Vec::new();
    for link in links {
        let ends = [directory_of(&link.path).to_owned(), directory_of(&link.real).to_owned()];
        let touching = groups.extract_if(.., |group| ends.iter().any(|end| group.binary_search(end).is_ok()));
        let mut joined: Vec<PathBuf> = touching.flatten().collect();
        joined.extend(ends);
        joined.sort();
        joined.dedup();
        groups.push(joined);
    }
    let mut linked: Vec<Job> = groups.into_iter().map(|directories| Job { directories, targets: Vec::new() }).collect();
    let directories =
        linked.iter().enumerate().flat_map(|(index, group)| group.directories.iter().map(move |it| (it.into(), index)));
    let group_of: HashMap<OsString, usize> = directories.collect();
    let mut merged = Vec::new();
    for job in jobs {
        match group_of.get(job.directories[0].as_os_str()) {
            Some(&group) => linked[group].targets.extend(job.targets),
            None => merged.push(job),
        }
    }
    merged.extend(linked);
    merged.sort_by(|a, b| a.directories[0].as_os_str().cmp(b.directories[0].as_os_str()));
    merged
}

fn walk(roots: &[PathBuf]) -> Vec<Result<TargetFile, Problem>> {
    let Some((first, more)) = roots.split_first() else { return Vec::new() };
    let mut builder = WalkBuilder::new(first);
    more.iter().for_each(|root| _ = builder.add(root));
    // Within a repository, a `.gitignore` above its root does not count.
    let in_repository = roots.iter().all(|root| root.ancestors().any(|parent| parent.join(".git").exists()));
    builder.hidden(false).ignore(false).require_git(in_repository).threads(rayon::current_num_threads());
    builder.filter_entry(|entry| !SKIPPED_DIRECTORIES.iter().any(|name| entry.file_name() == *name));
    let (sender, receiver) = mpsc::channel();
    builder.build_parallel().run(|| {
        let sender = sender.clone();
        Box::new(move |entry| {
            // An error without an I/O cause is a bad line in a `.gitignore`, which git skips too.
            let item = entry
                .map_or_else(|error| error.is_io().then(|| Err(Problem::new(first, error.to_string()))), walked_file);
            item.into_iter().for_each(|item| _ = sender.send(item));
            WalkState::Continue
        })
    });
    receiver.try_iter().collect()
}

fn walked_file(entry: DirEntry) -> Option<Result<TargetFile, Problem>> {
    let file_type = entry.file_type().filter(|_| is_native_configuration(&entry.file_name().to_string_lossy()))?;
    let path = entry.into_path();
    let real = match file_type.is_symlink().then(|| path.canonicalize()) {
        Some(Ok(real)) => real.is_file().then_some(real)?,
        Some(Err(error)) => return Some(Err(Problem::new(&path, format!("the symlink leads nowhere: {error}")))),
        None => file_type.is_file().then(|| path.clone())?,
    };
    Some(Ok(TargetFile { path, real, role: Role::Walked }))
}

//! Reads a job's files and their siblings into a unit for the engine.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::discover::Directory;
use super::read::{directory_of, files_in, name_of};
use super::{Job, Workspace};
use crate::base::source::{FileId, Problem};
use crate::engine::{HasFile, IGNORE_MARKER, Role, Unit, View};
use crate::module::{Content, File, ModuleFile, is_configuration};
use crate::project::{self, Call, Files};

#[derive(Default)]
pub(crate) struct Loaded {
    /// `None` when there is nothing to report on.
    pub unit: Option<Unit>,
    pub files_read: usize,
    pub problems: Vec<Problem>,
    /// Those in the files to check, each with the directory that makes it.
    pub calls: Vec<(PathBuf, Call)>,
}

/// The files to check, by their real paths.
type Targets = BTreeMap<OsString, (Content, Role)>;

impl Workspace {
    /// Size and encoding are checked before anything is skipped.
    pub fn load(&self, job: &Job) -> Loaded {
        let targets = self.read_targets(job);
        let files_read = targets.len();
        let mut problems: Vec<Problem> = targets.values().filter_map(|(content, _)| content.clone().err()).collect();

        let calls = self.calls(job, &targets);
        let is_needed =
            job.is_planned || job.directories.iter().any(|directory| self.needs_analysis(directory, &targets));
        let unit = is_needed.then(|| self.unit(job, targets, &mut problems));
        Loaded { unit, files_read, problems, calls }
    }

    fn calls(&self, job: &Job, targets: &Targets) -> Vec<(PathBuf, Call)> {
        let mut calls = Vec::new();
        for Directory { path, targets: files } in &job.directories {
            let loaded = files.iter().filter(|target| is_configuration(&name_of(&target.path)));
            for (content, _) in loaded.filter_map(|target| targets.get(target.real.as_os_str())) {
                let file = File::new(FileId::default(), content.clone());
                calls.extend(project::calls_in(self, path, &file).into_iter().map(|call| (path.clone(), call)));
            }
        }
        calls
    }

    fn read_targets(&self, job: &Job) -> Targets {
        let mut targets = Targets::new();
        for target in job.directories.iter().flat_map(|directory| &directory.targets) {
            if target.role == Role::Context {
                continue;
            }

            let first_read = || (self.read(&target.real), target.role);
            let (_, role) = targets.entry(target.real.clone().into()).or_insert_with(first_read);
            *role = target.role.max(*role);
        }
        targets
    }

    fn needs_analysis(&self, directory: &Directory, targets: &Targets) -> bool {
        let Ok(profile) = self.profile(&directory.path) else { return false };

        directory.targets.iter().any(|target| {
            let Some((content, role)) = targets.get(target.real.as_os_str()) else { return false };
            let text = content.as_ref().map_or("", |source| &source.text);
            // Broken settings there are reported when the unit is built.
            let may_match_in = |home| self.profile(home).map_or(true, |profile| profile.policy.may_match(text));
            // An ignore comment may need a warning even where it has nothing to silence.
            let has_ignore_comment = || memchr::memmem::find(text.as_bytes(), IGNORE_MARKER.as_bytes()).is_some();

            *role == Role::Named
                || has_ignore_comment()
                || profile.policy.may_match(text)
                || target.home().is_some_and(may_match_in)
        })
    }

    fn unit(&self, job: &Job, targets: Targets, problems: &mut Vec<Problem>) -> Unit {
        let mut unit = Unit::default();
        (unit.plan, unit.is_planned) = (self.options.plan.clone(), job.is_planned);
        let mut ids: BTreeMap<OsString, FileId> =
            targets.into_iter().map(|(real, (content, role))| (real, unit.add_file(content, role))).collect();

        for directory in &job.directories {
            let mut members = Vec::new();
            let mut seen = BTreeSet::new();
            let (paths, listing) = self.members(directory);
            for (path, real) in paths {
                let add_sibling = || unit.add_file(self.read(&real), Role::Context);
                let id = *ids.entry(real.clone().into()).or_insert_with(add_sibling);
                // A file linked into its own directory is still one file.
                if seen.insert(id) {
                    members.push((name_of(&path).into_owned(), id));
                }
            }

            match listing.and_then(|()| self.views(&directory.path, &members)) {
                Ok(views) => unit.views.extend(views),
                Err(problem) => {
                    // This module cannot agree to a fix, so the files that it shares get none.
                    members.iter().for_each(|&(_, id)| unit.leave_alone(id));
                    problems.push(problem);
                }
            }
        }
        unit
    }

    fn views(&self, directory: &Path, members: &[(String, FileId)]) -> Result<Vec<View>, Problem> {
        let profile = self.profile(directory)?;
        let pins = self.pins_under(directory, &profile)?;
        let home = directory.to_owned();
        let has_file: HasFile = Arc::new(move |path| home.join(path).is_file());

        let view = |entries, is_terraforms| {
            let (pins, policy, has_file) = (pins.clone(), profile.policy.clone(), has_file.clone());
            View { directory: Some(directory.to_owned()), entries, pins, policy, is_terraforms, has_file }
        };

        // OpenTofu's module, and Terraform's too if there are files of both kinds.
        let (loaded, loose): (Vec<_>, Vec<_>) = members.iter().cloned().partition(|(name, _)| is_configuration(name));
        let mut views = vec![view(ModuleFile::for_opentofu(&loaded), false)];
        let terraforms: Vec<_> =
            loaded.iter().map(|(name, id)| ModuleFile::new(*id, name)).filter(|it| !it.is_tofu).collect();
        if !terraforms.is_empty() && terraforms.len() < loaded.len() {
            views.push(view(terraforms, true));
        }

        // A named file that neither would load is a module of its own.
        views.extend(
            loose.iter().map(|(name, id)| View { directory: None, ..view(vec![ModuleFile::new(*id, name)], false) }),
        );
        Ok(views)
    }

    /// The configuration files of a directory, git-ignored and unsaved ones too, with their real paths.
    /// With an error, some may be missing.
    fn members(&self, directory: &Directory) -> (BTreeMap<PathBuf, PathBuf>, Result<(), Problem>) {
        let mut members: BTreeMap<PathBuf, PathBuf> =
            directory.targets.iter().map(|target| (target.path.clone(), target.real.clone())).collect();

        let on_disk = match directory.path.is_dir().then(|| files_in(&directory.path)) {
            Some(Ok(paths)) => paths,
            Some(Err(problem)) => return (members, Err(problem)),
            None => Vec::new(),
        };
        let unsaved = self.overlay.keys().filter(|path| directory_of(path) == directory.path).cloned();

        for path in on_disk.into_iter().chain(unsaved).filter(|path| is_configuration(&name_of(path))) {
            if !members.contains_key(&path) && self.has_file(&path) {
                members.insert(path.clone(), path.canonicalize().unwrap_or(path));
            }
        }
        (members, Ok(()))
    }
}

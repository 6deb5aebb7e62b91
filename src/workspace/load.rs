//! Reads a job's files and their siblings into a unit for the engine.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::read::{directory_of, files_in, is_configuration, name_of};
use super::{Job, Profile, Workspace};
use crate::base::source::{FileId, Problem, Source};
use crate::engine::{HasFile, Role, Unit, View};
use crate::module::ModuleFile;

#[derive(Default)]
pub(crate) struct Loaded {
    /// `None` when there is nothing that a rule could match.
    pub unit: Option<Unit>,
    pub files_read: usize,
    pub problems: Vec<Problem>,
}

type Content = Result<Arc<Source>, Problem>;

impl Workspace {
    /// Size and encoding are checked before anything is skipped.
    pub fn load(&self, job: &Job) -> Loaded {
        let mut targets: BTreeMap<OsString, (Content, Role)> = BTreeMap::new();
        for target in &job.targets {
            let (_, role) =
                targets.entry(target.real.clone().into()).or_insert_with(|| (self.read(&target.real), target.role));
            *role = target.role.max(*role);
        }
        let problems = targets.values().filter_map(|(content, _)| content.as_ref().err().cloned()).collect();
        let mut loaded = Loaded { unit: None, files_read: targets.len(), problems };
        match self.unit(job, targets) {
            Ok(unit) => loaded.unit = unit,
            Err(problem) => loaded.problems.push(problem),
        }
        loaded
    }

    fn unit(&self, job: &Job, targets: BTreeMap<OsString, (Content, Role)>) -> Result<Option<Unit>, Problem> {
        let profiles: Vec<Arc<Profile>> =
            job.directories.iter().map(|directory| self.profile(directory)).collect::<Result<_, _>>()?;
        let matters = |(content, role): &(Content, Role)| {
            *role == Role::Named
                || content
                    .as_ref()
                    .is_ok_and(|source| profiles.iter().any(|profile| profile.policy.may_match(&source.text)))
        };
        if !targets.values().any(matters) {
            return Ok(None);
        }
        let mut unit = Unit::default();
        let mut ids: BTreeMap<OsString, FileId> =
            targets.into_iter().map(|(real, (content, role))| (real, unit.add_file(content, role))).collect();
        for (directory, profile) in job.directories.iter().zip(&profiles) {
            let mut members = Vec::new();
            for (path, real) in self.members(directory, job)? {
                let id =
                    *ids.entry(real.clone().into()).or_insert_with(|| unit.add_file(self.read(&real), Role::Context));
                // A file linked into its own directory is still one file.
                if members.iter().all(|(_, known)| *known != id) {
                    members.push((name_of(&path).into_owned(), id));
                }
            }
            let pins = self.pins(directory, profile)?;
            let home = directory.clone();
            let has_file: HasFile = Arc::new(move |path| home.join(path).is_file());
            for (entries, is_terraforms) in modules(&members) {
                let (pins, policy, has_file) = (pins.clone(), profile.policy.clone(), has_file.clone());
                unit.views.push(View { entries, pins, policy, is_terraforms, has_file });
            }
        }
        Ok(Some(unit))
    }

    /// The configuration files of a directory, git-ignored and unsaved ones too, with their real paths.
    fn members(&self, directory: &Path, job: &Job) -> Result<BTreeMap<PathBuf, PathBuf>, Problem> {
        let targets = job.targets.iter().filter(|target| directory_of(&target.path) == directory);
        let mut members: BTreeMap<PathBuf, PathBuf> =
            targets.map(|target| (target.path.clone(), target.real.clone())).collect();
        let unsaved = self.overlay.keys().filter(|path| directory_of(path) == directory).cloned();
        let on_disk = if directory.is_dir() { files_in(directory)? } else { Vec::new() };
        for path in on_disk.into_iter().chain(unsaved).filter(|path| is_configuration(&name_of(path))) {
            if !members.contains_key(&path) && (path.is_file() || self.overlay.contains_key(&path)) {
                members.insert(path.clone(), path.canonicalize().unwrap_or(path));
            }
        }
        Ok(members)
    }
}

/// The modules in one directory: OpenTofu's, Terraform's too if there are files of both kinds, and one
/// for each named file that neither would load. Terraform's is marked.
fn modules(members: &[(String, FileId)]) -> Vec<(Vec<ModuleFile>, bool)> {
    let is_tofu = |name: &str| name.ends_with(".tofu") || name.ends_with(".tofu.json");
    let twin = |name: &str| name.rsplit_once(".tofu").map(|(stem, json)| format!("{stem}.tf{json}"));
    let hidden: BTreeSet<String> =
        members.iter().filter(|(name, _)| is_tofu(name)).filter_map(|(name, _)| twin(name)).collect();
    let module = |keep: &dyn Fn(&str) -> bool| -> Vec<ModuleFile> {
        members.iter().filter(|(name, _)| keep(name)).map(|(name, id)| ModuleFile::new(*id, name)).collect()
    };

    let mut modules = vec![(module(&|name| is_configuration(name) && !hidden.contains(name)), false)];
    let terraforms = module(&|name| is_configuration(name) && !is_tofu(name));
    if !terraforms.is_empty() && members.iter().any(|(name, _)| is_tofu(name)) {
        modules.push((terraforms, true));
    }

    let loose = members.iter().filter(|(name, _)| !is_configuration(name));
    modules.extend(loose.map(|(name, id)| (vec![ModuleFile::new(*id, name)], false)));
    modules
}

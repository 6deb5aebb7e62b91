//! The one search of a project's files for who may call whom. It runs when a module first asks.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::DirEntry;

use super::Workspace;
use super::discover::walk;
use super::read::{directory_of, name_of};
use super::tops::is_shared;
use crate::base::source::Source;
use crate::module::is_configuration;
use crate::project::{self, Files, Survey, TERRAGRUNT_FILE, Target};

/// What one file adds.
struct Sighting {
    file: PathBuf,
    targets: Vec<Target>,
    /// Where a symlink leads.
    real: Option<PathBuf>,
}

impl Workspace {
    pub(super) fn survey(&self, top: &Path) -> Survey {
        // A stray file in the home directory must not start a search of all of it.
        let roots = Vec::from_iter((!is_shared(top) || self.is_small(top)).then(|| top.to_owned()));
        let on_disk = walk(&roots, |entry| self.walked(entry).map(Ok)).into_iter().flatten();
        let unsaved = self.overlay.keys().filter_map(|file| self.sighting(file, None));

        let mut survey = Survey::default();
        for Sighting { file, targets, real } in on_disk.chain(unsaved) {
            let directory = directory_of(&file);
            survey.has_twins |= project::has_twin(self, &file);
            survey.has_unknown_source |= targets.contains(&Target::Unknown);

            for target in targets.iter().filter_map(Target::local) {
                survey.callers.entry(target.to_owned()).or_default().insert(directory.to_owned());
            }
            if let Some(real) = real {
                survey.links.entry(real).or_default().insert(directory.to_owned());
            }
        }
        survey
    }

    fn walked(&self, entry: DirEntry) -> Option<Sighting> {
        // Reading a pipe would never end.
        match entry.file_type()? {
            kind if kind.is_file() => self.sighting(entry.path(), None),
            kind if kind.is_symlink() => {
                self.sighting(entry.path(), Some(entry.path().canonicalize().ok().filter(|it| it.is_file())?))
            }
            _ => None,
        }
    }

    fn sighting(&self, file: &Path, real: Option<PathBuf>) -> Option<Sighting> {
        let directory = directory_of(file);
        let targets = match &*name_of(file) {
            TERRAGRUNT_FILE => Vec::from_iter(project::call_of_unit(self, directory).0.map(|call| call.target)),
            "terragrunt.hcl.json" => vec![Target::Unknown],
            name if is_configuration(name) => {
                let rough = || Some(Arc::new(Source::new(file, self.rough_text(file)?)));
                match self.read(real.as_deref().unwrap_or(file)).ok().or_else(rough) {
                    Some(source) => project::possible_targets(self, directory, source),
                    None => vec![Target::Unknown],
                }
            }
            _ => return None,
        };
        Some(Sighting { file: file.to_owned(), targets, real })
    }
}

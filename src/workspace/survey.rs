//! The one search of a project's files for who may call whom. It runs when a module first asks.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::DirEntry;

use super::discover::walk;
use super::read::{directory_of, name_of};
use super::tops::is_shared;
use super::{Workspace, remembered};
use crate::base::source::Source;
use crate::module::is_configuration;
use crate::project::{self, Files, Survey, TERRAGRUNT_FILE, Target};

/// What one file adds.
#[derive(Clone)]
pub(super) struct Sighting {
    file: PathBuf,
    targets: Vec<Target>,
    /// Where a symlink leads.
    real: Option<PathBuf>,
    has_twin: bool,
}

impl Workspace {
    pub(super) fn survey(&self, top: &Path) -> Survey {
        let on_disk = match &self.options.memory.sightings {
            Some(memory) => {
                let earlier = remembered(memory, top, || self.search(top));
                earlier.into_iter().filter_map(|sighting| self.renewed(sighting)).collect()
            }
            None => self.search(top),
        };
        let unsaved = self.overlay.keys().filter_map(|file| self.sighting(file, None));

        let mut survey = Survey::default();
        for Sighting { file, targets, real, has_twin } in on_disk.into_iter().chain(unsaved) {
            let directory = directory_of(&file);
            survey.has_twins |= has_twin;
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

    fn search(&self, top: &Path) -> Vec<Sighting> {
        // A stray file in the home directory must not start a search of all of it.
        let roots = Vec::from_iter((!is_shared(top) || self.is_small(top)).then(|| top.to_owned()));
        walk(&roots, |entry| self.walked(entry).map(Ok)).into_iter().flatten().collect()
    }

    /// An unsaved text may have changed since.
    fn renewed(&self, earlier: Sighting) -> Option<Sighting> {
        match self.overlay.contains_key(earlier.real.as_ref().unwrap_or(&earlier.file)) {
            true => self.sighting(&earlier.file, earlier.real),
            false => Some(earlier),
        }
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

    /// `None` for a file that adds nothing, as most do.
    fn sighting(&self, file: &Path, real: Option<PathBuf>) -> Option<Sighting> {
        let directory = directory_of(file);
        let targets = match &*name_of(file) {
            TERRAGRUNT_FILE => Vec::from_iter(self.call_of_unit(directory).0.map(|call| call.target)),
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

        let has_twin = project::has_twin(self, file);
        let adds = has_twin || real.is_some() || targets.iter().any(|it| *it != Target::Remote);
        adds.then(|| Sighting { file: file.to_owned(), targets, real, has_twin })
    }
}

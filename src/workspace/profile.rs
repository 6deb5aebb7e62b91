//! What the settings and the flags say about a directory.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::locks::Locks;
use super::read::{absolute, files_in, name_of, read};
use super::settings::{self, Settings};
use super::{BaselineChoice, Workspace, remembered};
use crate::base::source::Problem;
use crate::base::version::Version;
use crate::engine::Policy;
use crate::engine::catalog::Catalog;
use crate::module::Pins;
use crate::upgrade::{self, Table};

/// One settings file with all that it extends, or the lack of one, merged with the flags.
pub(crate) struct Profile {
    pub policy: Arc<Policy>,
    pub(super) tables: Vec<Arc<Table>>,
    provider_versions: Vec<(String, Version)>,
    pub baseline: Option<PathBuf>,
    /// That of the nearest settings file, or with `--config` the working directory.
    directory: PathBuf,
    /// Each file's patterns with its directory, the extending file's first.
    exclusions: Vec<(PathBuf, Gitignore)>,
    rule_dirs: Vec<PathBuf>,
}

impl Profile {
    /// By the `exclude` setting, or as a fixture of a user's rule or table, which must stay unfixed.
    pub fn excludes(&self, file: &Path) -> bool {
        let is_users_rule = |folder: &Path| {
            self.policy.catalog.get(&name_of(folder)).is_some_and(|rule| !rule.is_built_in())
                || self.tables.iter().any(|table| table.name() == name_of(folder))
        };
        if self
            .rule_dirs
            .iter()
            .any(|rules| file.starts_with(rules) && file.ancestors().nth(2).is_some_and(is_users_rule))
        {
            return true;
        }

        for (home, patterns) in &self.exclusions {
            // A shared file that lies apart speaks of the directory that uses it.
            let Ok(path) = file.strip_prefix(home).or_else(|_| file.strip_prefix(&self.directory)) else { continue };
            let verdict = patterns.matched_path_or_any_parents(path, false);
            if !verdict.is_none() {
                return verdict.is_ignore();
            }
        }
        false
    }
}

impl Workspace {
    pub fn profile(&self, directory: &Path) -> Result<Arc<Profile>, Problem> {
        if let Some(named) = &self.options.settings_file {
            let here = || Path::new(".").canonicalize().unwrap_or_default();
            let load = || self.load_profile(&here(), &Settings::read_chain(&absolute(named)?)?);
            return remembered(&self.profiles, named, load);
        }

        remembered(&self.profiles, directory, || {
            let path = directory.join(settings::FILE_NAME);
            match directory.parent() {
                _ if path.is_file() => self.load_profile(directory, &Settings::read_chain(&path)?),
                Some(parent) => self.profile(parent),
                None => self.load_profile(directory, &[]),
            }
        })
    }

    /// Earlier settings of the chain win over later ones.
    fn load_profile(&self, directory: &Path, chain: &[Settings]) -> Result<Arc<Profile>, Problem> {
        let mut catalog = Catalog::built_in().clone();
        let mut tables = Vec::new();
        let rule_dirs = add_rule_dirs(chain, &mut catalog, &mut tables)?;
        chain.iter().try_for_each(|settings| settings.validate(&catalog))?;

        let options = &self.options;
        let selections: Vec<_> = chain.iter().rev().map(|it| &it.selection).chain([&options.selection]).collect();
        let accepted = chain.iter().find_map(|settings| settings.safe.as_deref()).unwrap_or_default();
        let policy = Arc::new(Policy::new(catalog, &selections, accepted, options.all_versions));

        let written_versions = chain.iter().flat_map(|settings| &settings.provider_versions);
        let provider_versions = options.provider_versions.iter().rev().chain(written_versions).cloned().collect();
        let baseline = match &options.baseline {
            BaselineChoice::AsSettings => chain.iter().find_map(|settings| settings.baseline.clone()),
            BaselineChoice::File(file) => Some(file.clone()),
            BaselineChoice::Off => None,
        };

        let excluding = chain.iter().filter(|settings| !settings.exclude.is_empty());
        let exclusions = excluding.map(exclusion).collect::<Result<_, _>>()?;
        let directory = directory.to_owned();
        Ok(Arc::new(Profile { policy, tables, provider_versions, baseline, directory, exclusions, rule_dirs }))
    }

    /// Refuses a selection flag that names no rule under any of the settings read so far.
    pub fn validate_selection(&self) -> Result<(), String> {
        if self.options.selection.patterns().next().is_none() {
            return Ok(());
        }
        let profiles = self.profiles.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let mut policies: Vec<&Arc<Policy>> = profiles.values().flatten().map(|profile| &profile.policy).collect();
        policies.sort_by_key(|policy| (policy.catalog.entries().len(), Arc::as_ptr(policy)));
        policies.dedup_by_key(|policy| Arc::as_ptr(policy));
        // Broken settings are reported on their own, and may define the rule.
        if profiles.values().any(Result::is_err) {
            return Ok(());
        }
        self.options.selection.patterns().try_for_each(|pattern| {
            policies.iter().fold(Catalog::built_in().validate(pattern), |result, policy| {
                result.or_else(|_| policy.catalog.validate(pattern))
            })
        })
    }

    pub(super) fn pins_under(&self, directory: &Path, profile: &Profile) -> Result<Pins, Problem> {
        let Locks { own, parents } = self.locks(directory)?;
        Ok(Pins { named: profile.provider_versions.clone(), own_lock: own, parent_locks: parents })
    }
}

fn exclusion(settings: &Settings) -> Result<(PathBuf, Gitignore), Problem> {
    let source = &settings.source;
    let mut patterns = GitignoreBuilder::new("");
    for (pattern, span) in &settings.exclude {
        let anchored = pattern.strip_prefix("./").map_or(pattern.clone(), |rest| format!("/{rest}"));
        patterns.add_line(None, &anchored).map_err(|error| source.problem(span.start(), error.to_string()))?;
    }

    let patterns = patterns.build().map_err(|error| Problem::new(&source.path, error.to_string()))?;
    Ok((settings.directory().to_owned(), patterns))
}

/// Returns the directories. One that several files name is read once.
fn add_rule_dirs(
    chain: &[Settings],
    catalog: &mut Catalog,
    tables: &mut Vec<Arc<Table>>,
) -> Result<Vec<PathBuf>, Problem> {
    let mut rule_dirs = Vec::new();
    for settings in chain.iter().rev() {
        for (name, span) in &settings.rule_dirs {
            let refuse = |message: String| Err(settings.source.problem(span.start(), message));
            let Some(rule_dir) = settings.directory().join(name).canonicalize().ok().filter(|it| it.is_dir()) else {
                return refuse(format!("`{name}` is no directory; paths start at this file's directory"));
            };
            if rule_dirs.contains(&rule_dir) {
                continue;
            }

            if add_rule_dir(catalog, tables, &rule_dir)? == 0 {
                return refuse(format!("`{name}` has no rule files, which end in `.hcl`"));
            }
            rule_dirs.push(rule_dir);
        }
    }
    Ok(rule_dirs)
}

/// Adds the rules or the table of every `*.hcl` file at or below `directory`, and returns the number of files.
pub(crate) fn add_rule_dir(
    catalog: &mut Catalog,
    tables: &mut Vec<Arc<Table>>,
    directory: &Path,
) -> Result<usize, Problem> {
    // `4.hcl` comes before `4-web.hcl`.
    let mut paths = files_in(directory)?;
    paths.sort_by_key(|path| path.with_extension(""));

    let mut count = 0;
    for path in paths.into_iter().filter(|path| !name_of(path).starts_with('.')) {
        if path.is_dir() && !path.is_symlink() {
            count += add_rule_dir(catalog, tables, &path)?;
        } else if name_of(&path).ends_with(".hcl") {
            let source = read(&path)?;
            match upgrade::is_table(&source) {
                true => tables.push(Arc::new(upgrade::load(&source)?)),
                false => catalog.add(&source)?,
            }
            count += 1;
        }
    }
    Ok(count)
}

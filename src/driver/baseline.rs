//! Holds the findings of a check against their baselines, or writes one.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::{Driver, Results};
use crate::base::source::Problem;
use crate::baseline::{self, Baseline, Entry};
use crate::engine::Finding;
use crate::workspace::{fingerprint_root, read_baseline, write_baseline};

/// What is amiss with the baselines of a run.
#[derive(Default)]
pub(crate) struct BaselineFaults {
    pub errors: Vec<Problem>,
    /// One for each entry whose finding is gone.
    pub stale: Vec<Problem>,
}

impl Driver {
    /// Gives each finding its fingerprint, and marks those that a baseline has.
    pub fn mark_known(&self, total: &mut Results) -> BaselineFaults {
        let entries = self.identify(&mut total.analysis.findings);

        let modules = self.modules().chain(self.found.named_directories.iter().map(PathBuf::as_path));
        let mut by_file: BTreeMap<PathBuf, Vec<usize>> =
            modules.filter_map(|module| Some((self.baseline_of(module)?, Vec::new()))).collect();
        for (index, finding) in total.analysis.findings.iter().enumerate() {
            let Some(file) = self.baseline_of(finding.directory()) else { continue };
            by_file.entry(file).or_default().push(index);
        }

        let mut faults = BaselineFaults::default();
        for (file, indexes) in by_file {
            let known = match read_baseline(&file) {
                Ok(Baseline { conflict: Some(problem), .. }) | Err(problem) => {
                    faults.errors.push(problem);
                    continue;
                }
                Ok(known) => known,
            };

            let comparison = baseline::compare(&known.entries, &Vec::from_iter(indexes.iter().map(|&it| &entries[it])));
            for (index, is_known) in indexes.into_iter().zip(comparison.is_known) {
                total.analysis.findings[index].is_known = is_known;
            }

            let reach = Reach::new(self, &file, total);
            for ((entry, position), is_found) in known.entries.iter().zip(known.positions).zip(comparison.is_found) {
                if !is_found && reach.covers(entry) {
                    let Entry { rule, address, module, .. } = entry;
                    let message = format!("stale entry: `{rule}` no longer reports `{address}` in `{module}`");
                    faults.stale.push(Problem { position: Some(position), ..Problem::new(&file, message) });
                }
            }
        }
        faults
    }

    /// Records every finding, keeps the entries that this run says nothing about, and returns the number of both.
    pub fn record(&self, file: &Path, total: &mut Results) -> Result<usize, Problem> {
        let earlier = if file.exists() { read_baseline(file)?.entries } else { Vec::new() };
        let mut entries = self.identify(&mut total.analysis.findings);

        let reach = Reach::new(self, file, total);
        let current: HashSet<String> = entries.iter().map(|entry| entry.fingerprint.clone()).collect();
        entries.extend(earlier.into_iter().filter(|it| !current.contains(&it.fingerprint) && !reach.covers(it)));

        let count = entries.len();
        write_baseline(file, entries).map(|()| count)
    }

    fn baseline_of(&self, module: &Path) -> Option<PathBuf> {
        self.workspace.profile(module).ok()?.baseline.clone()
    }

    fn identify(&self, findings: &mut [Finding]) -> Vec<Entry> {
        let directories: BTreeSet<&Path> = findings.iter().map(Finding::directory).collect();
        let modules: HashMap<&Path, String> = directories.into_iter().map(|it| (it, self.module_name(it))).collect();
        let entries = baseline::entries(findings.iter().map(|it| (it, modules[it.directory()].as_str())));

        for (finding, entry) in findings.iter_mut().zip(&entries) {
            finding.fingerprint.clone_from(&entry.fingerprint);
        }
        entries
    }

    fn module_name(&self, directory: &Path) -> String {
        let root = fingerprint_root(directory, self.baseline_of(directory).as_deref());
        let relative = pathdiff::diff_paths(directory, root).unwrap_or_default();

        let name = relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        if name.is_empty() { ".".to_owned() } else { name }
    }
}

/// The entries of one baseline whose findings a run would have seen.
struct Reach<'d> {
    driver: &'d Driver,
    /// Each named directory, after the root that its modules' paths start from.
    named: Vec<(PathBuf, &'d Path)>,
    /// The modules with a file that could not be checked.
    incomplete: HashSet<PathBuf>,
}

impl<'d> Reach<'d> {
    fn new(driver: &'d Driver, baseline: &Path, total: &Results) -> Self {
        let mut named = Vec::new();
        for directory in &driver.found.named_directories {
            // Outside a repository, the modules below a baseline start from it.
            let home = baseline.parent().filter(|home| home.starts_with(directory));
            named.push((fingerprint_root(home.unwrap_or(directory), Some(baseline)), directory.as_path()));
        }

        let unread = total.passed_over.unread_files.iter().chain(total.analysis.problems.iter().map(|it| &it.path));
        Self { driver, named, incomplete: unread.filter_map(|file| file.parent()).map(Path::to_owned).collect() }
    }

    fn covers(&self, entry: &Entry) -> bool {
        self.named.iter().any(|(root, directory)| {
            let module: PathBuf = root.join(&entry.module).components().collect();
            let is_checked = module.starts_with(directory) && !entry.module.starts_with("..");
            if !is_checked || self.incomplete.contains(&module) {
                return false;
            }

            let Ok(profile) = self.driver.workspace.profile(&module) else { return false };
            !profile.policy.catalog.ids().any(|id| id == entry.rule) || profile.policy.always_runs(&entry.rule)
        })
    }
}

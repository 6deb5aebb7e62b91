//! The pipeline of `upgrade`: find the projects, upgrade each, and write all of it or none.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;

use super::Driver;
use crate::base::source::Problem;
use crate::engine::FixedFile;
use crate::module::{Contexts, Questions};
use crate::report::upgrade::Report;
use crate::upgrade::{Deployment, Outcome, Project, Provider, Request, Table};
use crate::workspace::{self, Upgradable, Workspace};

/// The flags of an upgrade.
pub(crate) struct Upgrade<'a> {
    pub provider: &'a str,
    pub to: Option<u32>,
    pub from: Option<u32>,
    pub deployment: Deployment,
}

impl Driver {
    /// The user's tables, from the settings of the first path.
    pub fn tables(&self) -> Result<Vec<Arc<Table>>, Problem> {
        let of_files = self.found.named_files.iter().filter_map(|file| file.parent());
        let mut directories = self.found.named_directories.iter().map(PathBuf::as_path).chain(of_files);
        match directories.next() {
            Some(directory) => self.workspace.tables(directory),
            // A path that does not exist is the mistake, and not the provider that its settings would have named.
            None => self.found.problems.first().cloned().map_or(Ok(Vec::new()), Err),
        }
    }

    /// Works out the new texts, and writes nothing.
    pub fn upgrade(&self, upgrade: Upgrade<'_>, tables: &[Arc<Table>]) -> Result<Report> {
        let request = request(upgrade, tables)?;
        let Upgradable { all, remote_calls, mut problems } =
            self.workspace.projects(self.modules().map(Path::to_owned).collect(), &request.provider.name, true);
        let directories: HashSet<PathBuf> =
            all.iter().flat_map(|it| &it.members).map(|it| it.directory.clone()).collect();

        let questions = Questions { versions: true, ..Questions::default() };
        let run =
            |project: Project| project.upgrade(&request, &|directory| self.workspace.contexts(directory, &questions));
        let mut outcome = Outcome::default();
        all.into_par_iter().map(run).collect::<Vec<_>>().into_iter().for_each(|one| outcome.absorb(one));

        problems.extend(self.found.problems.iter().cloned());
        outcome.problems.extend(problems);
        outcome.sort();

        let changed: BTreeSet<&Path> = outcome.files.iter().filter_map(|[before, _]| before.path.parent()).collect();
        let other_callers = changed.iter().flat_map(|it| self.workspace.other_callers(it, &directories)).collect();
        Ok(Report { provider: request.provider.name, target: request.target, outcome, other_callers, remote_calls })
    }

    /// A table's fixture, whatever the settings exclude.
    pub fn upgrade_fixture(directory: &Path, upgrade: Upgrade<'_>, tables: &[Arc<Table>]) -> Result<Outcome> {
        let request = request(upgrade, tables)?;
        let found = Workspace::default().projects([directory.to_owned()].into(), &request.provider.name, false);

        let mut outcome = Outcome { problems: found.problems, ..Outcome::default() };
        found.all.into_iter().for_each(|project| outcome.absorb(project.upgrade(&request, &|_| Contexts::default())));
        Ok(outcome)
    }
}

fn request(Upgrade { provider, to, from, deployment }: Upgrade<'_>, tables: &[Arc<Table>]) -> Result<Request> {
    let provider = Provider::find(provider, tables).map_err(|message| anyhow!(message))?;
    let (name, oldest, newest) = (&provider.name, provider.oldest_major(), provider.newest_major());
    let target = to.unwrap_or(newest);

    ensure!(
        (oldest + 1..=newest).contains(&target) && from.is_none_or(|from| from >= oldest),
        "the tables for {name} lead from version {oldest} to version {newest}"
    );
    ensure!(
        from.is_none_or(|from| from <= target),
        "`--from` is later than version {target}, and there is no way back"
    );
    Ok(Request { provider, target, from, deployment, read_template: workspace::read })
}

/// The files of an upgrade, as the patch and the writer take them.
pub(crate) fn fixed_files(outcome: &Outcome) -> Vec<FixedFile> {
    let fixed = |[before, after]: &[Arc<_>; 2]| FixedFile {
        before: Arc::clone(before),
        after: Arc::clone(after),
        applied: Vec::new(),
    };
    outcome.files.iter().map(fixed).collect()
}

/// Half an upgrade is valid on neither version, so all files are one batch. Afterwards the outcome holds those that
/// were written.
pub(crate) fn write(outcome: &mut Outcome) {
    let mut files = fixed_files(outcome);
    let problems = workspace::write_all(&mut files);
    outcome.problems.extend(problems);
    outcome.files.truncate(files.len());
}

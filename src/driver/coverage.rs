//! What a run did not look at, and the calls that lead nowhere or in a circle.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rayon::prelude::*;

use super::{Driver, Results};
use crate::base::source::Problem;
use crate::module::is_configuration;
use crate::project::{CYCLE, Call, Files, TERRAGRUNT_FILE, Target, VariableFile, is_automatic};
use crate::report::passed_over::PassedOver;
use crate::workspace::{self, name_of};

/// A call without the text of its file.
#[derive(Debug)]
pub(super) struct SeenCall {
    caller: PathBuf,
    pub target: Target,
    /// With no message yet.
    place: Problem,
}

impl SeenCall {
    pub fn new(caller: PathBuf, call: Call) -> Self {
        Self { caller, target: call.target, place: call.site.location.problem("") }
    }

    fn warning(&self, message: String) -> Problem {
        Problem { message, ..self.place.clone() }
    }
}

impl Driver {
    pub(super) fn survey(&self, total: &mut Results) {
        self.read_companions(total);
        total.analysis.warnings.extend(broken_calls(&total.calls));

        let checked: HashSet<&OsStr> = self.modules().map(Path::as_os_str).collect();
        let called = total.calls.iter().filter_map(|call| call.target.local());
        let unchecked: BTreeSet<&Path> = called.filter(|module| !checked.contains(module.as_os_str())).collect();

        let units = self.found.companions.iter().filter(|file| file.ends_with(TERRAGRUNT_FILE)).map(PathBuf::as_path);
        let holding: HashSet<&OsStr> =
            self.modules().chain(units).flat_map(Path::ancestors).map(Path::as_os_str).collect();
        let has_files = |module: &Path| self.workspace.list(module).iter().any(|file| is_configuration(&name_of(file)));
        let empty = self.found.named_directories.iter().filter(|directory| !holding.contains(directory.as_os_str()));

        let unreached =
            self.found.problems.iter().map(|problem| &problem.path).filter(|path| is_configuration(&name_of(path)));
        let unread = unreached.chain(&total.analysis.unread);
        total.passed_over = PassedOver {
            remote_calls: total.calls.iter().filter(|call| call.target == Target::Remote).count(),
            unknown_calls: total.calls.iter().filter(|call| call.target == Target::Unknown).count(),
            other_modules: unchecked.into_iter().filter(|it| has_files(it)).map(Path::to_owned).collect(),
            unread_files: unread.cloned().collect(),
            variable_files: self.found.companions.iter().filter(|file| self.needs_naming(file)).cloned().collect(),
            empty_directories: empty.cloned().collect(),
        };
    }

    /// A named one that does not parse is an error, as any named file is.
    fn read_companions(&self, total: &mut Results) {
        let named: HashSet<&PathBuf> = self.found.named_files.iter().collect();
        let read = |file: &PathBuf| match file.parent().filter(|_| file.ends_with(TERRAGRUNT_FILE)) {
            Some(unit) => self.workspace.call_of_unit(unit),
            None if named.contains(file) => {
                (None, Vec::from_iter(workspace::read(file).map(Arc::new).and_then(VariableFile::parse).err()))
            }
            None => (None, Vec::new()),
        };

        let companions = &self.found.companions;
        for (file, (call, problems)) in companions.iter().zip(companions.par_iter().map(read).collect::<Vec<_>>()) {
            let directory = file.parent().unwrap_or(file);

            // One that runs the files beside it leads nowhere else.
            let call = call.filter(|call| call.target.local() != Some(directory));
            total.calls.extend(call.map(|call| SeenCall::new(directory.to_owned(), call)));
            total.files_read += usize::from(named.contains(file));

            for problem in problems {
                total.analysis.unread.push(problem.path.clone());
                let list = if named.contains(&problem.path) {
                    &mut total.analysis.problems
                } else {
                    &mut total.analysis.warnings
                };
                list.push(problem);
            }
        }
    }

    fn needs_naming(&self, companion: &Path) -> bool {
        let name = name_of(companion);
        name != TERRAGRUNT_FILE && !is_automatic(&name) && !self.workspace.has_variable_file(companion)
    }
}

/// Warnings for the calls of a missing directory, and for those on a cycle.
pub(super) fn broken_calls(calls: &[SeenCall]) -> Vec<Problem> {
    let mut graph = DiGraph::<&Path, ()>::new();
    let mut nodes = HashMap::new();
    for (caller, target) in calls.iter().filter_map(|call| Some((&*call.caller, call.target.local()?))) {
        let [from, to] =
            [caller, target].map(|path| *nodes.entry(path.as_os_str()).or_insert_with(|| graph.add_node(path)));
        graph.add_edge(from, to, ());
    }

    let mut circles: HashMap<&OsStr, usize> = HashMap::new();
    for (circle, members) in kosaraju_scc(&graph).into_iter().enumerate() {
        circles.extend(members.into_iter().map(|node| (graph[node].as_os_str(), circle)));
    }

    let warnings = calls.iter().filter_map(|call| match &call.target {
        Target::Missing(source) => {
            Some(call.warning(format!("the source `{source}` is no directory, so that module is not checked")))
        }
        Target::Local(target) if circles[target.as_os_str()] == circles[call.caller.as_os_str()] => {
            Some(call.warning(CYCLE.to_owned()))
        }
        _ => None,
    });
    warnings.collect()
}

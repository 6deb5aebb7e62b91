//! A `terragrunt.hcl` as a caller. Nothing is run, so `dependency`, `get_env` and the like are unknown.

mod config;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use config::Config;

use super::calls::{Call, Target, possible_targets};
use super::evaluate::Scope;
use super::{Files, Project, Reader};
use crate::base::source::{Location, Problem, Span};
use crate::module::{CallSite, Passed, is_configuration};
use crate::syntax::{Block, Expr, ExprKind};
use crate::terraform::evaluate::Evaluator;
use crate::terraform::{Form, Marks, Summary};

pub(crate) const FILE_NAME: &str = "terragrunt.hcl";
const UNKNOWN_INCLUDE: &str =
    "this file to include is missing, or its path cannot be worked out, so what it sets is unknown";

/// A directory in which Terragrunt runs, with what its includes add.
#[derive(Default)]
pub(super) struct Unit {
    /// `None` when it runs no module, as a file that is only included.
    pub call: Option<Call>,
    pub problems: Vec<Problem>,
    /// Those that `extra_arguments` passes, which win over the inputs.
    pub variable_files: Vec<PathBuf>,
    /// A `generate` block, or what cannot be read, may add constraints.
    pub may_constrain: bool,
    inputs: BTreeMap<String, Passed>,
    /// More inputs may come from what cannot be read.
    has_more_inputs: bool,
    /// `extra_arguments` passes variables that cannot be read.
    is_overridden: bool,
}

/// What the `terragrunt.hcl` in `directory` runs, and what kept it from being read whole.
pub(crate) fn call_of_unit(files: &dyn Files, directory: &Path) -> (Option<Call>, Vec<Problem>) {
    let unit = Unit::read(Reader::new(&Project::default(), files), directory);
    (unit.call, unit.problems)
}

impl Unit {
    pub fn read(reader: Reader<'_>, directory: &Path) -> Self {
        let (mut unit, own) = (Self::default(), Config::of_unit(reader, directory));

        let mut merges_deeply = false;
        for include in own.blocks("include") {
            let strategy = include.body.value("merge_strategy").and_then(Expr::literal);
            merges_deeply |= strategy == Some("deep");
            match own.included(include) {
                _ if strategy == Some("no_merge") => {}
                Some(included) => unit.merge(reader.files, directory, &included, merges_deeply),
                None => {
                    let unseen = call(&own, include.header, Target::Unknown);
                    unit.problems.push(unseen.site.location.problem(UNKNOWN_INCLUDE));
                    unit.call = Some(unseen);
                    unit.lose_track();
                }
            }
        }
        unit.merge(reader.files, directory, &own, merges_deeply);

        // A file that is there to be included has a source that works only from the units below it.
        let is_parent = own.blocks("include").next().is_none() && own.file().may_contain("path_relative_to_include");
        unit.call.take_if(|call| is_parent && matches!(call.target, Target::Missing(_) | Target::Unknown));

        // Without a source, Terragrunt runs the files beside it.
        let is_loaded = |file: &PathBuf| file.file_name().is_some_and(|name| is_configuration(&name.to_string_lossy()));
        if unit.call.is_none() && reader.files.list(directory).iter().any(is_loaded) {
            unit.call = Some(call(&own, Span::default(), Target::Local(directory.to_owned())));
        }
        unit
    }

    /// `None` when the variable is left at its default.
    pub fn input(&self, name: &str) -> Option<Passed> {
        let unknown = || Passed { value: Summary::unknown().marked(Marks::ASSUMED), at: None };
        match self.inputs.get(name) {
            _ if self.is_overridden => Some(unknown()),
            None if self.has_more_inputs => Some(unknown()),
            passed => passed.cloned(),
        }
    }

    /// Lays a file over the earlier ones.
    fn merge(&mut self, files: &dyn Files, directory: &Path, config: &Config<'_>, deeply: bool) {
        let source = &config.file().source;
        let Some(body) = config.body() else {
            self.problems.extend(config.file().problem().cloned());
            // A broken file still calls what it seems to.
            let seeming =
                possible_targets(files, directory, source.clone()).into_iter().find(|it| it.local().is_some());
            self.call = seeming.map(|target| call(config, Span::default(), target)).or(self.call.take());
            return self.lose_track();
        };

        self.may_constrain |= config.blocks("generate").any(|block| source.slice(block.span()).contains("version"));
        config.with_scope(|scope| {
            for settings in config.blocks("terraform") {
                if let Some(source) = settings.body.attribute("source") {
                    let target = Target::computed(&scope.value(&source.value), |it| target(files, directory, it));
                    self.call = Some(call(config, source.span(), target));
                }

                let extras = settings.body.blocks.iter().filter(|block| block.kind == "extra_arguments");
                extras.for_each(|block| self.read_extra_arguments(scope, block, source.slice(block.span())));
            }
            body.value("inputs").into_iter().for_each(|inputs| self.read_inputs(scope, inputs, deeply));
        });
    }

    fn lose_track(&mut self) {
        (self.inputs, self.has_more_inputs, self.may_constrain) = (BTreeMap::new(), true, true);
    }

    fn read_extra_arguments(&mut self, scope: &Scope<'_>, block: &Block, text: &str) {
        self.is_overridden |= text.contains("\"-var") || text.contains("TF_VAR");

        for list in ["required_var_files", "optional_var_files"].into_iter().filter_map(|name| block.body.value(name)) {
            let items = scope.value(list).items().unwrap_or_else(|| vec![(Summary::unknown(), Summary::unknown())]);
            for (_, item) in items {
                let path = item.text().map(|path| scope.directory.path.join(path));
                self.is_overridden |= path.is_none();
                self.variable_files.extend(path.filter(|path| scope.reader.files.has_file(path)));
            }
        }
    }

    fn read_inputs(&mut self, scope: &Scope<'_>, inputs: &Expr, deeply: bool) {
        // What follows an unknown part of a `merge` still wins.
        let maps = match &inputs.kind {
            ExprKind::Call { name, arguments } if name == "merge" => arguments.as_slice(),
            _ => std::slice::from_ref(inputs),
        };

        for map in maps.iter().map(|map| scope.value(map)) {
            let Form::Map(items) = map.form() else {
                (self.inputs, self.has_more_inputs) = (BTreeMap::new(), true);
                continue;
            };

            for (name, item) in items {
                let value = match self.inputs.get(name).filter(|_| deeply) {
                    Some(earlier) => joined(&earlier.value, &map.part(item)),
                    None => map.part(item),
                };
                self.inputs.insert(name.clone(), Passed { at: value.origin.clone(), value });
            }
        }
    }
}

fn call(config: &Config<'_>, span: Span, target: Target) -> Call {
    Call { site: CallSite { name: None, location: Location::new(&config.file().source, span) }, target }
}

/// A `//` in the path only says how much Terragrunt copies.
fn target(files: &dyn Files, unit: &Path, source: &str) -> Target {
    let path = source.strip_prefix("file://").unwrap_or(source).split('?').next().unwrap_or("");
    match files.directory(&unit.join(path)) {
        Some(directory) => Target::Local(directory),
        None if path.starts_with(['.', '/']) => Target::Missing(source.to_owned()),
        None => Target::Remote,
    }
}

/// A deep merge joins lists and maps, and replaces anything else.
fn joined(earlier: &Summary, later: &Summary) -> Summary {
    match (earlier.form(), later.form()) {
        (Form::List(first), Form::List(second)) => {
            later.reformed(Form::List([&first[..], second].concat())).marked(earlier.marks)
        }
        (Form::Map(first), Form::Map(second)) => {
            let mut all = first.clone();
            for (key, item) in second {
                all.insert(key.clone(), first.get(key).map_or_else(|| item.clone(), |earlier| joined(earlier, item)));
            }
            later.reformed(Form::Map(all)).marked(earlier.marks)
        }
        (_, Form::List(_) | Form::Map(_)) if earlier.is_unknown() => Summary::unknown(),
        _ => later.clone(),
    }
}

//! Brings about the situation that a fixture's plan was recorded in. docs/testing.md describes the files.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use serde::Deserialize;

use crate::common::{self, Files};
use crate::fake::Server;
use crate::service::Service;
use crate::tofu::{Plan, Root, Tool};

const STATE: &str = "terraform.tfstate";

/// A case's `scenario.hcl`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Scenario {
    /// Given as `TF_VAR_…`, so that only the plan shows them to tfmend.
    variables: BTreeMap<String, String>,
    tainted: Vec<String>,
    /// The diff outlasts an apply, although the flags do not say `--after-apply`.
    pub(crate) endless: bool,
    /// What the plan still does after the fix.
    pub(crate) remains: Plan,
}

impl Scenario {
    pub(crate) fn of(case: &Files) -> Result<Self> {
        Ok(case.get("scenario.hcl").map(|text| hcl::from_str(text)).transpose()?.unwrap_or_default())
    }

    /// Applies and disturbs. The root then holds the case's own source.
    pub(crate) fn stage(&self, case: &Files, tool: Tool) -> Result<(Root, Option<Server>)> {
        let mut root = Root::new(case);
        root.tool = tool;
        self.variables.iter().for_each(|(name, value)| root.set_variable(name, value));

        lay_over(&root, case, ".before");
        let server = Service::of(case)?.connect(&mut root)?;
        root.apply()?;

        // The server keeps what this apply does, and the state forgets it.
        if lay_over(&root, case, ".outside") {
            let state = root.project.read(STATE);
            root.apply()?;
            root.project.write(STATE, state);
        }
        self.tainted.iter().try_for_each(|address| root.taint(address))?;

        restore(&root, case)?;
        Ok((root, server))
    }
}

/// Puts each `X.SUFFIX` in the place of `X`, and says whether there was one.
fn lay_over(root: &Root, case: &Files, suffix: &str) -> bool {
    let layer = Vec::from_iter(case.iter().filter_map(|(path, text)| Some((path.strip_suffix(suffix)?, text))));
    layer.iter().for_each(|(path, text)| root.project.write(path, text));
    !layer.is_empty()
}

fn restore(root: &Root, case: &Files) -> Result<()> {
    let applied = case.keys().filter_map(|path| path.strip_suffix(".before"));
    for removed in applied.filter(|path| !case.contains_key(*path)) {
        fs::remove_file(root.project.path(removed))?;
    }

    let sources = case.iter().filter(|(path, _)| common::is_terraform(path));
    sources.for_each(|(path, text)| root.project.write(path, text));
    root.get_modules()
}

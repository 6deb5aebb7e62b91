//! Each fixture with a `plan.json` is really applied, disturbed, planned, fixed and planned again.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use serde_json::Value;
use similar::TextDiff;
use wildmatch::WildMatch;

use crate::common::{self, Files, Project};
use crate::scenario::Scenario;
use crate::service::Service;
use crate::tofu::{Change, Plan, Root, Tool};

/// A glob over `RULE/CASE`. Only those cases run, and OpenTofu's plans replace theirs.
const RECORD: &str = "TFMEND_RECORD";

const PLAN: &str = "plan.json";

fn prove_all(service: Service, tool: Tool) -> Result<()> {
    let mut cases = Vec::<(String, PathBuf)>::new();
    for (rule, path) in common::fixtures() {
        let files = common::read_tree(&path);
        if common::flags(&files).contains("--plan") && Service::of(&files)? == service {
            cases.push((format!("{rule}/{}", common::name(&path)), path));
        }
    }
    ensure!(!cases.is_empty(), "no case uses {service:?}");

    let record = std::env::var(RECORD).ok().map(|glob| WildMatch::new(&glob));
    cases.retain(|(name, _)| record.as_ref().is_none_or(|glob| glob.matches(name)));
    let is_recording = record.is_some() && tool == Tool::OpenTofu;

    let failure =
        |(name, path): &(String, PathBuf)| Some(format!("{name}: {:#}", prove(path, tool, is_recording).err()?));
    // Providers sleep between polls, which would stall the pool that all tests share.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build()?;
    let failures: Vec<String> = pool.install(|| cases.par_iter().filter_map(failure).collect());
    ensure!(failures.is_empty(), "\n{}", failures.join("\n\n"));
    Ok(())
}

fn prove(path: &Path, tool: Tool, is_recording: bool) -> Result<()> {
    let mut case = common::read_tree(path);
    let scenario = Scenario::of(&case)?;
    let (root, _server) = scenario.stage(&case, tool)?;

    let is_endless = scenario.endless || common::flags(&case).contains("--after-apply");
    let second_apply = is_endless.then(|| root.apply()).transpose()?;
    let json = root.plan_as_json()?;
    if is_recording {
        let scratch = common::name(&root.project.path(""));
        ensure!(!json.contains(&scratch), "the plan holds a path of this machine");
        fs::write(path.join(PLAN), &json)?;
        case.insert(PLAN.to_owned(), json.clone());
    }

    let before: Value = serde_json::from_str(&json)?;
    let planned = changes(&before)?;
    ensure!(second_apply.is_none_or(|applied| applied == planned), "a second apply changed the plan to {planned:#?}");

    root.project.write(PLAN, json);
    fix_as_recorded(&root, &case)?;

    let after: Value = serde_json::from_str(&root.plan_as_json()?)?;
    let remains = changes(&after)?;
    ensure!(remains == scenario.remains, "after the fix, the plan is {remains:#?}\nand not {:#?}", scenario.remains);
    demand_same_outputs(&before, &after)?;

    if is_endless && !remains.is_empty() {
        root.apply()?;
        ensure!(root.plan()?.is_empty(), "the diff is still endless");
    }
    Ok(())
}

/// The snapshots show what the recorded plan leads to, so the fresh one must lead to the same.
fn fix_as_recorded(root: &Root, case: &Files) -> Result<()> {
    let flags = format!("--unsafe --select plan-* {}", common::flags(case));
    let fix = |project: &Project| {
        let places =
            Vec::from_iter(project.findings(&flags).iter().map(|it| format!("{} {}\n", it["rule"], it["address"])));
        let run = project.run(&format!("fix {flags}"));
        ensure!(run.code == 0, "`fix {flags}` failed\n{}", run.stderr);

        let sources = case.keys().filter(|path| common::is_terraform(path)).map(|path| project.read(path));
        Ok(String::from_iter(places.into_iter().chain(sources)))
    };

    let (recorded, fresh) = (fix(&Project::new(case))?, fix(&root.project)?);
    let difference = TextDiff::from_lines(&recorded, &fresh);
    ensure!(recorded == fresh, "\n{}", difference.unified_diff().header("recorded plan", "fresh plan"));
    Ok(())
}

/// What the plan does to resources. A mere move is nothing.
fn changes(plan: &Value) -> Result<Plan> {
    let mut changes = Plan::new();
    for resource in plan["resource_changes"].as_array().context("the plan has no resources")? {
        let change = match resource["change"]["actions"].as_array().map(Vec::as_slice) {
            Some([action]) if action == "no-op" => continue,
            Some([action]) => serde_json::from_value(action.clone())?,
            Some([_, _]) => Change::Replace,
            _ => bail!("no actions in {resource}"),
        };
        changes.insert(resource["address"].as_str().context("no address")?.to_owned(), change);
    }
    Ok(changes)
}

/// A fix that loses a list's order can still leave every resource alone.
fn demand_same_outputs(before: &Value, after: &Value) -> Result<()> {
    let outputs = before["output_changes"].as_object().into_iter().flatten();
    for (name, output) in outputs.filter(|(_, output)| output["after_unknown"] == false) {
        let (wanted, value) = (&output["after"], &after["output_changes"][name]["after"]);
        ensure!(value == wanted, "the fix changed the output {name} from {wanted} to {value}");
    }
    Ok(())
}

#[test]
#[ignore = "needs OpenTofu: tests/tools/run.sh"]
fn built_in_resources_on_opentofu() -> Result<()> {
    prove_all(Service::BuiltIn, Tool::OpenTofu)
}

#[test]
#[ignore = "needs Terraform: tests/tools/run.sh"]
fn built_in_resources_on_terraform() -> Result<()> {
    prove_all(Service::BuiltIn, Tool::Terraform)
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn docker_on_opentofu() -> Result<()> {
    prove_all(Service::Docker, Tool::OpenTofu)
}

#[test]
#[ignore = "needs Terraform and real providers: tests/tools/run.sh"]
fn docker_on_terraform() -> Result<()> {
    prove_all(Service::Docker, Tool::Terraform)
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn azure_on_opentofu() -> Result<()> {
    prove_all(Service::Azure, Tool::OpenTofu)
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn aws_on_opentofu() -> Result<()> {
    prove_all(Service::Aws, Tool::OpenTofu)
}

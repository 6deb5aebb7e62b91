//! `--plan` through the real binary, on made-up plans. The recorded ones are fixtures, in `testdata/plan-*`.

#[path = "../common/mod.rs"]
mod common;
mod drift;
mod endless;
mod made_up;
mod moves;
mod refusals;
mod rules;
mod secrets;

use common::Project;
use serde_json::Value;

const ADOPT: &str = "--plan plan.json --unsafe --drift adopt";
const NOTHING: [&str; 0] = [];

/// Each finding as `rule path:line safety`.
fn outline(project: &Project, arguments: &str) -> Vec<String> {
    let line = |it: &Value| {
        let [rule, path] = ["rule", "path"].map(|name| it[name].as_str().unwrap());
        format!("{rule} {path}:{} {}", it["line"], it["fix"]["safety"].as_str().unwrap_or("none"))
    };
    project.findings(arguments).iter().map(line).collect()
}

/// Fixes, and demands that a second run with the same plan takes it and changes nothing.
fn fix(project: &Project, arguments: &str) {
    project.run(&format!("fix {arguments}")).expect(0);
    assert_eq!(project.run(&format!("diff {arguments}")).expect(0).stdout, "");
}

/// A resource whose arguments start on its second line.
fn widget(name: &str, arguments: &str) -> String {
    let lines: String = arguments.lines().map(|line| format!("  {line}\n")).collect();
    format!("resource \"example_widget\" \"{name}\" {{\n{lines}}}\n")
}

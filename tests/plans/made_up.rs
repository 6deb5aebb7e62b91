//! Makes the JSON of a plan from a project's source and some changes.

use hcl::eval::{Context, Evaluate};
use regex_lite::Regex;
use serde_json::{Map, Value, json};

use crate::common::Project;

pub struct Change(pub Value, Option<Value>);

fn change(address: &str, actions: &[&str], before: Value, after: Value) -> Change {
    let change = json!({ "actions": actions, "before": before, "after": after, "after_unknown": {} });
    Change(json!({ "address": address, "provider_name": "example", "change": change }), None)
}

pub fn keep(address: &str, values: Value) -> Change {
    change(address, &["no-op"], values.clone(), values)
}

pub fn create(address: &str, values: Value) -> Change {
    change(address, &["create"], Value::Null, values)
}

pub fn delete(address: &str, values: Value) -> Change {
    change(address, &["delete"], values, Value::Null)
}

pub fn update(address: &str, found: Value, planned: Value) -> Change {
    change(address, &["update"], found, planned)
}

pub fn replace(address: &str, cause: &str, found: Value, planned: Value) -> Change {
    let mut entry = change(address, &["delete", "create"], found, planned);
    entry.0["change"]["replace_paths"] = json!([[cause]]);
    entry
}

/// The last apply left what is planned again.
pub fn drift(address: &str, found: Value, planned: Value) -> Change {
    let drift = update(address, planned.clone(), found.clone()).0;
    Change(update(address, found, planned).0, Some(drift))
}

/// A project of one file, with its `plan.json`.
pub fn planned(source: &str, changes: impl IntoIterator<Item = Change>) -> Project {
    let project = Project::new([(".git/HEAD", ""), ("main.tf", source)]);
    write_plan(&project, ".", changes);
    project
}

pub fn write_plan(project: &Project, root: &str, changes: impl IntoIterator<Item = Change>) {
    let (changes, drift): (Vec<Value>, Vec<Option<Value>>) = changes.into_iter().map(|it| (it.0, it.1)).unzip();
    let plan = json!({
        "format_version": "1.2",
        "terraform_version": "1.11.5",
        "resource_changes": changes,
        "resource_drift": drift.into_iter().flatten().collect::<Value>(),
        "configuration": { "root_module": module(project, root) },
    });
    project.write("plan.json", format!("{plan:#}\n"));
}

pub fn edit_plan(project: &Project, edit: impl FnOnce(&mut Value)) {
    let mut plan = serde_json::from_str(&project.read("plan.json")).unwrap();
    edit(&mut plan);
    project.write("plan.json", plan.to_string());
}

fn module(project: &Project, directory: &str) -> Value {
    let body = hcl::parse(&project.read(&format!("{directory}/main.tf"))).unwrap();
    let (mut resources, mut module) = (Vec::new(), json!({}));

    for block in body.blocks() {
        let labels: Vec<&str> = block.labels.iter().map(hcl::BlockLabel::as_str).collect();
        let mut arguments = expressions(&block.body);
        let mut entry = json!({});
        for name in ["count", "for_each"] {
            arguments.remove(name).into_iter().for_each(|it| entry[format!("{name}_expression")] = it);
        }

        match block.identifier() {
            "resource" => {
                [entry["mode"], entry["type"], entry["name"]] = ["managed", labels[0], labels[1]].map(Value::from);
                entry["expressions"] = arguments.into();
                resources.push(entry);
            }
            "module" => {
                entry["source"] = arguments.remove("source").unwrap()["constant_value"].take();
                let source = entry["source"].as_str().unwrap();
                let is_local = source.starts_with('.');
                entry["module"] =
                    if is_local { self::module(project, &format!("{directory}/{source}")) } else { json!({}) };
                entry["expressions"] = arguments.into();
                module["module_calls"][labels[0]] = entry;
            }
            "output" => module["outputs"][labels[0]] = json!({ "expression": arguments["value"] }),
            _ => {}
        }
    }
    module["resources"] = resources.into();
    module
}

fn expressions(body: &hcl::Body) -> Map<String, Value> {
    let mut all: Map<_, _> = body.attributes().map(|it| (it.key.to_string(), expression(&it.expr))).collect();
    for block in body.blocks().filter(|block| !matches!(block.identifier(), "lifecycle" | "dynamic")) {
        let list = all.entry(block.identifier()).or_insert(json!([]));
        list.as_array_mut().unwrap().push(expressions(&block.body).into());
    }
    all
}

fn expression(expr: &hcl::Expression) -> Value {
    if let Ok(constant) = expr.evaluate(&Context::new()) {
        return json!({ "constant_value": constant });
    }

    let reference = Regex::new(r#"\b(var|local|each|count|module|example_\w+)(\.\w+|\[\d+\]|\["\w+"\])+"#).unwrap();
    let text = expr.to_string();
    json!({ "references": reference.find_iter(&text).map(|it| it.as_str()).collect::<Value>() })
}

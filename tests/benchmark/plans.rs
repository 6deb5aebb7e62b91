//! A root module and its plan, in which a quarter of the resources were renamed and a tenth have drifted.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

const TYPE: &str = "aws_cloudwatch_log_group";
const PER_FILE: usize = 500;

pub fn write(directory: &Path, resources: usize) -> Result<()> {
    fs::create_dir_all(directory.join(".git"))?;
    for first in (0..resources).step_by(PER_FILE) {
        fs::write(
            directory.join(format!("groups-{first}.tf")),
            (first..first + PER_FILE).map(source).collect::<String>(),
        )?;
    }

    let (mut changes, mut drift, mut prior, mut planned) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for number in 0..resources {
        let (name, wanted) = (format!("group_{number}"), values(number, 14));
        let (old_name, found) = match number {
            _ if number % 4 == 0 => (format!("old_{number}"), wanted.clone()),
            _ if number % 10 == 1 => (name.clone(), values(number, 30)),
            _ => (name.clone(), wanted.clone()),
        };

        if old_name != name {
            changes.extend([
                change(&old_name, "delete", &found, &Value::Null),
                change(&name, "create", &Value::Null, &wanted),
            ]);
        } else if found != wanted {
            drift.push(change(&name, "update", &wanted, &found));
            changes.push(change(&name, "update", &found, &wanted));
        } else {
            changes.push(change(&name, "no-op", &found, &wanted));
        }
        prior.push(resource(&old_name, json!({ "values": found, "sensitive_values": { "tags": {}, "tags_all": {} } })));
        planned.push(resource(&name, json!({ "values": wanted, "sensitive_values": { "tags": {}, "tags_all": {} } })));
    }

    let plan = json!({
        "format_version": "1.2",
        "terraform_version": "1.11.5",
        "planned_values": { "root_module": { "resources": planned } },
        "resource_drift": drift,
        "resource_changes": changes,
        "prior_state": { "values": { "root_module": { "resources": prior } } },
        "configuration": { "root_module": { "resources": (0..resources).map(configuration).collect::<Value>() } },
    });
    fs::write(directory.join("plan.json"), plan.to_string())?;
    Ok(())
}

fn source(number: usize) -> String {
    format!(
        "resource \"{TYPE}\" \"group_{number}\" {{\n  name              = \"/app/{number}\"\n  retention_in_days = 14\n  \
         tags              = {{ Team = var.team }}\n}}\n\n"
    )
}

fn configuration(number: usize) -> Value {
    let expressions = json!({
        "name": { "constant_value": format!("/app/{number}") },
        "retention_in_days": { "constant_value": 14 },
        "tags": { "references": ["var.team"] },
    });
    resource(&format!("group_{number}"), json!({ "expressions": expressions }))
}

fn values(number: usize, days: u32) -> Value {
    let (name, tags) = (format!("/app/{number}"), json!({ "Team": "payments" }));
    json!({
        "arn": format!("arn:aws:logs:eu-west-1:123456789012:log-group:{name}"),
        "deletion_protection_enabled": false,
        "id": name,
        "kms_key_id": "",
        "log_group_class": "STANDARD",
        "name": name,
        "name_prefix": "",
        "region": "eu-west-1",
        "retention_in_days": days,
        "skip_destroy": false,
        "tags": tags,
        "tags_all": tags,
    })
}

fn change(name: &str, action: &str, before: &Value, after: &Value) -> Value {
    let unknown =
        if action == "create" { json!({ "arn": true, "id": true, "log_group_class": true }) } else { json!({}) };
    let marks = json!({ "tags": {}, "tags_all": {} });
    let change = json!({
        "actions": [action],
        "before": before,
        "after": after,
        "after_unknown": unknown,
        "before_sensitive": marks,
        "after_sensitive": marks,
    });
    resource(name, json!({ "change": change }))
}

fn resource(name: &str, mut fields: Value) -> Value {
    let address = format!("{TYPE}.{name}");
    for (field, text) in [
        ("address", &*address),
        ("mode", "managed"),
        ("type", TYPE),
        ("name", name),
        ("provider_name", "hashicorp/aws"),
    ] {
        fields[field] = text.into();
    }
    fields
}

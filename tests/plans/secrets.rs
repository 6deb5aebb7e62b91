use serde_json::json;

use crate::common::Project;
use crate::made_up::{drift, edit_plan, planned, update};
use crate::{outline, widget};

const SOURCE: &str = r#"resource "example_widget" "a" {
  size     = 1
  note     = "n"
  password = "CANARY-written"
  url      = "db://CANARY-written@host"
  tags     = { Copy = "plain", Key = "CANARY-written" }
}
"#;

/// Only `password` is marked.
fn project() -> Project {
    let values = |password: &str, copy: &str, size| {
        let tags = json!({ "Copy": copy, "Key": "CANARY-written" });
        json!({ "password": password, "url": format!("db://{password}@host"), "tags": tags, "size": size, "note": "n" })
    };
    let (found, wanted) = (values("CANARY-found", "CANARY-found", 2), values("CANARY-written", "plain", 1));

    let project = planned(SOURCE, [drift("example_widget.a", found, wanted)]);
    edit_plan(&project, |plan| plan["resource_changes"][0]["change"]["after_sensitive"] = json!({ "password": true }));
    project
}

#[test]
fn no_command_or_format_shows_a_secret_or_a_copy_of_one() {
    let formats = ["text", "json", "sarif", "github"].map(|format| format!("check --format {format}"));
    for command in formats.iter().map(String::as_str).chain(["diff", "fix", "fix --interactive"]) {
        for flags in ["", "--drift adopt", "--drift ignore", "--after-apply"] {
            let project = project();
            let output = project.pipe(&format!("{command} -v --unsafe --plan plan.json {flags}"), "y\n".repeat(9));

            assert!(
                output.stderr.contains("Read 1 file") && output.code == i32::from(command.starts_with("check")),
                "{command} {flags}: {output:?}"
            );
            assert!(!format!("{output:?}").contains("CANARY"), "{command} {flags}: {output:?}");
            assert!(!project.read("main.tf").contains("CANARY-found"));
        }
    }
}

#[test]
fn a_patch_leaves_a_secret_line_out_of_its_context() {
    let patch = project().run("diff --unsafe --plan plan.json --drift adopt").expect(0).stdout;
    assert!(patch.ends_with("@@ -1,3 +1,3 @@\n resource \"example_widget\" \"a\" {\n-  size     = 1\n+  size     = 2\n   note     = \"n\"\n"), "{patch}");
}

#[test]
fn a_secret_can_be_ignored_without_being_read() {
    let project = project();
    project.run("fix --unsafe --plan plan.json --drift ignore").expect(0);
    assert!(
        project.read("main.tf").contains("ignore_changes = [size, password, url, tags[\"Copy\"]]"),
        "{}",
        project.read("main.tf")
    );
}

#[test]
fn a_sensitive_variable_is_found_by_its_value() {
    let source = format!("variable \"key\" {{ sensitive = true }}\n{}", widget("a", "url = \"https://host/\""));
    let change =
        update("example_widget.a", json!({ "url": "https://host/?CANARY" }), json!({ "url": "https://host/" }));
    let project = planned(&source, [change]);
    edit_plan(&project, |plan| {
        plan["variables"] = json!({ "key": { "value": "CANARY" } });
        plan["configuration"]["root_module"]["variables"] = json!({ "key": { "sensitive": true } });
    });

    assert_eq!(outline(&project, "--plan plan.json --after-apply"), ["plan-endless-diff main.tf:3 unsafe"]);
    assert!(!project.run("check --plan plan.json --after-apply").stdout.contains("CANARY"));
}

#[test]
fn what_a_secret_was_rotated_from_or_to_is_a_secret() {
    let source =
        format!("variable \"key\" {{ sensitive = true }}\n{}", widget("a", "url = local.url\nlist = local.list"));
    let values = |key: &str| json!({ "url": format!("db://{key}@host"), "list": [key, "a"] });
    let project = planned(&source, [drift("example_widget.a", values("CANARY-found"), values("CANARY-given"))]);
    edit_plan(&project, |plan| {
        plan["variables"] = json!({ "key": { "value": "CANARY-given" } });
        plan["configuration"]["root_module"]["variables"] = json!({ "key": { "sensitive": true } });
    });

    let report = project.run("check --plan plan.json").expect(1).stdout;
    assert!(report.matches("plan-drift").count() >= 2 && !report.contains("CANARY"), "{report}");
}

//! What users stored for the first release still means the same.
//!
//! These inputs, and those in `version_1/`, are frozen: when a test fails, mend tfmend. Nothing here
//! depends on tfmend's own wording, or on how safe a built-in fix is.

use serde_json::{Value, json};

use crate::common::Project;

const RESOURCE: &str = "resource \"x_y\" \"main\" {}\n";

fn project(rules: &str, module: &str) -> Project {
    Project::new([(".tfmend.hcl", "rule_dirs = [\"rules\"]\n"), ("rules/team.hcl", rules), ("main.tf", module)])
}

/// One text field of each finding, sorted.
fn each<'a>(findings: &'a [Value], field: &str) -> Vec<&'a str> {
    let mut texts: Vec<&str> = findings.iter().map(|finding| finding[field].as_str().unwrap()).collect();
    texts.sort_unstable();
    texts
}

#[test]
fn every_setting_takes_effect() {
    let project = Project::new(["main.tf", "vendor/main.tf", "app/a.generated.tf"].map(|path| (path, RESOURCE)));
    project.write(".tfmend.hcl", include_str!("version_1/settings.hcl"));
    project.write("policy/team.hcl", include_str!("version_1/settings.rules.hcl"));

    let findings = project.findings("");
    let expected = ["team-default-accepted", "team-default-plain", "team-old-provider", "team-opt-in"];
    assert_eq!(each(&findings, "rule"), expected);

    project.run("fix").expect(0);
    assert!(project.read("main.tf").contains("ignore_changes = [tags]"));
}

#[test]
fn every_condition_tells_yes_from_no() {
    let rules = include_str!("version_1/conditions.rules.hcl");
    let findings = project(rules, include_str!("version_1/conditions.tf.txt")).findings("--select team-*");

    let mut cases: Vec<&str> = rules.split("message = \"").skip(1).flat_map(|rest| rest.split('"').next()).collect();
    cases.sort_unstable();
    assert_eq!(each(&findings, "message"), cases);
    assert_eq!(each(&findings, "address"), ["x_y.yes"; 29]);
}

#[test]
fn every_join_finds_its_block() {
    let project = project(include_str!("version_1/joins.rules.hcl"), include_str!("version_1/joins.tf.txt"));
    let findings = project.findings("");

    let expected = [
        "absent x_y.yes",
        "alongside \"a\"",
        "attribute x_user.app",
        "from x_key.large data.x_vault.main",
        "module",
        "output",
        "provider",
        "via x_user.app",
        "when x_key.large",
    ];
    assert_eq!(each(&findings, "message"), expected);
    assert_eq!(each(&findings, "address"), ["x_y.yes"; 9]);
}

/// Users store what their rules write too, as the fixtures of `tfmend test`.
#[test]
fn every_action_writes_what_its_fixture_holds() {
    let (before, after) = (include_str!("version_1/actions.tf.txt"), include_str!("version_1/actions.tf.fixed"));
    let project = project(include_str!("version_1/actions.rules.hcl"), before);
    project.run("fix --unsafe").expect(0);
    assert_eq!(project.read("main.tf"), after);

    project.write("rules/team-actions/example/main.tf", before);
    project.write("rules/team-actions/example/main.tf.fixed", after);
    project.write("rules/team-actions/quiet/main.tf", after);
    project.run("test rules").expect(0);
}

fn arguments_project() -> Project {
    project(include_str!("version_1/arguments.rules.hcl"), include_str!("version_1/arguments.tf.txt"))
}

#[test]
fn a_rules_arguments_shape_its_findings_and_its_page() {
    let project = arguments_project();
    let findings = project.findings("--provider-version z=1.5.0");

    let outline =
        |it: &Value| json!([it["line"], it["message"], it["advice"], it["fix"]["safety"], it["fix"]["effect"]]);
    let expected = [
        json!([5, "x_y.main has 5 GB", null, "safe", "update"]),
        json!([9, "x_y.main has 6 GB", null, "unsafe", "update"]),
        json!([19, "A block matches", null, "unsafe", "replace"]),
        json!([20, "A block matches", null, "unsafe", "none"]),
        json!([23, "A block matches", "Look at data.x_image.main", null, null]),
        json!([25, "A block matches", "Look at module.network", null, null]),
        json!([33, "A block matches", "Look at provider.z", null, null]),
    ];
    assert_eq!(findings.iter().map(outline).collect::<Vec<_>>(), expected);
    assert_eq!(findings[1]["fix"]["risks"], json!(["only an SSD grows in place"]));
    assert_eq!(each(&project.findings("--select team_opt_in"), "address"), ["x_other.main"]);

    let page = project.run("explain team-arguments").expect(0).stdout;
    for text in ["A disk is too small", "Small disks fill up.", "https://example.com/disks"] {
        assert!(page.contains(text), "{page}");
    }
}

#[test]
fn a_rules_version_ranges_hold_back_its_findings_and_fixes() {
    let project = arguments_project();
    let have_fixes = |version: &str| -> Vec<bool> {
        let findings = project.findings(&format!("--select team-arguments --provider-version z={version}"));
        findings.iter().map(|finding| finding["fix"].is_object()).collect()
    };

    assert_eq!(have_fixes("1.5.0"), [true, true]);
    assert_eq!(have_fixes("1.1.0"), [false, false]);
    assert!(have_fixes("2.0.0").is_empty());

    project.write("versions.tf", "terraform {\n  required_version = \"< 1.3.0\"\n}\n");
    assert_eq!(have_fixes("1.5.0"), [false, false]);
}

#[test]
fn every_form_of_ignore_comment_silences_what_it_did() {
    let rule = |id| format!("rule \"{id}\" {{\n  summary = \"s\"\n  resource = \"x_y\"\n  at = \"tags.a\"\n}}\n");
    let rules = rule("team-a") + &rule("team-b");
    let module = "FILE\nABOVE_BLOCK\nresource \"x_y\" \"main\" { HEADER\n  name = 1 NEIGHBOUR\n  ABOVE_ARGUMENT\n  \
                  tags = {\n    ABOVE\n    a = 1 BESIDE\n  }\n}\nEND\n";
    let places = ["FILE", "ABOVE_BLOCK", "HEADER", "NEIGHBOUR", "ABOVE_ARGUMENT", "ABOVE", "BESIDE", "END"];
    let (both, only_b, none): (&[&str], &[&str], &[&str]) = (&["team-a", "team-b"], &["team-b"], &[]);

    for (place, comment, left) in [
        ("BESIDE", "# tfmend:ignore team-a", only_b),
        ("ABOVE", "# tfmend:ignore team-a", only_b),
        ("ABOVE", "# tfmend:ignore team-a\n    # another comment", only_b),
        ("ABOVE_ARGUMENT", "# tfmend:ignore team-a", only_b),
        ("HEADER", "# tfmend:ignore team-a", only_b),
        ("ABOVE_BLOCK", "# tfmend:ignore team-a", only_b),
        ("NEIGHBOUR", "# tfmend:ignore team-a", both),
        ("BESIDE", "#tfmend:ignore team-a", only_b),
        ("BESIDE", "// tfmend:ignore team-a", only_b),
        ("BESIDE", "/* tfmend:ignore team-a */", only_b),
        ("BESIDE", "# tflint-ignore: x # tfmend:ignore team-a", only_b),
        ("BESIDE", "# tfmend:ignore team-a team-b is only a reason", only_b),
        ("BESIDE", "# tfmend:ignore team-a,team-b", none),
        ("BESIDE", "# tfmend:ignore team-a, team-b -- on purpose", none),
        ("BESIDE", "# tfmend:ignore team-*", none),
        ("BESIDE", "# tfmend:ignore all", none),
        ("BESIDE", "# see tfmend:ignore team-a", both),
        ("FILE", "# tfmend:ignore-file", none),
        ("END", "# tfmend:ignore-file team-a", only_b),
        ("END", "// tfmend:ignore-file team-a,team-b", none),
        ("END", "/* tfmend:ignore-file team-a team-b generated code */", none),
        ("END", "# tfmend:ignore-file team-*", none),
    ] {
        let fill = |text: String, name: &&str| text.replace(name, if *name == place { comment } else { "" });
        let project = project(&rules, &places.iter().fold(module.to_owned(), fill));
        assert_eq!(each(&project.findings(""), "rule"), left, "{place}: {comment}");
    }
}

/// Every field of `model` is there with its type. An array's items all follow the model's one item.
#[track_caller]
fn assert_shaped(actual: &Value, model: &Value, path: &str) {
    match (actual, model) {
        (Value::Object(actual), Value::Object(model)) => {
            for (name, model) in model {
                let field = actual.get(name).unwrap_or_else(|| panic!("{path}.{name} is gone"));
                assert_shaped(field, model, &format!("{path}.{name}"));
            }
        }
        (Value::Array(items), Value::Array(model)) => {
            assert!(!items.is_empty(), "{path} is empty, so its items go unchecked");
            items.iter().for_each(|item| assert_shaped(item, &model[0], &format!("{path}[]")));
        }
        (Value::Number(number), Value::Number(_)) => assert!(number.is_u64(), "{path} is {number}"),
        (Value::String(_), Value::String(_)) | (Value::Bool(_), Value::Bool(_)) | (Value::Null, Value::Null) => {}
        _ => panic!("{path} is {actual}, unlike {model}"),
    }
}

#[test]
fn json_keeps_every_field_and_its_type() {
    let project = arguments_project();
    project
        .write("versions.tf", "terraform {\n  required_providers {\n    z = { version = \">= 1.0, < 2.0\" }\n  }\n}\n");
    project.write("broken/main.tf", "resource \"x_y\" {");
    let report = project.run("check --format json . broken/main.tf missing.tf").expect(2).json();
    assert_eq!(report["version"], 1);

    let finding = json!({
        "rule": "", "path": "", "line": 1, "column": 1, "end_line": 1, "end_column": 1, "address": "", "message": "",
    });
    assert_shaped(&report, &json!({ "findings": [finding], "errors": [{ "path": "", "message": "" }] }), "report");

    let edit = json!({
        "path": "", "start": 1, "end": 1, "line": 1, "column": 1, "end_line": 1, "end_column": 1, "text": "",
    });
    let fix = json!({ "title": "", "safety": "", "accepted": false, "risks": [""], "effect": "", "edits": [edit] });
    assert_shaped(&report["findings"][1], &json!({ "notes": [""], "advice": null, "fix": fix }), "fixable");
    assert_shaped(&report["findings"][4], &json!({ "advice": "", "fix": null }), "unfixable");

    let error = |path| report["errors"].as_array().unwrap().iter().find(|error| error["path"] == path).unwrap();
    assert_shaped(error("broken/main.tf"), &json!({ "line": 1, "column": 1 }), "syntax error");
    assert_shaped(error("missing.tf"), &json!({ "line": null, "column": null }), "missing file");
}

/// Settings, comments and scripts name rules by id, and an unknown id in the settings stops the run.
#[test]
fn every_built_in_id_still_names_a_rule() {
    let ids: Vec<&str> = include_str!("version_1/rule-ids.txt").lines().collect();
    assert_eq!(ids.len(), 60);

    let project = Project::new([("main.tf", RESOURCE)]);
    project.write(".tfmend.hcl", format!("select = {ids:?}\n"));
    project.run("check").expect(0);
}

use serde_json::json;

use crate::common::Project;
use crate::made_up::{create, delete, drift, edit_plan, planned, write_plan};
use crate::{ADOPT, outline, widget};

const FIXABLE: &str = "resource \"aws_instance\" \"a\" {\n  security_groups = [\"sg-0123abcd\"]\n}\n";

fn drifted() -> Project {
    let source = format!("locals {{\n  size = 1\n}}\n{}", widget("a", "name = \"a\"\nsize = local.size"));
    planned(&source, [drift("example_widget.a", json!({ "size": 2 }), json!({ "size": 1 }))])
}

#[test]
fn each_wrong_kind_of_file_says_what_to_run() {
    let project = drifted();
    for (input, expected) in [
        ("PK\x03\x04", "binary plan; run `terraform show -json`"),
        (r#"{"version": 4, "lineage": "a", "resources": []}"#, "state file, not a plan; run `terraform plan -out"),
        (r#"{"format_version": "1.0", "values": {}}"#, "this is a state, which `show -json` prints"),
        ("{\"@level\": \"info\"}\n{\"@level\": \"info\"}\n", "event stream of `plan -json`, which has no values; run"),
        (r#"{"format_version": "1.2", "errored": true, "planned_values": {}}"#, "the plan errored"),
        (r#"{"format_version": "2.0", "planned_values": {}}"#, "format version 2, and tfmend reads 1; upgrade"),
        ("Terraform will perform", "this is not JSON; run"),
        ("", "the plan is empty; run"),
        (r#"{"format_version": "1.2", "variables": {"a": "hunter2"#, "is cut off at line 1"),
        (r#"{"format_version": "1.2", "errored": "hunter2"}"#, "is not that of a plan"),
    ] {
        let output = project.pipe("fix --plan -", input).expect(2);
        assert!(output.stderr.contains(expected) && !output.stderr.contains("hunter2"), "{input}: {output:?}");
    }
}

#[test]
fn a_plan_past_the_limit_is_refused_unread() {
    let project = drifted();
    std::fs::File::create(project.path("plan.json")).unwrap().set_len((512 << 20) + 1).unwrap();
    assert!(project.run("check --plan plan.json").expect(2).stderr.contains("limit of 512 MiB"));
}

#[test]
fn a_plan_gives_the_same_from_stdin_and_however_it_was_saved() {
    let project = drifted();
    let (plan, expected) = (project.read("plan.json"), project.run("check --plan plan.json").expect(1));
    assert_eq!(project.pipe("check --plan -", format!("\u{feff}{}", plan.trim().replace('\n', "\r\n"))), expected);
}

#[test]
fn any_edit_since_the_plan_refuses_it_and_nothing_is_written() {
    for (old, new, expected) in [
        ("name = \"a\"", "name = \"b\"", "`name` of `example_widget.a` is not what the plan was made with"),
        ("name = \"a\"", "name = local.size", "`name` of `example_widget.a` is not what"),
        ("name = \"a\"", "", "the plan has `name` of `example_widget.a`, and the source does not"),
        ("name = \"a\"", "name = \"a\"\nkind = 1", "`kind` of `example_widget.a` is not in the plan"),
        ("name = \"a\"", "name = \"a\"\nfor_each = toset([\"x\"])", "`for_each` of `example_widget.a`"),
        ("\"a\" {", "\"b\" {", "`example_widget.b` is not in the plan"),
        ("size = 1", "size = 3", "`size` of `example_widget.a` is not what"),
        ("size = 1", "size = ", "cannot be checked against the source"),
    ] {
        let project = drifted();
        project.write("main.tf", project.read("main.tf").replace(old, new));
        project.write("other/main.tf", FIXABLE);

        let before = project.files();
        let output = project.run(&format!("fix {ADOPT}")).expect(2);
        assert!(output.stderr.contains(expected), "{new}: {output:?}");
        assert_eq!(project.files(), before);
    }
}

#[test]
fn layout_comments_and_lifecycle_are_no_edits() {
    let project = drifted();
    let new = "# why\r\n\tname = (\"a\")\n  lifecycle { prevent_destroy = true }";
    project.write("main.tf", project.read("main.tf").replace("name = \"a\"", new));
    assert_eq!(outline(&project, ADOPT), ["plan-drift main.tf:8 unsafe"]);
}

#[test]
fn a_local_that_was_edited_under_a_move_refuses_the_plan() {
    let source = format!("locals {{\n  name = \"orders\"\n}}\n{}", widget("new", "name = local.name"));
    let values = json!({ "name": "orders" });
    let project =
        planned(&source, [create("example_widget.new", values.clone()), delete("example_widget.old", values)]);
    project.run("check --plan plan.json").expect(1);

    project.write("main.tf", source.replace("orders", "billing"));
    project.run("check --plan plan.json").expect(2);
}

#[test]
fn the_first_path_is_the_root() {
    let project = Project::new([("prod/main.tf", widget("a", "")), ("dev/main.tf", widget("b", ""))]);
    write_plan(&project, "prod", []);

    project.run("check --plan plan.json prod dev").expect(0);
    assert!(project.run("check --plan plan.json dev").expect(2).stderr.contains("check that PATH is its root module"));
    assert!(project.run("check --plan plan.json prod/main.tf").expect(2).stderr.contains("each PATH is a directory"));
}

#[test]
fn a_plan_that_can_show_nothing_is_no_all_clear() {
    let project = drifted();
    assert!(project.run("check --plan plan.json --select aws-*").expect(0).stderr.contains("--extend-select 'plan-*'"));

    edit_plan(&project, |plan| _ = plan.as_object_mut().unwrap().remove("resource_changes"));
    assert!(project.run("check --plan plan.json").expect(0).stderr.contains("without `-refresh-only`"));
}

//! A module in the editor, and its callers on disk or in other buffers.

use serde_json::json;

use crate::common::Project;
use crate::editor::{Editor, each, range};
use crate::project;

const CHILD: &str = "variable \"size\" {}\nresource \"team_thing\" \"one\" {\n  size = var.size\n}\n";
const ROOT: &str = "module \"m\" {\n  source = \"../m\"\n  size   = /* 🌍 */ \"huge\"\n}\n";

#[test]
fn the_callers_line_is_related_and_follows_its_buffer() {
    let project = project(&[("m/main.tf", CHILD), ("root/main.tf", ROOT)]);
    let mut editor = Editor::start(&project);

    let related = &editor.open("m/main.tf", CHILD)[0]["relatedInformation"][0];
    assert_eq!(related["location"], json!({ "uri": editor.uri("root/main.tf"), "range": range((2, 20), (2, 26)) }));

    editor.open("root/main.tf", &ROOT.replace("huge", "small"));
    assert_eq!(editor.diagnostics("m/main.tf").len(), 0);
}

#[test]
fn an_unsaved_variable_file_counts() {
    let project = project(&[("main.tf", CHILD)]);
    let mut editor = Editor::start(&project);
    assert_eq!(editor.open("main.tf", CHILD).len(), 0);

    editor.open_unchecked("terraform.tfvars", "size = \"huge\"\n");
    assert_eq!(each(&editor.diagnostics("main.tf"), "code"), ["team-size"]);
}

#[test]
fn fix_all_writes_for_the_callers_version() {
    let container = "resource \"docker_container\" \"a\" {\n  image = \"nginx\"\n}\n";
    let lock = "provider \"registry.opentofu.org/kreuzwerker/docker\" {\n  version = \"2.20.0\"\n}\n";
    let project = Project::new([("m/main.tf", container), ("root/main.tf", ROOT), ("root/.terraform.lock.hcl", lock)]);
    let mut editor = Editor::start(&project);
    editor.open("m/main.tf", container);

    let actions = editor.actions("m/main.tf", "source.fixAll");
    assert!(editor.apply(&actions, "m/main.tf", container).contains("docker_image.a.latest"));
}

#[test]
fn a_call_counts_as_it_is_typed() {
    let project = project(&[("m/main.tf", CHILD), ("root/main.tf", "")]);
    let mut editor = Editor::start(&project);
    editor.open("root/main.tf", "");
    assert_eq!(editor.open("m/main.tf", CHILD).len(), 0);

    editor.change("root/main.tf", ROOT);
    assert_eq!(each(&editor.diagnostics("m/main.tf"), "code"), ["team-size"]);
}

#[test]
fn a_caller_that_appears_on_disk_counts_for_edits_at_once_and_for_diagnostics_after_a_save() {
    let container = "resource \"docker_container\" \"a\" {\n  image = \"nginx\"\n}\n";
    let lock = "provider \"registry.opentofu.org/kreuzwerker/docker\" {\n  version = \"2.20.0\"\n}\n";
    let project = project(&[("m/main.tf", CHILD)]);
    let mut editor = Editor::start(&project);
    let text = format!("{CHILD}{container}");
    editor.open("m/main.tf", &text);

    project.write("root/main.tf", ROOT);
    project.write("root/.terraform.lock.hcl", lock);
    assert!(!each(&editor.change("m/main.tf", &text), "code").contains(&"team-size"));

    let actions = editor.actions("m/main.tf", "source.fixAll");
    assert!(editor.apply(&actions, "m/main.tf", &text).contains("docker_image.a.latest"));

    editor.notify("textDocument/didSave", json!({}));
    assert!(each(&editor.diagnostics("m/main.tf"), "code").contains(&"team-size"));
}

#[test]
fn json_gets_diagnostics_and_no_actions() {
    let json = r#"{"resource": {"team_thing": {"one": {"a": 1}}}}"#;
    let project = project(&[]);
    let mut editor = Editor::start(&project);

    assert_eq!(editor.open("main.tf.json", json)[0]["range"], range((0, 37), (0, 43)));
    assert_eq!(editor.actions("main.tf.json", "").len(), 0);
}

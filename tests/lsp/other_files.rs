//! A fix that edits two files of a module.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::common::Project;
use crate::editor::{Editor, each};

const SETTINGS: &str = "select = [\"google-function-source-redeploy\"]\nsafe = [\"all\"]\n";

const OBJECT: &str = r#"resource "google_storage_bucket_object" "code" {
  name   = "code.zip"
  bucket = "code"
  source = var.archive
}
"#;

const FUNCTION: &str = r#"resource "google_cloudfunctions_function" "api" {
  source_archive_bucket = "code"
  source_archive_object = "code.zip"
}
"#;

fn fixed(function: &str) -> String {
    function.replace("\"code.zip\"", "google_storage_bucket_object.code.name")
}

/// What is offered in `main.tf`, less the ignore comment.
fn fixes(editor: &mut Editor, main: &str) -> Vec<Value> {
    assert_eq!(each(&editor.open(main, OBJECT), "code"), ["google-function-source-redeploy"]);
    editor.actions(main, "").into_iter().filter(|it| !it["title"].as_str().unwrap().starts_with("Ignore")).collect()
}

#[test]
fn a_quick_fix_edits_a_closed_sibling_and_fix_all_does_not() {
    let project = Project::new([(".tfmend.hcl", SETTINGS), ("real/é f.tf", &format!("\u{feff}{FUNCTION}"))]);
    symlink("real", project.path("link")).unwrap();
    let mut editor = Editor::start(&project);
    let fixes = fixes(&mut editor, "link/main.tf");

    assert_eq!(each(&fixes, "kind"), ["quickfix"]);
    assert!(each(&fixes, "title")[0].ends_with(", edits é f.tf"));
    assert!(editor.apply(&fixes, "link/main.tf", OBJECT).contains("filemd5"));
    assert_eq!(editor.apply(&fixes, "link/%C3%A9%20f.tf", FUNCTION), fixed(FUNCTION));
}

#[test]
fn an_open_sibling_is_edited_as_it_is_in_the_editor() {
    let project = Project::new([(".tfmend.hcl", SETTINGS), ("function.tf", FUNCTION)]);
    let unsaved = format!("# unsaved\n{FUNCTION}");
    let mut editor = Editor::start(&project);
    editor.open("function.tf", &unsaved);
    let offered = fixes(&mut editor, "main.tf");
    assert_eq!(editor.apply(&offered, "function.tf", &unsaved), fixed(&unsaved));

    let capabilities = json!({ "workspace": { "workspaceEdit": { "documentChanges": true } } });
    let mut editor = Editor::start_with(&project, "", capabilities);
    editor.open("function.tf", &unsaved);
    let changes = &fixes(&mut editor, "main.tf")[0]["edit"]["documentChanges"];
    assert_eq!(changes[1]["textDocument"], json!({ "uri": editor.uri("function.tf"), "version": 2 }));
}

#[test]
fn a_sibling_that_is_excluded_or_shared_with_other_modules_is_not_edited() {
    let excluded = Project::new([(".tfmend.hcl", &*format!("{SETTINGS}exclude = [\"f.tf\"]\n")), ("f.tf", FUNCTION)]);
    let shared = Project::new([(".tfmend.hcl", SETTINGS), ("shared/f.tf", FUNCTION)]);
    symlink("shared/f.tf", shared.path("f.tf")).unwrap();
    for project in [excluded, shared] {
        assert_eq!(fixes(&mut Editor::start(&project), "main.tf").len(), 0);
    }
}

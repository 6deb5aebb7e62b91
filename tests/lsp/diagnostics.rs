//! What is published, and when.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::editor::{Editor, each, range};
use crate::{BOTH, HUGE, SAFE, SETTINGS, SMALL, USES_LOCAL, project};

#[test]
fn a_finding_explains_itself_and_follows_the_unsaved_text() {
    let project = project(&[("main.tf", "")]);
    let mut editor = Editor::start(&project);
    let found = editor.open("main.tf", BOTH);
    let messages = each(&found, "message");

    assert_eq!(each(&found, "code"), ["team-safe", "team-unsafe"]);
    assert_eq!(found[0]["range"]["start"], json!({ "line": 1, "character": 2 }));
    assert!(messages[0].ends_with("The provider renamed it.\nMore: `tfmend explain team-safe`"), "{}", messages[0]);
    assert!(messages[1].contains("effect: replace") && messages[1].contains("it may hurt"), "{}", messages[1]);
    assert_eq!(editor.change("main.tf", "").len(), 0);
    assert_eq!(project.read("main.tf"), "");
}

#[test]
fn hovering_over_a_finding_shows_its_rule() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    editor.open("main.tf", SAFE);
    let mut hover = |line: u32| {
        let place =
            json!({ "textDocument": { "uri": editor.uri("main.tf") }, "position": { "line": line, "character": 2 } });
        editor.request("textDocument/hover", place)["result"].clone()
    };
    assert!(hover(1)["contents"]["value"].as_str().unwrap().contains("More follows."));
    assert!(hover(0).is_null() && hover(99).is_null());
}

#[test]
fn columns_are_in_the_negotiated_encoding() {
    let project = project(&[]);
    let text = "resource \"team_thing\" \"one\" {\r\n  /* é🦀 */ a = \"🦀\"\r\n}\r\n";
    for (encoding, column) in [("utf-8", 15), ("utf-16", 12), ("utf-32", 11)] {
        let capabilities = json!({ "general": { "positionEncodings": ["utf-7", encoding] } });
        let mut editor = Editor::start_with(&project, "", capabilities);
        assert_eq!(editor.capabilities["positionEncoding"], encoding);
        assert_eq!(editor.open("main.tf", text)[0]["range"]["start"], json!({ "line": 1, "character": column }));
        let fix_all = editor.actions("main.tf", "source.fixAll");
        assert_eq!(editor.apply(&fix_all, "main.tf", text), text.replace(" a =", " z ="));

        let broken = "\u{feff}/* é🦀 */ a = \"\r\n";
        let error = &editor.change("main.tf", broken)[0];
        assert_eq!(error["severity"], 1);
        assert_eq!(editor.offset(broken, &error["range"]["start"]), broken.find('"').unwrap());
    }
}

#[test]
fn changes_to_ranges_are_followed() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    editor.open("main.tf", "resource \"team_thing\" \"one\" {\r\n  /* 🦀 */ a = 1\r\n}\r\n");
    let changes = json!([
        { "range": range((1, 11), (1, 12)), "text": "b" },
        { "range": range((1, 99), (1, 99)), "text": "\r\n  x = 2" },
    ]);
    assert_eq!(each(&editor.change_by("main.tf", changes), "code"), ["team-unsafe", "team-then"]);
}

#[test]
fn a_change_refreshes_open_siblings_and_closing_goes_back_to_the_disk() {
    let project = project(&[("locals.tf", SMALL)]);
    let mut editor = Editor::start(&project);
    assert_eq!(editor.open("main.tf", USES_LOCAL).len(), 0);
    editor.open("locals.tf", HUGE);
    assert_eq!(each(&editor.diagnostics("main.tf"), "code"), ["team-size"]);
    editor.close("locals.tf");
    assert_eq!(editor.diagnostics("main.tf").len(), 0);
    editor.open("never-saved.tf", "");
    editor.diagnostics("main.tf");
    assert_eq!(editor.change("main.tf", SAFE).len(), 1);
    editor.close("main.tf");
    assert_eq!(editor.diagnostics("main.tf").len(), 0);
}

#[test]
fn buffers_are_found_through_symlinks_and_percent_encoding() {
    let project = project(&[("common/locals.tf", SMALL), ("é #1/main.tf", "")]);
    symlink("../common/locals.tf", project.path("é #1/locals.tf")).unwrap();
    symlink("é #1", project.path("a link")).unwrap();
    for main in ["%C3%A9%20%231/main.tf", "a%20link/main.tf"] {
        let mut editor = Editor::start(&project);
        assert_eq!(editor.open(main, USES_LOCAL).len(), 0);
        editor.open("common/locals.tf", HUGE);
        assert_eq!(each(&editor.diagnostics(main), "code"), ["team-size"]);
    }
}

#[test]
fn other_files_are_neither_checked_nor_taken_for_siblings() {
    let project = project(&[("locals.tf", HUGE)]);
    let mut editor = Editor::start(&project);
    let old_revision = editor.uri("locals.tf").replace("file:", "git:");
    for file in ["notes.hcl", "a.tfvars", "untitled:main.tf", "file://elsewhere/main.tf", &old_revision] {
        editor.open_unchecked(file, SAFE);
        assert_eq!(editor.actions(file, "").len(), 0);
    }
    assert_eq!(each(&editor.open("main.tf", USES_LOCAL), "code"), ["team-size"]);
}

#[test]
fn changed_settings_take_effect() {
    let project = project(&[]);
    let capabilities = json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
    let mut editor = Editor::start_with(&project, "", capabilities);
    let registration = editor.receive(|message| message["method"] == "client/registerCapability");
    assert!(registration.to_string().contains("**/.tfmend.hcl"));
    assert_eq!(editor.open("main.tf", BOTH).len(), 2);
    let mut after = |method: &str, settings: &str| {
        project.write(".tfmend.hcl", format!("{SETTINGS}{settings}\n"));
        editor.notify(method, json!({}));
        editor.diagnostics("main.tf")
    };

    assert_eq!(each(&after("workspace/didChangeWatchedFiles", "ignore = [\"team-safe\"]"), "code"), ["team-unsafe"]);
    assert_eq!(after("textDocument/didSave", "exclude = [\"main.tf\"]").len(), 0);
    let broken = after("workspace/didChangeConfiguration", "ignore = [\"team-save\"]");
    assert!(each(&broken, "message")[0].starts_with(".tfmend.hcl:2:11: no rule matches"), "{broken:?}");
}

#[test]
fn without_a_watcher_changed_settings_take_effect_at_the_next_keystroke() {
    let project = project(&[]);
    let mut editor = Editor::start_with(&project, "", json!({}));
    assert_eq!(editor.open("main.tf", BOTH).len(), 2);

    project.write(".tfmend.hcl", format!("{SETTINGS}ignore = [\"team-safe\"]\n"));
    assert_eq!(each(&editor.change("main.tf", BOTH), "code"), ["team-unsafe"]);
}

#[test]
fn flags_choose_the_rules() {
    let project = project(&[]);
    let found = |flags| Editor::start_with(&project, flags, json!({})).open("main.tf", BOTH);
    assert_eq!(each(&found("--ignore team-safe"), "code"), ["team-unsafe"]);
    assert!(each(&found("--select team-save"), "message")[0].starts_with("no rule matches `team-save`"));
}

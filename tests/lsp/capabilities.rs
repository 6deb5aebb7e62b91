//! Each editor gets actions and hovers in a form that it said it takes.

use serde_json::{Value, json};

use crate::editor::{Editor, each, range};
use crate::{BOTH, SAFE, SETTINGS, project};

fn resolving() -> Value {
    json!({ "textDocument": { "codeAction": {
        "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } },
        "dataSupport": true,
        "resolveSupport": { "properties": ["edit"] },
    } } })
}

#[test]
fn an_editor_that_resolves_gets_an_edit_only_when_it_asks() {
    let project = project(&[]);
    let mut editor = Editor::start_exactly(&project, "", resolving());
    editor.open("main.tf", BOTH);
    let offered = editor.actions("main.tf", "");
    assert!(offered.iter().all(|action| action["edit"].is_null() && action["isPreferred"].is_null()));

    let mut plain = Editor::start(&project);
    plain.open("main.tf", BOTH);
    let whole = plain.actions("main.tf", "");
    assert_eq!((each(&offered, "title"), whole.len()), (each(&whole, "title"), 5));
    for (lazy, whole) in offered.into_iter().zip(whole) {
        assert_eq!(editor.request("codeAction/resolve", lazy)["result"]["edit"], whole["edit"]);
    }

    let on_save = editor.actions("main.tf", "source.fixAll");
    assert_eq!(editor.apply(&on_save, "main.tf", BOTH), BOTH.replace("a =", "z ="));
}

#[test]
fn an_action_for_text_that_has_changed_does_not_resolve() {
    let project = project(&[]);
    let mut editor = Editor::start_exactly(&project, "", resolving());
    editor.open("main.tf", SAFE);
    let offered = editor.actions("main.tf", "");

    editor.change("main.tf", BOTH);
    assert_eq!(offered.len(), 3);
    for action in offered {
        assert_eq!(editor.request("codeAction/resolve", action)["error"]["code"], -32803);
    }
}

#[test]
fn a_move_of_the_cursor_is_no_request_to_fix_everything() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    editor.open("main.tf", SAFE);

    for (line, kinds) in [(0, vec![]), (1, vec!["quickfix"; 2])] {
        let context = json!({ "diagnostics": [], "triggerKind": 2 });
        let document = json!({ "uri": editor.uri("main.tf") });
        let params = json!({ "textDocument": document, "range": range((line, 0), (line, 0)), "context": context });
        assert_eq!(
            each(editor.request("textDocument/codeAction", params)["result"].as_array().unwrap(), "kind"),
            kinds
        );
    }
}

#[test]
fn an_editor_without_literals_gets_commands_if_it_can_take_their_edits() {
    let project = project(&[]);
    let mut editor = Editor::start_exactly(&project, "", json!({ "workspace": { "applyEdit": true } }));
    assert_eq!(editor.capabilities["codeActionProvider"], true);
    editor.open("main.tf", SAFE);

    let command = editor.actions("main.tf", "").remove(0);
    assert_eq!(editor.capabilities["executeCommandProvider"]["commands"], json!([command["command"]]));
    assert_eq!(editor.request("workspace/executeCommand", command).get("result"), Some(&Value::Null));
    let request = editor.receive(|message| message["method"] == "workspace/applyEdit");
    assert_eq!(editor.apply(&[request["params"].clone()], "main.tf", SAFE), SAFE.replace("a =", "x ="));

    let mut bare = Editor::start_exactly(&project, "", json!({}));
    bare.open("main.tf", SAFE);
    assert_eq!(bare.actions("main.tf", "").len(), 0);
    assert_eq!(each(&bare.actions("main.tf", "source.fixAll"), "kind"), ["source.fixAll.tfmend"]);
}

#[test]
fn a_hover_is_markdown_only_for_an_editor_that_shows_it() {
    let project = project(&[]);
    for (formats, kind) in [
        (json!(["plaintext", "markdown"]), "markdown"),
        (json!(["plaintext"]), "plaintext"),
        (Value::Null, "plaintext"),
    ] {
        let capabilities = json!({ "textDocument": { "hover": { "contentFormat": formats } } });
        let mut editor = Editor::start_exactly(&project, "", capabilities);
        editor.open("main.tf", SAFE);

        let place =
            json!({ "textDocument": { "uri": editor.uri("main.tf") }, "position": { "line": 1, "character": 2 } });
        assert_eq!(editor.request("textDocument/hover", place)["result"]["contents"]["kind"], kind);
    }
}

#[test]
fn a_finding_in_the_baseline_is_only_a_hint() {
    let project = project(&[("main.tf", SAFE)]);
    project.run("check --write-baseline known.jsonl").expect(0);
    project.write(".tfmend.hcl", format!("{SETTINGS}baseline = \"known.jsonl\"\n"));

    let found = Editor::start(&project).open("main.tf", BOTH);
    assert_eq!(found.iter().map(|it| &it["severity"]).collect::<Vec<_>>(), [4, 2]);
}

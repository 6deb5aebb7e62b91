//! The handshake, the end, and messages that make no sense.

use serde_json::{Value, json};

use crate::editor::{Editor, each};
use crate::{SAFE, project};

#[test]
fn it_offers_actions_and_leaves_formatting_alone() {
    let offer = Editor::start_with(&project(&[]), "--stdio", json!({})).capabilities.clone();
    assert_eq!(offer["codeActionProvider"]["codeActionKinds"], json!(["quickfix", "source.fixAll.tfmend"]));
    assert_eq!(offer["positionEncoding"], "utf-16");
    assert!(offer["documentFormattingProvider"].is_null());
}

#[test]
fn it_ends_well_only_after_a_shutdown() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    assert_eq!(editor.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
    assert_eq!(editor.request("textDocument/hover", json!({}))["error"]["code"], -32600);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.exit_code(), Some(0));
    assert_eq!(Editor::start(&project).exit_code(), Some(1));
}

#[test]
fn bad_requests_get_errors_and_the_session_goes_on() {
    let project = project(&[]);
    let mut editor = Editor::spawn(&project, "");
    assert_eq!(editor.request("textDocument/hover", json!({}))["error"]["code"], -32002);
    editor.request("initialize", json!({}));
    assert_eq!(editor.request("textDocument/rename", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.request("textDocument/codeAction", json!({}))["error"]["code"], -32602);
    assert_eq!(each(&editor.open("main.tf", SAFE), "code"), ["team-safe"]);
}

#[test]
fn after_an_unreadable_change_there_are_no_edits_until_the_next_one() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    editor.open("main.tf", SAFE);
    editor.send(r#"{"method": "textDocument/didChange", "params": {"contentChanges": [{"text": "\ud83e"}]}}"#);
    editor.receive(|message| message["method"] == "window/logMessage");
    assert_eq!(editor.actions("main.tf", "").len(), 0);
    editor.change("main.tf", SAFE);
    assert_eq!(editor.actions("main.tf", "").len(), 3);
}

#[test]
fn a_half_typed_buffer_always_gets_an_answer() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    let text = "\u{feff}resource \"team_thing\" \"é\" {\r\n  a = [<<X\r\n🦀${f(\"%{if a}\")}\r\nX\r\n  ] /* */\r\n}";
    editor.open("main.tf", "");
    let nested = |depth| format!("a = {}1{}\n", "[".repeat(depth), "]".repeat(depth));
    let typed = text.char_indices().map(|(end, _)| text[..end].to_owned());
    for buffer in typed.chain([nested(64), nested(100_000), "#".repeat((16 << 20) + 1)]) {
        let diagnostics = editor.change("main.tf", &buffer);
        assert!(!each(&diagnostics, "message").concat().contains("tfmend failed"), "{buffer:.200}");
        assert_eq!(editor.actions("main.tf", "").len(), 0, "{buffer:.200}");
    }
    assert_eq!(each(&editor.change("main.tf", SAFE), "code"), ["team-safe"]);
}

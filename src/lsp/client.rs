//! What the editor can do, and what the server offers it.

use line_index::WideEncoding;
use serde_json::{Value, json};

use super::actions::{APPLY_COMMAND, FIX_ALL, QUICK_FIX};

/// The unit of a column. `None` counts bytes.
pub(super) type Encoding = Option<WideEncoding>;

pub(super) const WATCH_REQUEST: i32 = 1;

const UTF_16: (&str, Encoding) = ("utf-16", Some(WideEncoding::Utf16));
const ENCODINGS: [(&str, Encoding); 3] = [("utf-8", None), UTF_16, ("utf-32", Some(WideEncoding::Utf32))];

/// How a code action brings its edit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ActionForm {
    /// The editor asks for it once the action is chosen.
    ToResolve,
    WithEdit,
    /// The editor knows only commands, and the server answers one by sending the edit.
    Command,
    Nothing,
}

pub(super) struct Client {
    encoding_name: &'static str,
    pub encoding: Encoding,
    pub takes_versioned_edits: bool,
    pub watches_files: bool,
    pub action_form: ActionForm,
    pub marks_preferred: bool,
    pub takes_markdown: bool,
}

impl Client {
    /// Reads only the fields that matter, so that an oddity elsewhere cannot fail the handshake.
    pub fn new(capabilities: &Value) -> Self {
        let offered = capabilities["general"]["positionEncodings"].as_array();
        let known = |name: &Value| ENCODINGS.into_iter().find(|(known, _)| name == known);
        let (encoding_name, encoding) = offered.into_iter().flatten().find_map(known).unwrap_or(UTF_16);

        let (workspace, document) = (&capabilities["workspace"], &capabilities["textDocument"]);
        let lists = |list: &Value, item: &str| list.as_array().is_some_and(|items| items.iter().any(|it| it == item));

        let actions = &document["codeAction"];
        let resolves = actions["dataSupport"] == true && lists(&actions["resolveSupport"]["properties"], "edit");
        let action_form = match actions["codeActionLiteralSupport"].is_object() {
            true if resolves => ActionForm::ToResolve,
            true => ActionForm::WithEdit,
            false if workspace["applyEdit"] == true => ActionForm::Command,
            false => ActionForm::Nothing,
        };

        Self {
            encoding_name,
            encoding,
            takes_versioned_edits: workspace["workspaceEdit"]["documentChanges"] == true,
            watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            action_form,
            marks_preferred: actions["isPreferredSupport"] == true,
            takes_markdown: lists(&document["hover"]["contentFormat"], "markdown"),
        }
    }

    /// Formatting is left to terraform-ls. Changes come as whole texts, so a buffer cannot drift.
    pub fn offer(&self) -> Value {
        let mut capabilities = json!({
            "positionEncoding": self.encoding_name,
            "textDocumentSync": { "openClose": true, "change": 1, "save": true },
            "hoverProvider": true,
        });

        capabilities["codeActionProvider"] = match self.action_form {
            ActionForm::Command | ActionForm::Nothing => json!(true),
            form => {
                json!({ "codeActionKinds": [QUICK_FIX, FIX_ALL], "resolveProvider": form == ActionForm::ToResolve })
            }
        };
        if self.action_form == ActionForm::Command {
            capabilities["executeCommandProvider"] = json!({ "commands": [APPLY_COMMAND] });
        }

        json!({ "serverInfo": { "name": "tfmend", "version": env!("CARGO_PKG_VERSION") }, "capabilities": capabilities })
    }
}

/// Asks to hear of changes to siblings, callers, variable files, settings, baselines, lock files and rules.
pub(super) fn watch_request() -> lsp_server::Request {
    let endings = ["tf", "tofu", "tf.json", "tofu.json", "tfvars", "tfvars.json", "hcl", "jsonl"]
        .map(|ending| format!("*.{ending}"));
    let patterns = endings.iter().map(String::as_str).chain([".tfmend.hcl", ".terraform.lock.hcl"]);
    let watchers: Vec<Value> = patterns.map(|pattern| json!({ "globPattern": format!("**/{pattern}") })).collect();
    let registration = json!({
        "id": "tfmend-files",
        "method": "workspace/didChangeWatchedFiles",
        "registerOptions": { "watchers": watchers },
    });
    lsp_server::Request::new(
        WATCH_REQUEST.into(),
        "client/registerCapability".into(),
        json!({ "registrations": [registration] }),
    )
}

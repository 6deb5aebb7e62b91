//! What the editor can do, and what the server offers it.

use line_index::WideEncoding;
use serde_json::{Value, json};

use super::actions::{FIX_ALL, QUICK_FIX};

/// The unit of a column. `None` counts bytes.
pub(super) type Encoding = Option<WideEncoding>;

const UTF_16: (&str, Encoding) = ("utf-16", Some(WideEncoding::Utf16));
const ENCODINGS: [(&str, Encoding); 3] = [("utf-8", None), UTF_16, ("utf-32", Some(WideEncoding::Utf32))];

pub(super) struct Client {
    encoding_name: &'static str,
    pub encoding: Encoding,
    pub takes_versioned_edits: bool,
    pub watches_files: bool,
}

impl Client {
    /// Reads only the fields that matter, so that an oddity elsewhere cannot fail the handshake.
    pub fn new(capabilities: &Value) -> Self {
        let offered = capabilities["general"]["positionEncodings"].as_array();
        let known = |name: &Value| ENCODINGS.into_iter().find(|(known, _)| name == known);
        let (encoding_name, encoding) = offered.into_iter().flatten().find_map(known).unwrap_or(UTF_16);
        let workspace = &capabilities["workspace"];
        Self {
            encoding_name,
            encoding,
            takes_versioned_edits: workspace["workspaceEdit"]["documentChanges"] == true,
            watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
        }
    }

    /// Formatting is left to terraform-ls. Changes come as whole texts, so a buffer cannot drift.
    pub fn offer(&self) -> Value {
        json!({
            "serverInfo": { "name": "tfmend", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": self.encoding_name,
                "textDocumentSync": { "openClose": true, "change": 1, "save": true },
                "codeActionProvider": { "codeActionKinds": [QUICK_FIX, FIX_ALL] },
                "hoverProvider": true,
            },
        })
    }
}

/// Asks to hear of changes to siblings, callers, variable files, settings, lock files and rules.
pub(super) fn watch_request() -> lsp_server::Request {
    let endings =
        ["tf", "tofu", "tf.json", "tofu.json", "tfvars", "tfvars.json", "hcl"].map(|ending| format!("*.{ending}"));
    let patterns = endings.iter().map(String::as_str).chain([".tfmend.hcl", ".terraform.lock.hcl"]);
    let watchers: Vec<Value> = patterns.map(|pattern| json!({ "globPattern": format!("**/{pattern}") })).collect();
    let registration = json!({
        "id": "tfmend-files",
        "method": "workspace/didChangeWatchedFiles",
        "registerOptions": { "watchers": watchers },
    });
    lsp_server::Request::new(1.into(), "client/registerCapability".into(), json!({ "registrations": [registration] }))
}

//! A small client that talks to the real `tfmend lsp`.

use std::io::{BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use lsp_server::Message;
use serde_json::{Value, json};

use crate::common::Project;

/// Only a hang takes this long.
const DEADLINE: Duration = Duration::from_secs(120);

pub struct Editor {
    server: Child,
    inbox: Receiver<Value>,
    /// Messages that came while another was awaited.
    unread: Vec<Value>,
    root: String,
    /// The source of request ids and document versions.
    counter: i32,
    pub capabilities: Value,
}

impl Editor {
    pub fn start(project: &Project) -> Self {
        Self::start_with(project, "", json!({}))
    }

    /// Also says that it takes code actions with their edits.
    pub fn start_with(project: &Project, flags: &str, mut capabilities: Value) -> Self {
        let literals = json!({ "codeActionKind": { "valueSet": ["quickfix", "source"] } });
        capabilities["textDocument"]["codeAction"] =
            json!({ "codeActionLiteralSupport": literals, "isPreferredSupport": true });
        Self::start_exactly(project, flags, capabilities)
    }

    pub fn start_exactly(project: &Project, flags: &str, capabilities: Value) -> Self {
        let mut editor = Self::spawn(project, flags);
        let reply = editor.request("initialize", json!({ "capabilities": capabilities }));
        editor.capabilities = reply["result"]["capabilities"].clone();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn spawn(project: &Project, flags: &str) -> Self {
        let mut command = project.tfmend();
        command.arg("lsp").args(flags.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let mut stdout = BufReader::new(server.stdout.take().unwrap());
        let (sender, inbox) = mpsc::channel();
        std::thread::spawn(move || {
            while let Ok(Some(message)) = Message::read(&mut stdout) {
                _ = sender.send(json!(message));
            }
        });
        let root = format!("file://{}", project.path("").display());
        Self { server, inbox, unread: Vec::new(), root, counter: 0, capabilities: Value::Null }
    }

    /// `file` is a whole URI, or one relative to the project.
    pub fn uri(&self, file: &str) -> String {
        if file.contains(':') { file.to_owned() } else { format!("{}{file}", self.root) }
    }

    pub fn send(&mut self, body: &str) {
        let message = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.server.stdin.as_mut().unwrap().write_all(message.as_bytes()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.counter += 1;
        let id = self.counter;
        self.send(&json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }).to_string());
        self.receive(|message| message["id"] == id && message["method"].is_null())
    }

    #[track_caller]
    pub fn receive(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.unread.iter().position(&is_wanted) {
                return self.unread.remove(index);
            }
            let next = self.inbox.recv_timeout(DEADLINE);
            self.unread.push(next.unwrap_or_else(|error| panic!("{error}; unread: {:#?}", self.unread)));
        }
    }

    /// The next diagnostics that are published for the file.
    #[track_caller]
    pub fn diagnostics(&mut self, file: &str) -> Vec<Value> {
        let uri = self.uri(file);
        list(&self.receive(|message| message["params"]["uri"] == uri)["params"]["diagnostics"])
    }

    pub fn open_unchecked(&mut self, file: &str, text: &str) {
        self.counter += 1;
        let document =
            json!({ "uri": self.uri(file), "languageId": "terraform", "version": self.counter, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn open(&mut self, file: &str, text: &str) -> Vec<Value> {
        self.open_unchecked(file, text);
        self.latest_diagnostics(file)
    }

    pub fn change(&mut self, file: &str, text: &str) -> Vec<Value> {
        self.change_by(file, json!([{ "text": text }]))
    }

    pub fn change_by(&mut self, file: &str, changes: Value) -> Vec<Value> {
        self.counter += 1;
        let document = json!({ "uri": self.uri(file), "version": self.counter });
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": changes }));
        self.latest_diagnostics(file)
    }

    fn latest_diagnostics(&mut self, file: &str) -> Vec<Value> {
        let version = self.counter;
        let published = self.receive(|message| message["params"]["version"] == version);
        assert_eq!(published["params"]["uri"], self.uri(file));
        list(&published["params"]["diagnostics"])
    }

    pub fn close(&mut self, file: &str) {
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(file) } }));
    }

    /// The actions for the whole file. `only` is a kind, or empty for all.
    pub fn actions(&mut self, file: &str, only: &str) -> Vec<Value> {
        self.actions_at(file, only, range((0, 0), (1_000_000, 0)))
    }

    pub fn actions_at(&mut self, file: &str, only: &str, range: Value) -> Vec<Value> {
        let context = json!({ "diagnostics": [], "triggerKind": 1, "only": (!only.is_empty()).then_some([only]) });
        let params = json!({ "textDocument": { "uri": self.uri(file) }, "range": range, "context": context });
        list(&self.request("textDocument/codeAction", params)["result"])
    }

    /// The text after the actions' edits to the file, which all refer to the text as given.
    pub fn apply(&self, actions: &[Value], file: &str, text: &str) -> String {
        let edits = actions.iter().flat_map(|action| list(&action["edit"]["changes"][self.uri(file)]));
        let mut edits: Vec<_> = edits
            .map(|it| (self.offset(text, &it["range"]["start"]), self.offset(text, &it["range"]["end"]), it))
            .collect();
        edits.sort_by_key(|(start, end, _)| (*start, *end));
        let mut result = text.to_owned();
        for (start, end, edit) in edits.into_iter().rev() {
            result.replace_range(start..end, edit["newText"].as_str().unwrap());
        }
        result
    }

    /// Fails on a position that is inside a character or a CRLF, or past the end of its line.
    pub fn offset(&self, text: &str, position: &Value) -> usize {
        let start: usize =
            text.split_inclusive('\n').take(position["line"].as_u64().unwrap() as usize).map(str::len).sum();
        let line = text[start..].lines().next().unwrap_or("");
        let width = |prefix: &str| match self.capabilities["positionEncoding"].as_str().unwrap() {
            "utf-8" => prefix.len(),
            "utf-16" => prefix.encode_utf16().count(),
            _ => prefix.chars().count(),
        };
        start
            + (0..=line.len())
                .find(|&end| line.get(..end).is_some_and(|it| position["character"] == width(it)))
                .unwrap()
    }

    /// Closes the server's stdin and waits for it.
    pub fn exit_code(mut self) -> Option<i32> {
        self.server.wait().unwrap().code()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

#[track_caller]
fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap_or_else(|| panic!("not a list: {value}")).clone()
}

pub fn range(start: (u32, u32), end: (u32, u32)) -> Value {
    json!({ "start": { "line": start.0, "character": start.1 }, "end": { "line": end.0, "character": end.1 } })
}

/// One text field of each item; empty where it is missing.
pub fn each<'a>(items: &'a [Value], field: &str) -> Vec<&'a str> {
    items.iter().map(|item| item[field].as_str().unwrap_or("")).collect()
}

//! What each message does.

use std::collections::VecDeque;

use gen_lsp_types::{
    Diagnostic, DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    PublishDiagnosticsParams, TextDocumentContentChangeEvent as ContentChange,
};
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, from_value, json};

use super::actions::APPLY_COMMAND;
use super::buffers::{Buffer, Buffers};
use super::client::{self, Client};
use super::lines::Lines;
use super::requests::Requests;
use super::{diagnostics, guarded};
use crate::workspace::{Memory, Options};

enum Phase {
    Starting,
    Running(Client),
    ShutDown,
}

struct Refusal(ErrorCode, String);

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self(ErrorCode::InvalidParams, error.to_string())
    }
}

pub(super) struct Server {
    phase: Phase,
    buffers: Buffers,
    /// Serves one run of keystrokes.
    memory: Memory,
    /// The URIs whose diagnostics are out of date, the most urgent first.
    stale: VecDeque<String>,
    /// The id of the server's own latest request.
    last_request: i32,
}

impl Server {
    pub fn new(options: Options) -> Self {
        Self {
            phase: Phase::Starting,
            buffers: Buffers { options, by_uri: Default::default() },
            memory: Memory::default(),
            stale: VecDeque::new(),
            last_request: client::WATCH_REQUEST,
        }
    }

    pub fn is_shut_down(&self) -> bool {
        matches!(self.phase, Phase::ShutDown)
    }

    pub fn answer(&mut self, Request { id, method, params }: Request) -> Vec<Message> {
        let mut outgoing = Vec::new();
        let response = match self.result(&method, params, &mut outgoing) {
            Ok(result) => Response::new_ok(id, result),
            Err(Refusal(code, message)) => Response::new_err(id, code as i32, message),
        };
        outgoing.push(response.into());
        outgoing
    }

    fn result(&mut self, method: &str, mut params: Value, outgoing: &mut Vec<Message>) -> Result<Value, Refusal> {
        let client = match (&self.phase, method) {
            (Phase::Starting, "initialize") => {
                let client = Client::new(&params["capabilities"]);
                let offer = client.offer();
                self.phase = Phase::Running(client);
                return Ok(offer);
            }
            (Phase::Starting, _) => {
                return Err(Refusal(ErrorCode::ServerNotInitialized, "send `initialize` first".into()));
            }
            (Phase::ShutDown, _) | (_, "initialize") => {
                return Err(Refusal(ErrorCode::InvalidRequest, format!("it is too late for `{method}`")));
            }
            (_, "shutdown") => {
                self.phase = Phase::ShutDown;
                return Ok(Value::Null);
            }
            (Phase::Running(client), _) => client,
        };

        let requests = Requests { buffers: &self.buffers, client };
        let edit = |ticket: &Value| {
            let edit = requests.edit(&from_value(ticket.clone())?);
            edit.map_err(|error| Refusal(ErrorCode::RequestFailed, format!("{error:#}")))
        };
        match method {
            "textDocument/codeAction" => Ok(requests.actions(&from_value(params)?)),
            "textDocument/hover" => Ok(requests.hover(&from_value(params)?)),
            "codeAction/resolve" => {
                if params["edit"].is_null() {
                    params["edit"] = json!(edit(&params["data"])?);
                }
                Ok(params)
            }
            "workspace/executeCommand" if params["command"] == APPLY_COMMAND => {
                let request = json!({ "label": "tfmend", "edit": edit(&params["arguments"][0])? });
                self.last_request += 1;
                outgoing.push(Request::new(self.last_request.into(), "workspace/applyEdit".into(), request).into());
                Ok(Value::Null)
            }
            _ => Err(Refusal(ErrorCode::MethodNotFound, format!("tfmend does not offer `{method}`"))),
        }
    }

    pub fn notice(&mut self, Notification { method, params }: Notification) -> Vec<Message> {
        let Phase::Running(client) = &self.phase else { return Vec::new() };
        let encoding = client.encoding;

        // A client that watches no files says nothing when the settings are saved.
        if method != "textDocument/didChange" && !method.starts_with("$/") {
            self.memory = Memory::new(client.watches_files);
        }

        let result = match method.as_str() {
            "initialized" if client.watches_files => return vec![client::watch_request().into()],
            "textDocument/didOpen" => from_value(params).map(|DidOpenTextDocumentParams { text_document: it }| {
                self.update(Buffer::new(&it.uri.0, it.version, it.text));
                Vec::new()
            }),
            "textDocument/didChange" => from_value(params).map(|params| {
                self.update(self.changed(params, encoding));
                Vec::new()
            }),
            "textDocument/didClose" => {
                from_value(params).map(|it: DidCloseTextDocumentParams| self.close(it.text_document.uri.0))
            }
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" | "workspace/didChangeConfiguration" => {
                self.stale = self.buffers.by_uri.keys().cloned().collect();
                self.buffers.by_uri.values_mut().for_each(|buffer| buffer.shown = None);
                Ok(Vec::new())
            }
            _ => Ok(Vec::new()),
        };
        result.unwrap_or_else(|_| self.miss_message())
    }

    /// The lost message may have changed any buffer, and an edit to text that has moved on would damage it.
    pub fn miss_message(&mut self) -> Vec<Message> {
        self.buffers.by_uri.values_mut().for_each(|buffer| buffer.is_current = false);
        let message = "a message could not be read, so each open file gets no fixes until it is next changed";
        vec![Notification::new("window/logMessage".to_owned(), json!({ "type": 2, "message": message })).into()]
    }

    /// Changes to a range are not asked for, but they are part of the protocol.
    fn changed(&self, params: DidChangeTextDocumentParams, encoding: client::Encoding) -> Option<Buffer> {
        let uri = &params.text_document.text_document_identifier.uri.0;
        let mut text = self.buffers.by_uri.get(uri).filter(|it| it.is_current).map(|it| it.source.text.clone());
        for change in params.content_changes {
            match (change, &mut text) {
                (ContentChange::TextDocumentContentChangeWholeDocument(whole), _) => text = Some(whole.text),
                (ContentChange::TextDocumentContentChangePartial(part), Some(text)) => {
                    let lines = Lines::of_buffer(text, encoding);
                    let (start, end) = (lines.offset(part.range.start), lines.offset(part.range.end));
                    text.replace_range(start..end.max(start), &part.text);
                }
                (_, None) => {}
            }
        }
        Buffer::new(uri, params.text_document.version, text?)
    }

    fn update(&mut self, buffer: Option<Buffer>) {
        let Some(buffer) = buffer else { return };
        self.refresh_dependents(&buffer);
        self.stale.retain(|uri| *uri != buffer.uri);
        self.stale.push_front(buffer.uri.clone());
        self.buffers.by_uri.insert(buffer.uri.clone(), buffer);
    }

    fn close(&mut self, uri: String) -> Vec<Message> {
        let Some(buffer) = self.buffers.by_uri.remove(&uri) else { return Vec::new() };
        self.refresh_dependents(&buffer);
        buffer.is_checked().then(|| publication(uri, None, Vec::new())).into_iter().collect()
    }

    fn refresh_dependents(&mut self, changed: &Buffer) {
        for open in self.buffers.by_uri.values_mut().filter(|open| open.depends_on(changed)) {
            open.shown = None;
            if !self.stale.contains(&open.uri) {
                self.stale.push_back(open.uri.clone());
            }
        }
    }

    /// Brings one buffer up to date. `None` when all are.
    pub fn next_diagnostics(&mut self) -> Option<Message> {
        let Phase::Running(client) = &self.phase else { return None };
        let open = &self.buffers.by_uri;
        let buffer = std::iter::from_fn(|| self.stale.pop_front())
            .find_map(|uri| open.get(&uri).filter(|buffer| buffer.is_checked()))?;
        let lines = Lines::of_buffer(&buffer.source.text, client.encoding);
        let found = guarded(|| {
            let snapshot = self.buffers.snapshot_with(self.memory.clone(), &buffer.uri)?;
            Ok(snapshot.map_or(Vec::new(), |it| diagnostics::all(&it, &lines)))
        });
        let found = found.unwrap_or_else(|error| vec![diagnostics::of_failure(&error)]);

        let (uri, version) = (buffer.uri.clone(), buffer.version);
        self.buffers.by_uri.get_mut(&uri)?.shown = Some(found.iter().map(|diagnostic| diagnostic.range).collect());
        Some(publication(uri, Some(version), found))
    }
}

fn publication(uri: String, version: Option<i32>, diagnostics: Vec<Diagnostic>) -> Message {
    let params = PublishDiagnosticsParams { uri: uri.into(), version, diagnostics };
    Notification::new("textDocument/publishDiagnostics".to_owned(), params).into()
}

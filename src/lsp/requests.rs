//! The answers to requests about a file.

use anyhow::{Context, Result};
use gen_lsp_types::{CodeActionParams, HoverParams, Range, WorkspaceEdit};
use serde_json::{Value, json};

use super::actions::{self, Ticket};
use super::buffers::Buffers;
use super::client::Client;
use super::edits::Editor;
use super::lines::Lines;
use super::{diagnostics, guarded};

pub(super) struct Requests<'a> {
    pub buffers: &'a Buffers,
    pub client: &'a Client,
}

impl Requests<'_> {
    /// A failure gives no actions, as an error would get in the way of saving. The diagnostics show it.
    pub fn actions(&self, params: &CodeActionParams) -> Value {
        let uri = &params.text_document.uri.0;
        if !actions::wants_fix_all(params) && self.is_clear(uri, &params.range) {
            return json!([]);
        }

        let offered = guarded(|| Ok(self.buffers.snapshot(uri)?.map(|it| actions::offered(&it, self.client, params))));
        json!(offered.ok().flatten().unwrap_or_default())
    }

    pub fn edit(&self, ticket: &Ticket) -> Result<WorkspaceEdit> {
        guarded(|| {
            let snapshot = self.buffers.snapshot(&ticket.uri)?.filter(|it| it.buffer.version == ticket.version);
            let edit = snapshot.and_then(|it| Editor::new(&it, self.client).edit(&ticket.remedy));
            edit.context("the code has changed since this action was offered")
        })
    }

    pub fn hover(&self, params: &HoverParams) -> Value {
        let place = &params.text_document_position_params;
        let (uri, position) = (&place.text_document.uri.0, place.position);
        if self.is_clear(uri, &Range { start: position, end: position }) {
            return Value::Null;
        }

        let hover = guarded(|| {
            Ok(self.buffers.snapshot(uri)?.and_then(|snapshot| {
                let lines = Lines::of_buffer(&snapshot.buffer.source.text, self.client.encoding);
                diagnostics::hover(&snapshot, &lines, position, self.client.takes_markdown)
            }))
        });
        json!(hover.ok().flatten())
    }

    /// Spares the analysis wherever the editor shows no diagnostic, which is nearly everywhere that the cursor goes.
    fn is_clear(&self, uri: &str, range: &Range) -> bool {
        let shown = self.buffers.by_uri.get(uri).and_then(|buffer| buffer.shown.as_ref());
        shown.is_some_and(|ranges| !ranges.iter().any(|shown| actions::share_a_line(shown, range)))
    }
}

//! The edit of a code action, in the editor's positions.

use std::cell::OnceCell;
use std::sync::Arc;

use gen_lsp_types::{
    OptionalVersionedTextDocumentIdentifier, TextDocumentEdit, TextDocumentIdentifier, TextEdit, WorkspaceEdit,
};

use super::actions::{Remedy, title_of};
use super::buffers::Snapshot;
use super::client::Client;
use super::lines::{Lines, has_clear_lines};
use crate::base::edit;
use crate::base::source::{Source, Span};
use crate::driver::Task;
use crate::engine::{FileEdits, Finding};
use crate::rewrite::CommentPlaces;

pub(super) struct Editor<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub client: &'a Client,
    pub lines: Lines<'a>,
    comment_places: OnceCell<Option<CommentPlaces<'a>>>,
}

impl<'a> Editor<'a> {
    pub fn new(snapshot: &'a Snapshot<'a>, client: &'a Client) -> Self {
        let lines = Lines::of_buffer(&snapshot.buffer.source.text, client.encoding);
        Self { snapshot, client, lines, comment_places: OnceCell::new() }
    }

    pub fn can_edit(&self, source: &Arc<Source>) -> bool {
        let is_current = self.snapshot.buffer_of(source).is_none_or(|open| open.is_current);
        is_current && has_clear_lines(&source.text) && self.snapshot.may_edit(&source.path)
    }

    /// `None` when the finding is gone or its fix has become another.
    pub fn edit(&self, remedy: &Remedy) -> Option<WorkspaceEdit> {
        let source = &self.snapshot.buffer.source;
        match remedy {
            Remedy::Fix { rule, start, title } => {
                let mut fixes = self.findings_at(rule, *start).filter_map(|it| Some((it, it.fix.as_ref()?)));
                let (_, fix) = fixes.find(|(finding, fix)| title_of(finding, fix) == *title)?;
                self.workspace_edit(&fix.files)
            }
            Remedy::Ignore { rule, start } => {
                let places = self.comment_places.get_or_init(|| CommentPlaces::new(source)).as_ref()?;
                let comment = places.silence(rule, self.findings_at(rule, *start).next()?.span);
                self.workspace_edit(&[FileEdits { source: source.clone(), edits: vec![comment] }])
            }
            Remedy::FixAll => self.workspace_edit(&[self.everything_fixed()?]),
        }
    }

    fn findings_at(&self, rule: &str, start: usize) -> impl Iterator<Item = &'a Finding> {
        self.snapshot.analysis.findings.iter().filter(move |it| it.span.start() == start && it.rule.id == rule)
    }

    /// The same edits as `fix --stdin-filename` makes.
    fn everything_fixed(&self) -> Option<FileEdits> {
        let fixed = self.snapshot.driver.run(Task::Save);
        let file = fixed.files.into_iter().next().filter(|_| fixed.analysis.problems.is_empty())?;

        let edits = edit::between(Span::default(), &file.before.text, &file.after.text);
        Some(FileEdits { source: file.before, edits })
    }

    /// `None` unless every file can take its part.
    fn workspace_edit(&self, files: &[FileEdits]) -> Option<WorkspaceEdit> {
        if !files.iter().all(|file| self.can_edit(&file.source)) {
            return None;
        }

        let parts = files.iter().map(|file| self.part(file));
        if !self.client.takes_versioned_edits {
            let changes = parts.map(|(uri, _, edits)| (uri.into(), edits));
            return Some(WorkspaceEdit { changes: Some(changes.collect()), ..WorkspaceEdit::default() });
        }

        let changes = parts.map(|(uri, version, edits)| {
            let text_document_identifier = TextDocumentIdentifier { uri: uri.into() };
            let text_document = OptionalVersionedTextDocumentIdentifier { version, text_document_identifier };
            TextDocumentEdit { text_document, edits: edits.into_iter().map(Into::into).collect() }.into()
        });
        Some(WorkspaceEdit { document_changes: Some(changes.collect()), ..WorkspaceEdit::default() })
    }

    /// A file's URI, its version if it is open, and its edits.
    fn part(&self, FileEdits { source, edits }: &FileEdits) -> (String, Option<i32>, Vec<TextEdit>) {
        let encoding = self.client.encoding;
        match self.snapshot.buffer_of(source) {
            Some(open) if open.uri == self.snapshot.buffer.uri => {
                (open.uri.clone(), Some(open.version), self.lines.edits(edits))
            }
            Some(open) => (open.uri.clone(), Some(open.version), Lines::of_buffer(&source.text, encoding).edits(edits)),
            None => (self.snapshot.uri_of(&source.path), None, Lines::of_file(&source.text, encoding).edits(edits)),
        }
    }
}

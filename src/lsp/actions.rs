//! Code actions. Each carries its edits, so no client needs a second request.

use std::collections::HashSet;
use std::sync::Arc;

use gen_lsp_types::{
    CodeAction, CodeActionParams, OptionalVersionedTextDocumentIdentifier, TextDocumentEdit, TextDocumentIdentifier,
    TextEdit, WorkspaceEdit,
};

use super::buffers::Snapshot;
use super::client::Client;
use super::diagnostics;
use super::ignore_comment::CommentPlaces;
use super::lines::Lines;
use crate::base::edit::{self, Edit};
use crate::base::source::{Source, Span};
use crate::driver::Task;
use crate::engine::{FileEdits, Finding};
use crate::report::{count, prose};

pub(super) const QUICK_FIX: &str = "quickfix";
pub(super) const FIX_ALL: &str = "source.fixAll.tfmend";

pub(super) fn offered(snapshot: Snapshot<'_>, client: &Client, params: &CodeActionParams) -> Vec<CodeAction> {
    let is_wanted = |kind: &str| {
        let is_within =
            |group: &str| kind.strip_prefix(group).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        params.context.only.as_ref().is_none_or(|only| only.iter().any(|group| is_within(group.as_str())))
    };
    let fixed = is_wanted(FIX_ALL).then(|| fix_everything(&snapshot)).flatten();
    let editor =
        Editor { snapshot: &snapshot, client, lines: Lines::of_buffer(&snapshot.buffer.source.text, client.encoding) };
    let is_selected = |finding: &&Finding| {
        let range = editor.lines.range(finding.span);
        range.start.line <= params.range.end.line && params.range.start.line <= range.end.line
    };
    let selected: Vec<&Finding> = snapshot.analysis.findings.iter().filter(is_selected).collect();
    let mut actions = Vec::new();
    if is_wanted(QUICK_FIX) && !selected.is_empty() {
        actions.extend(selected.iter().filter_map(|finding| editor.quick_fix(finding)));
        actions.extend(editor.ignore_comments(&selected));
    }
    actions.extend(fixed.and_then(|(fixes, file)| {
        let title = format!("Fix all with tfmend ({})", count(fixes, "fix", "fixes"));
        Some(action(title, FIX_ALL, editor.workspace_edit(&[file])?))
    }));
    actions
}

/// The same edits as `fix --stdin-filename` makes, and their number.
fn fix_everything(snapshot: &Snapshot<'_>) -> Option<(usize, FileEdits)> {
    let is_trusted = |finding: &Finding| finding.applicable_fix(false).is_some();
    if !snapshot.analysis.problems.is_empty() || !snapshot.analysis.findings.iter().any(is_trusted) {
        return None;
    }

    let fixed = snapshot.driver.run(Task::Save);
    let file = fixed.files.into_iter().next().filter(|_| fixed.analysis.problems.is_empty())?;
    let edits = edit::between(Span::default(), &file.before.text, &file.after.text);
    Some((file.applied.len(), FileEdits { source: file.before, edits }))
}

fn action(title: String, kind: &'static str, edit: WorkspaceEdit) -> CodeAction {
    CodeAction { title, kind: Some(kind.into()), edit: Some(edit), ..CodeAction::default() }
}

struct Editor<'a> {
    snapshot: &'a Snapshot<'a>,
    client: &'a Client,
    lines: Lines<'a>,
}

impl Editor<'_> {
    fn quick_fix(&self, finding: &Finding) -> Option<CodeAction> {
        let fix = finding.fix.as_ref()?;
        let others = fix.files.iter().filter(|file| file.source.path != finding.source.path);
        let elsewhere: String =
            others.filter_map(|file| Some(format!(", edits {}", file.source.path.file_name()?.display()))).collect();
        let title = format!("Fix: {}{elsewhere}", prose::fix(fix));
        Some(CodeAction { is_preferred: Some(fix.is_trusted()), ..self.action_for(finding, title, &fix.files)? })
    }

    fn ignore_comments(&self, findings: &[&Finding]) -> Vec<CodeAction> {
        let source = &self.snapshot.buffer.source;
        let Some(places) = CommentPlaces::new(source).filter(|_| !source.is_json()) else { return Vec::new() };
        let mut seen = HashSet::new();
        let actions = findings.iter().filter_map(|finding| {
            let comment = Some(places.silence(&finding.rule.id, finding.span)).filter(|it| seen.insert(it.clone()))?;
            let file = FileEdits { source: source.clone(), edits: vec![comment] };
            self.action_for(finding, format!("Ignore {} here", finding.rule.id), &[file])
        });
        actions.collect()
    }

    fn action_for(&self, finding: &Finding, title: String, files: &[FileEdits]) -> Option<CodeAction> {
        let diagnostics = Some(vec![diagnostics::of_finding(finding, self.snapshot, &self.lines)]);
        Some(CodeAction { diagnostics, ..action(title, QUICK_FIX, self.workspace_edit(files)?) })
    }

    /// `None` unless every file can take its part.
    fn workspace_edit(&self, files: &[FileEdits]) -> Option<WorkspaceEdit> {
        let parts = files.iter().map(|file| self.part(&file.source, &file.edits)).collect::<Option<Vec<_>>>()?;
        if !self.client.takes_versioned_edits {
            let changes = parts.into_iter().map(|(uri, _, edits)| (uri.into(), edits));
            return Some(WorkspaceEdit { changes: Some(changes.collect()), ..WorkspaceEdit::default() });
        }
        let changes = parts.into_iter().map(|(uri, version, edits)| {
            let text_document_identifier = TextDocumentIdentifier { uri: uri.into() };
            let text_document = OptionalVersionedTextDocumentIdentifier { version, text_document_identifier };
            TextDocumentEdit { text_document, edits: edits.into_iter().map(Into::into).collect() }.into()
        });
        Some(WorkspaceEdit { document_changes: Some(changes.collect()), ..WorkspaceEdit::default() })
    }

    /// A file's URI, its version if it is open, and its edits.
    fn part(&self, source: &Arc<Source>, edits: &[Edit]) -> Option<(String, Option<i32>, Vec<TextEdit>)> {
        let encoding = self.client.encoding;
        match self.snapshot.buffer_of(source) {
            _ if !self.snapshot.may_edit(&source.path) => None,
            Some(open) if !open.is_current => None,
            Some(open) if open.uri == self.snapshot.buffer.uri => {
                Some((open.uri.clone(), Some(open.version), self.lines.edits(edits)?))
            }
            Some(open) => {
                Some((open.uri.clone(), Some(open.version), Lines::of_buffer(&source.text, encoding).edits(edits)?))
            }
            None => {
                Some((self.snapshot.uri_of(&source.path), None, Lines::of_file(&source.text, encoding).edits(edits)?))
            }
        }
    }
}

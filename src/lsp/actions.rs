//! Which code actions there are, in the form that the editor takes.

use std::collections::HashSet;

use gen_lsp_types::{CodeAction, CodeActionParams, CodeActionTriggerKind, Range};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::buffers::Snapshot;
use super::client::{ActionForm, Client};
use super::diagnostics;
use super::edits::Editor;
use crate::engine::{Finding, Fix};
use crate::report::{count, prose};

pub(super) const QUICK_FIX: &str = "quickfix";
pub(super) const FIX_ALL: &str = "source.fixAll.tfmend";
pub(super) const APPLY_COMMAND: &str = "tfmend.applyAction";

/// What an editor sends back to get an action's edit.
#[derive(Serialize, Deserialize)]
pub(super) struct Ticket {
    pub uri: String,
    pub version: i32,
    pub remedy: Remedy,
}

/// `start` is the finding's offset.
#[derive(Serialize, Deserialize)]
pub(super) enum Remedy {
    Fix { rule: String, start: usize, title: String },
    Ignore { rule: String, start: usize },
    FixAll,
}

struct Offer<'a> {
    title: String,
    finding: Option<&'a Finding>,
    remedy: Remedy,
}

/// An editor asks for actions on each move of the cursor, and that is no request to fix the whole file.
pub(super) fn wants_fix_all(params: &CodeActionParams) -> bool {
    match params.context.only {
        Some(_) => wants(params, FIX_ALL),
        None => params.context.trigger_kind == Some(CodeActionTriggerKind::Invoked),
    }
}

fn wants(params: &CodeActionParams, kind: &str) -> bool {
    let is_within = |group: &str| kind.strip_prefix(group).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    params.context.only.as_ref().is_none_or(|only| only.iter().any(|group| is_within(group.as_str())))
}

pub(super) fn share_a_line(a: &Range, b: &Range) -> bool {
    a.start.line <= b.end.line && b.start.line <= a.end.line
}

pub(super) fn offered(snapshot: &Snapshot<'_>, client: &Client, params: &CodeActionParams) -> Vec<Value> {
    let editor = Editor::new(snapshot, client);
    let mut offers = if wants(params, QUICK_FIX) { quick_fixes(&editor, &params.range) } else { Vec::new() };
    if wants_fix_all(params) {
        offers.extend(fix_all(&editor));
    }

    let form = match (client.action_form, &params.context.only) {
        // Only literals have kinds, so whoever names one takes them.
        (ActionForm::Command | ActionForm::Nothing, Some(_)) => ActionForm::WithEdit,
        // A save asks for fix-all by name, and has no time for a second request.
        (ActionForm::ToResolve, Some(_)) if !wants(params, QUICK_FIX) => ActionForm::WithEdit,
        (form, _) => form,
    };
    offers.into_iter().filter_map(|offer| render(offer, form, &editor)).collect()
}

fn quick_fixes<'a>(editor: &Editor<'a>, range: &Range) -> Vec<Offer<'a>> {
    let is_selected = |finding: &&Finding| share_a_line(&editor.lines.range(finding.span), range);
    let selected: Vec<&Finding> = editor.snapshot.analysis.findings.iter().filter(is_selected).collect();

    let mut offers = Vec::new();
    for &finding in &selected {
        let is_open_to_edits = |fix: &&Fix| fix.files.iter().all(|file| editor.can_edit(&file.source));
        let Some(fix) = finding.fix.as_ref().filter(is_open_to_edits) else { continue };

        let title = title_of(finding, fix);
        let remedy = Remedy::Fix { rule: finding.rule.id.clone(), start: finding.span.start(), title: title.clone() };
        offers.push(Offer { title, finding: Some(finding), remedy });
    }

    let source = &editor.snapshot.buffer.source;
    if source.is_json() || !editor.can_edit(source) {
        return offers;
    }

    let mut seen = HashSet::new();
    for finding in selected.into_iter().filter(|it| seen.insert((&it.rule.id, it.position().line))) {
        let remedy = Remedy::Ignore { rule: finding.rule.id.clone(), start: finding.span.start() };
        offers.push(Offer { title: format!("Ignore {} here", finding.rule.id), finding: Some(finding), remedy });
    }
    offers
}

pub(super) fn title_of(finding: &Finding, fix: &Fix) -> String {
    let others = fix.files.iter().filter(|file| file.source.path != finding.source.path);
    let elsewhere: String =
        others.filter_map(|file| Some(format!(", edits {}", file.source.path.file_name()?.display()))).collect();
    format!("Fix: {}{elsewhere}", prose::fix(fix))
}

fn fix_all<'a>(editor: &Editor<'a>) -> Option<Offer<'a>> {
    let analysis = &editor.snapshot.analysis;
    let fixes = analysis.findings.iter().filter(|finding| finding.applicable_fix(false).is_some()).count();
    if fixes == 0 || !analysis.problems.is_empty() || !editor.can_edit(&editor.snapshot.buffer.source) {
        return None;
    }

    let title = format!("Fix all with tfmend ({})", count(fixes, "fix", "fixes"));
    Some(Offer { title, finding: None, remedy: Remedy::FixAll })
}

fn render(Offer { title, finding, remedy }: Offer<'_>, form: ActionForm, editor: &Editor<'_>) -> Option<Value> {
    let buffer = editor.snapshot.buffer;
    let ticket = Ticket { uri: buffer.uri.clone(), version: buffer.version, remedy };

    let (edit, data) = match form {
        ActionForm::Nothing => return None,
        ActionForm::Command => return Some(json!({ "title": title, "command": APPLY_COMMAND, "arguments": [ticket] })),
        ActionForm::WithEdit => (Some(editor.edit(&ticket.remedy)?), None),
        ActionForm::ToResolve => (None, Some(json!(ticket))),
    };

    let is_fix = matches!(ticket.remedy, Remedy::Fix { .. });
    let fix = finding.and_then(|it| it.fix.as_ref()).filter(|_| is_fix && editor.client.marks_preferred);
    Some(json!(CodeAction {
        title,
        kind: Some(if finding.is_some() { QUICK_FIX } else { FIX_ALL }.into()),
        diagnostics: finding.map(|it| vec![diagnostics::of_finding(it, editor.snapshot, &editor.lines)]),
        is_preferred: fix.map(Fix::is_trusted),
        edit,
        data,
        ..CodeAction::default()
    }))
}

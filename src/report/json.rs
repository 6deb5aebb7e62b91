//! `--format json`. Fields may be added, never changed or removed.

use serde_json::{Value, json};

use super::passed_over::PassedOver;
use super::{shown, words};
use crate::base::source::{Location, Problem};
use crate::engine::{Analysis, Finding, Fix, Related};

pub(crate) fn render(analysis: &Analysis, passed_over: &PassedOver) -> String {
    let findings: Vec<Value> = analysis.findings.iter().map(finding).collect();
    let errors: Vec<Value> = analysis.problems.iter().map(error).collect();
    let warnings: Vec<Value> = analysis.warnings.iter().map(error).collect();

    let report = json!({
        "version": 1,
        "findings": findings,
        "errors": errors,
        "warnings": warnings,
        "passed_over": passed_over.json(),
    });
    format!("{report:#}\n")
}

fn finding(finding: &Finding) -> Value {
    let (start, end) = (finding.position(), finding.source.position(finding.span.end()));
    json!({
        "rule": finding.rule.id,
        "path": shown(&finding.source.path),
        "line": start.line,
        "column": start.column,
        "end_line": end.line,
        "end_column": end.column,
        "address": finding.address.to_string(),
        "fingerprint": finding.fingerprint,
        "message": finding.message,
        "notes": finding.notes.iter().map(words::note).collect::<Value>(),
        "advice": finding.advice.as_ref().filter(|_| finding.fix.is_none()),
        "fix": finding.fix.as_ref().map(fix),
        "related": finding.related.iter().map(related).collect::<Value>(),
    })
}

fn related(related: &Related) -> Value {
    let Location { source, span } = &related.location;
    let (start, end) = (source.position(span.start()), source.position(span.end()));
    json!({
        "path": shown(&source.path),
        "line": start.line,
        "column": start.column,
        "end_line": end.line,
        "end_column": end.column,
        "message": words::relation(related),
        "root": related.caller.root.as_deref().map(shown),
    })
}

fn fix(fix: &Fix) -> Value {
    let edits = fix.files.iter().flat_map(|file| {
        file.edits.iter().map(|edit| {
            let (start, end) = (file.source.position(edit.span.start()), file.source.position(edit.span.end()));
            json!({
                "path": shown(&file.source.path),
                "start": edit.span.start(),
                "end": edit.span.end(),
                "line": start.line,
                "column": start.column,
                "end_line": end.line,
                "end_column": end.column,
                "text": edit.text,
            })
        })
    });
    json!({
        "title": fix.title,
        "safety": fix.safety,
        "accepted": fix.accepted,
        "risks": fix.doubts.iter().map(words::doubt).collect::<Value>(),
        "effect": fix.effect,
        "edits": edits.collect::<Vec<_>>(),
    })
}

fn error(problem: &Problem) -> Value {
    json!({
        "path": shown(&problem.path),
        "line": problem.position.map(|position| position.line),
        "column": problem.position.map(|position| position.column),
        "message": problem.message,
    })
}

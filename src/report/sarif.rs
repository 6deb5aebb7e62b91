//! `--format sarif`: one run in SARIF 2.1.0.

use std::path::Path;

use serde_json::{Value, json};

use super::{explain, prose, relative, uri, words};
use crate::base::source::{Location, Problem, Source, Span};
use crate::engine::catalog::Catalog;
use crate::engine::{Analysis, FileEdits, Finding, Fix, Related};
use crate::lang::Rule;

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";

pub(crate) fn render(analysis: &Analysis, files_read: usize) -> String {
    let mut rules: Vec<&Rule> = analysis.findings.iter().map(|finding| &*finding.rule).collect();
    rules.sort_by_key(|rule| &rule.id);
    rules.dedup_by_key(|rule| &rule.id);

    // GitHub drops every result of an unsuccessful run. That is right only when errors left nothing to
    // check, where an empty list of results would close all alerts.
    let is_successful = files_read > 0 || analysis.problems.is_empty();
    let errors = analysis.problems.iter().map(|error| notification("error", error));
    let warnings = analysis.warnings.iter().map(|warning| notification("warning", warning));

    let run = json!({
        "tool": {
            "driver": {
                "name": "tfmend",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": rules.iter().map(|rule| descriptor(rule)).collect::<Value>(),
            },
        },
        "invocations": [{
            "executionSuccessful": is_successful,
            "toolExecutionNotifications": errors.chain(warnings).collect::<Value>(),
        }],
        "columnKind": "unicodeCodePoints",
        "results": analysis.findings.iter().map(|finding| result(finding, &rules)).collect::<Value>(),
    });
    format!("{:#}\n", json!({ "$schema": SCHEMA, "version": "2.1.0", "runs": [run] }))
}

fn descriptor(rule: &Rule) -> Value {
    let page = explain::page(Catalog::built_in(), rule);
    json!({
        "id": rule.id,
        "shortDescription": { "text": rule.summary },
        "fullDescription": { "text": prose::reason(rule) },
        "help": { "text": page, "markdown": page },
        "defaultConfiguration": { "enabled": !rule.opt_in, "level": "warning" },
    })
}

fn result(finding: &Finding, rules: &[&Rule]) -> Value {
    json!({
        "ruleId": finding.rule.id,
        "ruleIndex": rules.partition_point(|rule| rule.id < finding.rule.id),
        "level": "warning",
        "message": message(&prose::finding(finding)),
        "locations": [{
            "physicalLocation": {
                "artifactLocation": artifact(&finding.source.path),
                "region": region(&finding.source, finding.span),
            },
            "logicalLocations": [{ "fullyQualifiedName": finding.address.to_string() }],
        }],
        "partialFingerprints": { "tfmend/v1": finding.fingerprint },
        "relatedLocations": finding.related.iter().enumerate().map(related).collect::<Value>(),
        "fixes": finding.fix.iter().map(fix).collect::<Value>(),
    })
}

fn related((id, related): (usize, &Related)) -> Value {
    let Location { source, span } = &related.location;
    json!({
        "id": id,
        "physicalLocation": { "artifactLocation": artifact(&source.path), "region": region(source, *span) },
        "message": message(&words::relation(related)),
    })
}

fn fix(fix: &Fix) -> Value {
    json!({
        "description": message(&prose::fix(fix)),
        "artifactChanges": fix.files.iter().map(change).collect::<Value>(),
        "properties": { "safety": fix.safety, "accepted": fix.accepted, "effect": fix.effect },
    })
}

fn change(file: &FileEdits) -> Value {
    let replacements = file.edits.iter().map(
        |edit| json!({ "deletedRegion": region(&file.source, edit.span), "insertedContent": { "text": edit.text } }),
    );
    json!({ "artifactLocation": artifact(&file.source.path), "replacements": replacements.collect::<Value>() })
}

fn notification(level: &str, problem: &Problem) -> Value {
    let mut place = json!({ "artifactLocation": artifact(&problem.path) });
    if let Some(position) = problem.position {
        place["region"] = json!({ "startLine": position.line, "startColumn": position.column });
    }
    json!({ "level": level, "message": message(&problem.message), "locations": [{ "physicalLocation": place }] })
}

/// SARIF reads `{0}` as a placeholder and `[text](target)` as a link.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}").replace("](", "\\](") })
}

/// A relative reference may not leave its base, so a file outside the working directory gets a whole URI.
fn artifact(path: &Path) -> Value {
    let relative = relative(path);
    match path.is_absolute() && relative.starts_with("..") {
        true => json!({ "uri": uri::from_path(path) }),
        false => json!({ "uri": uri::from_path(&relative), "uriBaseId": "%SRCROOT%" }),
    }
}

fn region(source: &Source, span: Span) -> Value {
    let (start, end) = (source.position(span.start()), source.position(span.end()));
    json!({ "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column })
}

//! Reads HCL with hcl-edit and keeps a small tree with exact spans.
//!
//! hcl-edit's own tree is never printed: its printer changes line endings, heredocs and escapes.

pub(crate) mod fields;
pub(crate) mod json;
pub(crate) mod lexer;
mod lower;
mod outline;
mod repair;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use outline::{BlockBody, outline};
pub(crate) use tree::*;

use crate::base::source::{FileId, Problem, Source, Span};
use lexer::{Kind, Lexer};

#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub offset: usize,
    pub message: String,
}

impl SyntaxError {
    fn new(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }
}

pub(crate) fn parse(source: &Source, file: FileId) -> Result<Tree, Problem> {
    let whole = Span::new(file, 0..source.text.len());
    parse_range(&source.text, whole).map_err(|error| source.problem(error.offset, error.message))
}

/// `range` holds whole top-level members. An error's offset counts from its start.
fn parse_range(text: &str, range: Span) -> Result<Tree, SyntaxError> {
    let mut copy = repair::Repaired::new(text, range)?;
    let has_repeated_key = |error: &SyntaxError| error.message.contains("redefined object key");
    let as_written = (!copy.has_large_object).then(|| parse_chunks(text, &copy, range));
    let body = as_written.filter(|parsed| !parsed.as_ref().is_err_and(has_repeated_key)).unwrap_or_else(|| {
        copy.disguise_objects_as_tuples();
        parse_chunks(text, &copy, range)
    })?;
    Ok(Tree { body, comments: copy.comments })
}

fn parse_chunks(original: &str, copy: &repair::Repaired, range: Span) -> Result<Body, SyntaxError> {
    let mut root = Body::empty(range);
    for cut in copy.cuts.windows(2) {
        let repaired = &copy.text()[cut[0]..cut[1]];
        let chunk = hcl_edit::parser::parse_body(repaired)
            .map_err(|error| SyntaxError::new(cut[0] + error.location().offset(), error.message()))?;

        let lowering = lower::Lowering { file: range.file, original, repaired, origin: range.start() + cut[0] };
        let body = lowering.body(&chunk, range)?;
        root.attributes.extend(body.attributes);
        root.blocks.extend(body.blocks);
    }
    Ok(root)
}

/// The tokens of some code without its comments and layout.
pub(crate) fn fingerprint(code: &str) -> String {
    let is_layout = |kind: Kind| kind.is_comment() || matches!(kind, Kind::Newline | Kind::Comma);
    Lexer::new(code).filter(|token| !is_layout(token.kind)).flat_map(|token| [&code[token.range], "\n"]).collect()
}

/// Strings and heredocs stay whole, and so do line breaks.
pub(crate) fn without_comments(code: &str) -> String {
    let (mut kept, mut start) = (String::new(), 0);
    for comment in Lexer::new(code).filter(|token| token.kind.is_comment()) {
        kept += &code[start..comment.range.start];
        start = comment.range.end;
    }
    kept + &code[start..]
}

/// A quoted string whose value is exactly `text`.
pub(crate) fn quote(text: &str) -> String {
    // hcl-rs takes `%%{` for already escaped, so it is never shown a brace.
    let escape = |piece: &str| {
        let quoted = hcl::format::to_string(&hcl::Expression::from(piece)).expect("writing to memory cannot fail");
        quoted[1..quoted.len() - 1].to_owned()
    };
    let escaped = text.split('{').map(escape).collect::<Vec<_>>().join("{");
    format!("\"{}\"", escaped.replace("${", "$${").replace("%{", "%%{"))
}

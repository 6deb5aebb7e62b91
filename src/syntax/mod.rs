//! Reads HCL with hcl-edit and keeps a small tree with exact spans.
//!
//! hcl-edit's own tree is never printed: its printer changes line endings, heredocs and escapes.

pub(crate) mod lexer;
mod lower;
mod repair;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use tree::*;

use crate::source::{FileId, Problem, Source};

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
    parse_text(&source.text, file).map_err(|error| source.problem(error.offset, error.message))
}

fn parse_text(text: &str, file: FileId) -> Result<Tree, SyntaxError> {
    let mut copy = repair::Repaired::new(text, file)?;
    let mut parsed = hcl_edit::parser::parse_body(copy.text());
    if parsed.as_ref().is_err_and(|error| error.message().contains("redefined object key")) {
        copy.disguise_objects_as_tuples();
        parsed = hcl_edit::parser::parse_body(copy.text());
    }
    let body = parsed.map_err(|error| SyntaxError::new(error.location().offset(), error.message()))?;
    let body = lower::Lowering { file, original: text, repaired: copy.text() }.root(&body)?;
    Ok(Tree { body, comments: copy.comments })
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

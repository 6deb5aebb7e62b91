//! Where an ignore comment has to go to silence a finding.

use crate::base::edit::Edit;
use crate::base::source::{BYTE_ORDER_MARK, Source, Span};
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{self, Body, Tree};

pub(super) struct CommentPlaces<'a> {
    source: &'a Source,
    tree: Tree,
    /// The starts of the lines that begin outside every string, heredoc and block comment.
    code_lines: Vec<usize>,
}

impl<'a> CommentPlaces<'a> {
    pub fn new(source: &'a Source) -> Option<Self> {
        let tree = syntax::parse(source, Default::default()).ok()?;
        let mut code_lines = vec![if source.text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 }];
        let mut open = Vec::new();
        for token in Lexer::new(&source.text) {
            match token.kind {
                Kind::Open(bracket) => open.push(bracket),
                Kind::Close => _ = open.pop(),
                Kind::Newline if !open.contains(&b'$') => code_lines.push(token.range.end),
                _ => {}
            }
        }
        Some(Self { source, tree, code_lines })
    }

    /// A comment above the finding's line or, if that is part of a string, above its argument.
    pub fn silence(&self, rule: &str, finding: Span) -> Edit {
        let source = self.source;
        let anchor = match self.code_lines.binary_search(&source.line_start(finding.start())) {
            Ok(_) => finding.start(),
            Err(_) => argument_start(&self.tree.body, finding.start()),
        };
        let mut line = self.code_lines.partition_point(|&start| start <= anchor) - 1;
        let indent = source.indent_at(self.code_lines[line]);
        while line > 0 && is_directive(&source.text[self.code_lines[line - 1]..self.code_lines[line]]) {
            line -= 1;
        }
        let text = format!("{indent}# tfmend:ignore {rule}{}", source.newline_at(anchor));
        Edit { span: finding.at(self.code_lines[line]), text }
    }
}

fn argument_start(body: &Body, offset: usize) -> usize {
    let here = body.span.with(offset..offset + 1);
    match body.block_around(here) {
        Some(block) => argument_start(&block.body, offset),
        None => body.attribute_around(here).map_or(offset, |argument| argument.span().start()),
    }
}

/// Other tools' ignore comments work only on the very next line, so ours goes above them.
fn is_directive(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with('#') || line.starts_with("//")) && line.contains("ignore")
}

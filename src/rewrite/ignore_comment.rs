//! Where an ignore comment has to go to silence a finding.

use std::collections::{BTreeMap, BTreeSet};

use super::align;
use crate::base::edit::{self, Edit};
use crate::base::source::{BYTE_ORDER_MARK, Source, Span};
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{self, Body, Tree};

const DIRECTIVE_WORDS: [&str; 4] = ["ignore", "renovate:", "nosem", "kics-scan"];

pub(crate) struct CommentPlaces<'a> {
    source: &'a Source,
    tree: Tree,
    /// The starts of the lines that begin outside every string, heredoc and block comment.
    code_lines: Vec<usize>,
}

impl<'a> CommentPlaces<'a> {
    /// `None` for a file that does not parse, and for JSON.
    pub fn new(source: &'a Source) -> Option<Self> {
        let tree = syntax::parse(source, Default::default()).ok().filter(|_| !source.is_json())?;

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

    /// The comment alone, for an editor, which formats on its own.
    pub fn silence(&self, rule: &str, finding: Span) -> Edit {
        self.comment_above(self.line_to_silence(finding), &[rule])
    }

    /// The text with a comment for each rule and place. Rules that meet on a line share one.
    pub fn silence_all<'r>(&self, findings: impl IntoIterator<Item = (&'r str, Span)>) -> Option<String> {
        let mut by_line: BTreeMap<usize, BTreeSet<&str>> = BTreeMap::new();
        for (rule, span) in findings {
            by_line.entry(self.line_to_silence(span)).or_default().insert(rule);
        }

        let comment = |(line, rules): (usize, BTreeSet<&str>)| self.comment_above(line, &Vec::from_iter(rules));
        let comments: Vec<Edit> = by_line.into_iter().map(comment).collect();

        // `terraform fmt` ends a group of aligned lines at a comment.
        let old = &self.source.text;
        let new = edit::apply(old, 0, &comments)?;
        Some(align::realigned(old, &new, 0, &Vec::from_iter(&comments)))
    }

    /// The finding's line or, if that is part of a string, its argument's. An index of `code_lines`.
    fn line_to_silence(&self, finding: Span) -> usize {
        let anchor = match self.code_lines.binary_search(&self.source.line_start(finding.start())) {
            Ok(_) => finding.start(),
            Err(_) => argument_start(&self.tree.body, finding.start()),
        };
        self.code_lines.partition_point(|&start| start <= anchor) - 1
    }

    fn comment_above(&self, mut line: usize, rules: &[&str]) -> Edit {
        let (source, starts) = (self.source, &self.code_lines);
        let (indent, newline) = (source.indent_at(starts[line]), source.newline_at(starts[line]));

        while line > 0 && is_directive(&source.text[starts[line - 1]..starts[line]]) {
            line -= 1;
        }
        let text = format!("{indent}# tfmend:ignore {}{newline}", rules.join(","));
        Edit { span: Span::default().at(starts[line]), text }
    }
}

fn argument_start(body: &Body, offset: usize) -> usize {
    let here = body.span.with(offset..offset + 1);
    match body.block_around(here) {
        Some(block) => argument_start(&block.body, offset),
        None => body.attribute_around(here).map_or(offset, |argument| argument.span().start()),
    }
}

/// Other tools' directives work only on the very next line, so ours goes above them.
fn is_directive(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with('#') || line.starts_with("//")) && DIRECTIVE_WORDS.iter().any(|word| line.contains(word))
}

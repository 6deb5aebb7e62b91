//! The same configuration, laid out differently.

use fastrand::Rng;

use crate::base::edit::{self, Edit};
use crate::base::source::{BYTE_ORDER_MARK, FileId, Source, Span};
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{self, Body, ExprKind};

pub(super) fn relaid(text: &str, rng: &mut Rng) -> String {
    let mut text = with_trivia(&reshaped(text, rng), rng);
    if rng.bool() {
        text.truncate(text.trim_end().len());
    }
    if rng.bool() {
        text = text.replace('\n', "\r\n");
    }
    if rng.bool() { format!("{BYTE_ORDER_MARK}{text}") } else { text }
}

/// One-line blocks, and lists with and without trailing commas and line breaks.
fn reshaped(text: &str, rng: &mut Rng) -> String {
    let tree = syntax::parse(&Source::new("", text), FileId(0)).unwrap();
    let mut edits = Vec::new();
    let mut replace = |range: std::ops::Range<usize>, new: &str| {
        if text[range.clone()].trim_matches([' ', '\n', ',']).is_empty() {
            edits.push(Edit { span: Span::new(FileId(0), range), text: new.to_owned() });
        }
    };
    let mut bodies: Vec<&Body> = tree.body.blocks.iter().map(|block| &*block.body).collect();
    while let Some(body) = bodies.pop() {
        bodies.extend(body.blocks.iter().map(|block| &*block.body));
        let is_plain = !text[body.span.range()].contains(['#', '/', '<']);
        if let ([only], [], true) = (body.attributes.as_slice(), body.blocks.as_slice(), is_plain && rng.bool()) {
            replace(body.span.start() + 1..only.span().start(), " ");
            replace(only.span().end()..body.span.end() - 1, " ");
        }
    }
    for list in tree.body.expressions().into_iter().flat_map(|expr| expr.descendants()) {
        if let ExprKind::Tuple(items) = &list.kind
            && let Some(last) = items.last().filter(|last| !text[last.span.range()].starts_with('<'))
        {
            replace(last.span.end()..list.span.end() - 1, rng.choice(["", ",", "\n", ",\n", "\n,"]).unwrap());
        }
    }
    edit::apply(text, 0, &edits).unwrap()
}

/// Comments wherever they can stand, blank lines, and other indentation.
fn with_trivia(text: &str, rng: &mut Rng) -> String {
    let indentation = rng.choice(["  ", "\t", "    ", ""]).unwrap();
    let mut result = String::new();
    let (mut copied, mut previous) = (0, Kind::Newline);
    for token in Lexer::new(text) {
        let gap = &text[copied..token.range.start];
        result.push_str(&if previous == Kind::Newline { gap.replace("  ", indentation) } else { gap.to_owned() });
        let number = token.range.start;
        let in_code = !gap.is_empty() || matches!(token.kind, Kind::Newline | Kind::Comma | Kind::Close);
        if in_code && !matches!(previous, Kind::HeredocEnd | Kind::LineComment) {
            match (token.kind, rng.u8(..24)) {
                (Kind::Newline, 0) => result.push_str(&format!(" # é{number} 🚀 = {{")),
                (Kind::Newline, 1) => result.push_str(&format!("\n  // n{number} \" ]")),
                (Kind::Newline, 2) => result.push_str(" \t\n"),
                (Kind::Newline, 3) => result.push_str(&format!(" /* {number}\n}} */")),
                (_, 4) => result.push_str(&format!("/* ü{number}, */ ")),
                _ => {}
            }
        }
        result.push_str(&text[token.range.clone()]);
        (copied, previous) = (token.range.end, token.kind);
    }
    result + &text[copied..]
}

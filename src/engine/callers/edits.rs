//! An edit that rests on a caller's value must leave the module following its callers.

use std::collections::HashSet;

use crate::base::edit;
use crate::engine::{FileEdits, Fix};
use crate::module::Input;
use crate::rewrite::{Claim, Obstacle};
use crate::syntax::lexer::{Kind, Lexer};

/// `followed` are the inputs that the rule looked at, and `supplied` the [`quoted_words`] of all inputs.
pub(super) fn obstacle(fix: &Fix, followed: &[&Input], supplied: &HashSet<String>) -> Option<Obstacle> {
    let (before, after): (Vec<&str>, Vec<String>) = fix.files.iter().map(|file| changed_blocks(fix, file)).unzip();
    let (before, after) = (before.concat(), after.concat());

    let mut names = followed.iter().map(ToString::to_string).chain(["each.value".to_owned()]);
    if let Some(dropped) = names.find(|name| after.matches(name).count() < before.matches(name).count()) {
        return Some(Obstacle::DropsInput(dropped));
    }

    let known = words(&before);
    let is_copied = |word: &String| supplied.contains(word) && !known.contains(word);
    quoted_words(&after).iter().any(is_copied).then_some(Obstacle::CopiesCallersValue)
}

/// The top-level blocks from the first edit to the last, before and after.
fn changed_blocks<'f>(fix: &Fix, file: &'f FileEdits) -> (&'f str, String) {
    let (text, edits) = (&file.source.text, &file.edits);
    let (first, last) = (edits[0].span.start(), edits[edits.len() - 1].span.end());
    let blocks = fix.claims.iter().filter_map(|claim| match claim {
        Claim::Text { block, .. } if block.file == edits[0].span.file => Some(block),
        _ => None,
    });
    let (start, end) =
        blocks.fold((first, last), |(start, end), block| (start.min(block.start()), end.max(block.end())));

    let before = &text[start..end];
    (before, edit::apply(before, start, edits).unwrap_or_default())
}

fn words(text: &str) -> HashSet<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// The words in the strings of some code.
pub(super) fn quoted_words(code: &str) -> HashSet<String> {
    let mut found = HashSet::new();
    let tokens: Vec<_> = Lexer::new(code).collect();

    for pair in tokens.windows(2) {
        let (earlier, text) = (&code[pair[0].range.clone()], &code[pair[1].range.clone()]);
        let is_inside_quotes = pair[0].range.end == pair[1].range.start && matches!(earlier, "\"" | "}");
        if is_inside_quotes || pair[1].kind == Kind::HeredocText {
            found.extend(words(text));
        }
    }
    found
}

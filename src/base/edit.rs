//! Byte-range edits: the only way that text changes.

use similar::{DiffTag, TextDiff};

use crate::base::source::Span;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edit {
    pub span: Span,
    pub text: String,
}

/// Splices `edits` into `text`, which starts at byte `origin` of its file. Insertions at one
/// offset keep their order. `None` when two edits overlap.
pub(crate) fn apply<'a>(text: &str, origin: usize, edits: impl IntoIterator<Item = &'a Edit>) -> Option<String> {
    let mut edits: Vec<&Edit> = edits.into_iter().collect();
    edits.sort_by_key(|edit| edit.span);
    let mut result = String::with_capacity(text.len());
    let mut copied = 0;
    for edit in edits {
        result.push_str(text.get(copied..edit.span.start() - origin)?);
        result.push_str(&edit.text);
        copied = edit.span.end() - origin;
    }
    result.push_str(text.get(copied..)?);
    Some(result)
}

/// The edits, one for each run of changed lines, that turn `old`, found at `span`, into `new`.
pub(crate) fn between(span: Span, old: &str, new: &str) -> Vec<Edit> {
    let (old_lines, new_lines) = (lines(old), lines(new));
    let diff = TextDiff::from_slices(&old_lines, &new_lines);
    let mut offset = span.start();
    let mut edits = Vec::new();
    for operation in diff.ops() {
        let before = old_lines[operation.old_range()].concat();
        if operation.tag() != DiffTag::Equal {
            let after = new_lines[operation.new_range()].concat();
            let head = shared_bytes(before.chars(), after.chars());
            let tail = shared_bytes(before[head..].chars().rev(), after[head..].chars().rev());
            // Editors cannot address the middle of a CRLF.
            let tail = tail - usize::from(before[head..before.len() - tail].ends_with('\r') && tail > 0);
            edits.push(Edit {
                span: span.with(offset + head..offset + before.len() - tail),
                text: after[head..after.len() - tail].to_owned(),
            });
        }
        offset += before.len();
    }
    edits
}

/// Lines as git and HCL count them: a lone carriage return ends none.
pub(crate) fn lines(text: &str) -> Vec<&str> {
    text.split_inclusive('\n').collect()
}

fn shared_bytes(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b && *a != '\r').map(|(a, _)| a.len_utf8()).sum()
}

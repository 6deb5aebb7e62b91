//! Byte offsets as an editor's positions, and back.

use gen_lsp_types::{Position, Range, TextEdit};
use line_index::{LineCol, LineIndex, TextSize, WideLineCol};

use super::client::Encoding;
use crate::base::edit::Edit;
use crate::base::source::{BYTE_ORDER_MARK, Span};

pub(super) struct Lines<'a> {
    /// The text as the editor has it.
    text: &'a str,
    /// The bytes before it, which the editor does not count.
    hidden: usize,
    index: LineIndex,
    pub encoding: Encoding,
}

impl<'a> Lines<'a> {
    /// For text that the editor sent, where a byte-order mark is a character like any other.
    pub fn of_buffer(text: &'a str, encoding: Encoding) -> Self {
        Self { text, hidden: 0, index: LineIndex::new(text), encoding }
    }

    /// For a file that the editor has yet to open, when it will drop the byte-order mark.
    pub fn of_file(text: &'a str, encoding: Encoding) -> Self {
        let visible = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        Self { hidden: text.len() - visible.len(), ..Self::of_buffer(visible, encoding) }
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset.saturating_sub(self.hidden));
        let narrow = self.index.line_col(TextSize::new(offset as u32));
        let wide = self.encoding.and_then(|encoding| self.index.to_wide(encoding, narrow));
        Position { line: narrow.line, character: wide.map_or(narrow.col, |wide| wide.col) }
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start()), end: self.position(span.end()) }
    }

    /// A position past the end of its line, or of the text, stands for that end.
    pub fn offset(&self, Position { line, character }: Position) -> usize {
        let Some(range) = self.index.line(line) else { return self.hidden + self.text.len() };
        let narrow = match self.encoding {
            Some(encoding) => self.index.to_utf8(encoding, WideLineCol { line, col: character }),
            None => Some(LineCol { line, col: character }),
        };
        let text = self.text[range].trim_end_matches(['\r', '\n']);
        self.hidden
            + usize::from(range.start())
            + narrow.map_or(text.len(), |at| text.floor_char_boundary(at.col as usize))
    }

    pub fn edits(&self, edits: &[Edit]) -> Vec<TextEdit> {
        edits.iter().map(|edit| TextEdit { range: self.range(edit.span), new_text: edit.text.clone() }).collect()
    }
}

/// Editors disagree on whether a lone carriage return ends a line, so with one an edit could land on the wrong line.
pub(super) fn has_clear_lines(text: &str) -> bool {
    text.match_indices('\r').all(|(at, _)| text[at..].starts_with("\r\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_takes_a_column_only_if_the_editor_sent_it() {
        let (text, encoding) = ("\u{feff}a = 1", Some(line_index::WideEncoding::Utf16));
        let equals = text.find('=').unwrap();
        assert_eq!(Lines::of_buffer(text, encoding).position(equals).character, 3);
        assert_eq!(Lines::of_file(text, encoding).position(equals).character, 2);
    }
}

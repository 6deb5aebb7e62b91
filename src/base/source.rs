//! Text, spans, positions and the errors that point into them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";
pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;

/// A file's index among the files that are analysed together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct FileId(pub u32);

impl FileId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A byte range. It knows its file, so an expression reached through a local still finds its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Span {
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    /// Offsets fit in 32 bits because files are capped at [`MAX_FILE_BYTES`].
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// Another range of the same file.
    pub fn with(self, range: Range<usize>) -> Self {
        Self::new(self.file, range)
    }

    /// The empty span at `offset` in the same file.
    pub fn at(self, offset: usize) -> Self {
        self.with(offset..offset)
    }

    pub fn contains(self, other: Span) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

/// Line and column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub text: String,
    /// Set when `text` was made from a file in another syntax.
    translation: Option<Translation>,
    line_breaks: OnceLock<Vec<usize>>,
}

#[derive(Debug)]
pub(crate) struct Translation {
    pub original: Arc<Source>,
    /// Ranges of the new text in order of their starts, outer ones first, each with the range that it came from.
    pub origins: Vec<(Range<usize>, Range<usize>)>,
}

impl Translation {
    fn origin(&self, range: Range<usize>) -> Range<usize> {
        let started = &self.origins[..self.origins.partition_point(|(new, _)| new.start <= range.start)];
        started.iter().rfind(|(new, _)| range.end <= new.end).map_or(0..0, |(_, old)| old.clone())
    }
}

/// A place in a file as its author wrote it. It carries the text, so it means the same in any module.
#[derive(Clone, Debug)]
pub(crate) struct Location {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Location {
    pub fn new(source: &Arc<Source>, span: Span) -> Self {
        match &source.translation {
            Some(from) => Self { source: from.original.clone(), span: span.with(from.origin(span.range())) },
            None => Self { source: source.clone(), span },
        }
    }

    pub fn position(&self) -> Position {
        self.source.position(self.span.start())
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        self.source.problem(self.span.start(), message)
    }

    /// What tells it from other places, in the order of paths and lines.
    pub fn key(&self) -> (&std::ffi::OsStr, usize, usize) {
        (self.source.path.as_os_str(), self.span.start(), self.span.end())
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Location {}

impl Hash for Location {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into(), translation: None, line_breaks: OnceLock::new() }
    }

    pub fn translated(text: String, translation: Translation) -> Self {
        let source = Self::new(&translation.original.path, text);
        Self { translation: Some(translation), ..source }
    }

    pub fn is_json(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension == "json")
    }

    pub fn is_translated(&self) -> bool {
        self.translation.is_some()
    }

    pub fn decode(path: &Path, bytes: Vec<u8>) -> Result<Self, Problem> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Problem::new(path, "the file is larger than the limit of 16 MiB"));
        }
        String::from_utf8(bytes).map(|text| Self::new(path, text)).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let start = Self::new(path, String::from_utf8_lossy(valid));
            start.problem(valid.len(), "the text is not valid UTF-8; save the file as UTF-8")
        })
    }

    pub fn slice(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let breaks = self.line_breaks.get_or_init(|| memchr::memchr_iter(b'\n', self.text.as_bytes()).collect());
        Position {
            line: breaks.partition_point(|&at| at < offset) + 1,
            column: self.text[self.line_start(offset)..offset].chars().count() + 1,
        }
    }

    /// Where the line that holds `offset` starts. A byte-order mark belongs to no line.
    pub fn line_start(&self, offset: usize) -> usize {
        match self.text[..offset].rfind('\n') {
            Some(at) => at + 1,
            None if self.text[..offset].starts_with(BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
            None => 0,
        }
    }

    /// Where the line after the one that holds `offset` starts, or the end of the text.
    pub fn next_line_start(&self, offset: usize) -> usize {
        self.text[offset..].find('\n').map_or(self.text.len(), |at| offset + at + 1)
    }

    /// The leading blanks of the line that holds `offset`.
    pub fn indent_at(&self, offset: usize) -> &str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn starts_line(&self, offset: usize) -> bool {
        self.line_start(offset) + self.indent_at(offset).len() >= offset
    }

    /// The line ending in use around `offset`.
    pub fn newline_at(&self, offset: usize) -> &'static str {
        let before = &self.text[..self.next_line_start(offset)];
        match before.rfind('\n') {
            Some(at) if before[..at].ends_with('\r') => "\r\n",
            _ => "\n",
        }
    }

    pub fn problem(&self, offset: usize, message: impl Into<String>) -> Problem {
        if let Some(from) = &self.translation {
            return from.original.problem(from.origin(offset..offset).start, message);
        }
        Problem { position: Some(self.position(offset)), ..Problem::new(&self.path, message) }
    }
}

/// Something that kept tfmend from reading or writing a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Problem {
    pub path: PathBuf,
    pub position: Option<Position>,
    pub message: String,
}

impl Problem {
    pub fn new(path: &Path, message: impl Into<String>) -> Self {
        Self { path: path.to_owned(), position: None, message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.path.display())?;
        if let Some(Position { line, column }) = self.position {
            write!(out, ":{line}:{column}")?;
        }
        write!(out, ": {}", self.message)
    }
}

impl std::error::Error for Problem {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_and_skip_the_byte_order_mark() {
        let source = Source::new("a.tf", "\u{feff}é = 1\r\nb");
        assert_eq!(source.position(6), Position { line: 1, column: 3 });
        assert_eq!(source.position(11), Position { line: 2, column: 1 });
        assert_eq!(source.newline_at(11), "\r\n");
    }
}

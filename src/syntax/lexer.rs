//! A coarse tokenizer that follows Terraform on strings, heredocs, comments and brackets.
//!
//! It serves what a tree cannot: limits and repairs before parsing, and layout after.

use std::ops::Range;

use super::SyntaxError;
use crate::base::source::BYTE_ORDER_MARK;

pub(super) const MAX_DEPTH: usize = 64;
/// Git may write longer ones. None of them can start a line of valid code.
pub(crate) const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

static NOTABLE_IN_BLOCK: ByteSet = ByteSet::of(b"{}\"<#/");
static NOTABLE_IN_STRING: ByteSet = ByteSet::of(b"\"\\$%\n");

/// A table, because most of a check's bytes pass through one.
struct ByteSet([bool; 256]);

impl ByteSet {
    const fn of(mut bytes: &[u8]) -> Self {
        let mut table = [false; 256];
        while let [byte, rest @ ..] = bytes {
            (table[*byte as usize], bytes) = (true, rest);
        }
        Self(table)
    }

    /// To the first of its bytes in `text`, or to the end.
    fn distance(&self, text: &[u8]) -> usize {
        text.iter().position(|&byte| self.0[usize::from(byte)]).unwrap_or(text.len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Newline,
    LineComment,
    BlockComment,
    /// `{`, `[` or `(`; `$` for the `${` or `%{` of a template.
    Open(u8),
    Close,
    Equals,
    Comma,
    Colon,
    Question,
    Operator,
    /// A name, a number, a piece of a quoted string or other punctuation.
    Word,
    /// `<<EOT` and its line ending.
    HeredocStart,
    HeredocText,
    HeredocEnd,
}

impl Kind {
    pub fn is_comment(self) -> bool {
        matches!(self, Kind::LineComment | Kind::BlockComment)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub range: Range<usize>,
}

#[derive(Clone, Copy)]
enum Mode<'a> {
    Bracket { closer: u8 },
    Quoted,
    Heredoc { delimiter: &'a str },
}

/// Yields tokens until the end of the text or the first error, which [`Lexer::finish`] returns.
pub(crate) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// What is still open, with the offset where it began.
    open: Vec<(Mode<'a>, usize)>,
    error: Option<SyntaxError>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::starting_at(text, if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 })
    }

    /// `offset` must lie between two tokens, outside any string.
    pub fn starting_at(text: &'a str, offset: usize) -> Self {
        Self { text, at: offset, open: Vec::new(), error: None }
    }

    pub fn finish(self) -> Result<(), SyntaxError> {
        let unclosed = self.open.last().map(|&(mode, offset)| {
            let message = match mode {
                Mode::Bracket { closer } => format!("this bracket has no closing `{}`", closer as char),
                Mode::Quoted => "this string has no closing quote".to_owned(),
                Mode::Heredoc { delimiter } => format!("this heredoc has no closing `{delimiter}` line"),
            };
            SyntaxError::new(offset, message)
        });
        self.error.or(unclosed).map_or(Ok(()), Err)
    }

    /// Goes on to the end of the top-level block, from a place where only its brace is open, and returns that end.
    /// It is quick because it heeds only braces, strings, heredocs and comments.
    pub fn skip_block(&mut self, mut on_comment: impl FnMut(Range<usize>)) -> Option<usize> {
        while let Some((mode, _)) = self.open.last() {
            if matches!(mode, Mode::Bracket { .. }) {
                self.at += NOTABLE_IN_BLOCK.distance(self.rest());
            }

            let token = self.next()?;
            if token.kind.is_comment() {
                on_comment(token.range);
            }
        }
        Some(self.at)
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn take(&mut self, kind: Kind, length: usize) -> Option<Token> {
        self.at += length;
        Some(Token { kind, range: self.at - length..self.at })
    }

    fn fail(&mut self, offset: usize, message: impl Into<String>) -> Option<Token> {
        self.error = Some(SyntaxError::new(offset, message));
        self.at = self.text.len();
        None
    }

    fn enter(&mut self, mode: Mode<'a>, kind: Kind, length: usize) -> Option<Token> {
        if self.open.len() >= MAX_DEPTH {
            return self.fail(self.at, format!("nesting is deeper than the limit of {MAX_DEPTH} levels"));
        }
        self.open.push((mode, self.at));
        self.take(kind, length)
    }

    fn conflict_marker(&self) -> Option<&'static str> {
        let before = &self.text.as_bytes()[..self.at];
        if !matches!(self.rest(), [b'<' | b'|' | b'=' | b'>', ..]) {
            return None;
        }
        if !matches!(before.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(before), [] | [.., b'\n']) {
            return None;
        }

        CONFLICT_MARKERS.into_iter().find(|marker| self.rest().starts_with(marker.as_bytes()))
    }

    fn code(&mut self) -> Option<Token> {
        if let Some(marker) = self.conflict_marker() {
            return self.fail(self.at, format!("`{marker}` is a Git conflict marker; resolve the conflict first"));
        }

        self.at += self.rest().iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let rest = self.rest();
        match rest {
            [] => None,
            [b'\n', ..] => self.take(Kind::Newline, 1),
            [b'\r', b'\n', ..] => self.take(Kind::Newline, 2),
            [b'\r', ..] => {
                self.fail(self.at, "a carriage return needs a line feed after it; save with LF or CRLF line endings")
            }
            [b'#', ..] | [b'/', b'/', ..] => self.take(Kind::LineComment, line_length(rest)),
            [b'/', b'*', inside @ ..] => match memchr::memmem::find(inside, b"*/") {
                Some(length) => self.take(Kind::BlockComment, length + 4),
                None => self.fail(self.at, "this comment has no closing `*/`"),
            },
            [b'"', ..] => self.enter(Mode::Quoted, Kind::Word, 1),
            [b'<', b'<', ..] => self.heredoc_start(),
            [b'{', ..] => self.enter(Mode::Bracket { closer: b'}' }, Kind::Open(b'{'), 1),
            [b'[', ..] => self.enter(Mode::Bracket { closer: b']' }, Kind::Open(b'['), 1),
            [b'(', ..] => self.enter(Mode::Bracket { closer: b')' }, Kind::Open(b'('), 1),
            [found @ (b'}' | b']' | b')'), ..] => self.close(*found),
            [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => self.take(Kind::Operator, 2),
            [b'=', b'>', ..] | [b':', b':', ..] => self.take(Kind::Word, 2),
            [half @ (b'&' | b'|'), ..] => self.fail(self.at, format!("expected `{0}{0}`", *half as char)),
            [b'=', ..] => self.take(Kind::Equals, 1),
            [b',', ..] => self.take(Kind::Comma, 1),
            [b':', ..] => self.take(Kind::Colon, 1),
            [b'?', ..] => self.take(Kind::Question, 1),
            [b'+' | b'-' | b'*' | b'/' | b'%' | b'<' | b'>' | b'!', ..] => self.take(Kind::Operator, 1),
            [b'0'..=b'9', ..] => self.take(Kind::Word, rest.iter().take_while(|byte| byte.is_ascii_digit()).count()),
            _ => self.take(Kind::Word, name_length(rest).max(1)),
        }
    }

    fn close(&mut self, found: u8) -> Option<Token> {
        match self.open.pop() {
            Some((Mode::Bracket { closer }, _)) if closer != found => {
                self.fail(self.at, format!("expected `{}` before this `{}`", closer as char, found as char))
            }
            Some(_) => self.take(Kind::Close, 1),
            None => self.fail(self.at, format!("this `{}` closes nothing", found as char)),
        }
    }

    fn heredoc_start(&mut self) -> Option<Token> {
        let rest = self.rest();
        let marker = if rest.starts_with(b"<<-") { 3 } else { 2 };
        let end = marker + name_length(&rest[marker..]);
        let delimiter = &self.text[self.at + marker..self.at + end];
        let line_ending = match rest[end..] {
            [b'\n', ..] if !delimiter.is_empty() => 1,
            [b'\r', b'\n', ..] if !delimiter.is_empty() => 2,
            _ => return self.fail(self.at, "`<<` needs a delimiter and then the end of the line"),
        };
        self.enter(Mode::Heredoc { delimiter }, Kind::HeredocStart, end + line_ending)
    }

    fn quoted(&mut self, opened_at: usize) -> Option<Token> {
        let rest = self.rest();
        let mut length = 0;
        loop {
            length += NOTABLE_IN_STRING.distance(&rest[length..]);
            match rest[length..] {
                [] | [b'\n', ..] | [b'\\', b'\n', ..] => {
                    return self.fail(opened_at, "this string has no closing quote on its line");
                }
                [b'"', ..] => {
                    self.open.pop();
                    return self.take(Kind::Word, length + 1);
                }
                [b'\\', _, ..] => length += 2,
                [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => length += 3,
                [b'$' | b'%', b'{', ..] => return self.up_to_interpolation(Kind::Word, length),
                _ => length += 1,
            }
        }
    }

    /// The text of a heredoc comes one line at a time.
    fn heredoc(&mut self, delimiter: &str) -> Option<Token> {
        let rest = self.rest();
        if rest.is_empty() {
            return None;
        }
        if self.text[..self.at].ends_with('\n') {
            let line = &self.text[self.at..self.at + line_length(rest)];
            if line.trim() == delimiter {
                self.open.pop();
                return self.take(Kind::HeredocEnd, line.trim_end().len());
            }
        }
        for at in memchr::memchr2_iter(b'{', b'\n', rest) {
            match rest[..=at] {
                [.., b'\n'] => return self.take(Kind::HeredocText, at + 1),
                [.., b'$', b'$', _] | [.., b'%', b'%', _] => {}
                [.., b'$' | b'%', _] => return self.up_to_interpolation(Kind::HeredocText, at - 1),
                _ => {}
            }
        }
        self.take(Kind::HeredocText, rest.len())
    }

    fn up_to_interpolation(&mut self, text_kind: Kind, text_length: usize) -> Option<Token> {
        match text_length {
            0 => self.enter(Mode::Bracket { closer: b'}' }, Kind::Open(b'$'), 2),
            _ => self.take(text_kind, text_length),
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        match self.open.last() {
            _ if self.error.is_some() => None,
            Some(&(Mode::Quoted, opened_at)) => self.quoted(opened_at),
            Some(&(Mode::Heredoc { delimiter }, _)) => self.heredoc(delimiter),
            _ => self.code(),
        }
    }
}

fn line_length(bytes: &[u8]) -> usize {
    let line = &bytes[..memchr::memchr(b'\n', bytes).unwrap_or(bytes.len())];
    line.strip_suffix(b"\r").unwrap_or(line).len()
}

fn name_length(bytes: &[u8]) -> usize {
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | 0x80..);
    bytes.iter().take_while(in_name).count()
}

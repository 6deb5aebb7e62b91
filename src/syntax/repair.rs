//! Closes the gaps between hcl-edit and Terraform, and refuses what would stall hcl-edit.
//!
//! hcl-edit parses a repaired copy of the same length, so every span still fits the original.
//! In the copy:
//!
//! - the byte-order mark, comments and insignificant newlines are blanks;
//! - a newline that ends an object item is a comma;
//! - heredoc text is masked, and a heredoc of text alone is `(0)`, so that none ends early or late.

use std::ops::Range;

use super::SyntaxError;
use super::lexer::{Kind, Lexer, Token};
use crate::base::source::{BYTE_ORDER_MARK, Span};

/// Bounds memory: hcl-edit's tree takes up to 500 bytes for each.
const MAX_PARTS: usize = 2_000_000;
const MAX_OBJECT_KEYS: usize = 25_000;
/// hcl-edit compares each key of an object with all earlier ones.
const SMALL_OBJECT_KEYS: usize = 200;
/// hcl-edit parses a failing operand twice when two operators precede it, at every level.
const MAX_RETRIED_BYTES: usize = 2 << 20;
const HARMLESS_PARSES: usize = 2;
/// hcl-edit's tree is many times the size of ours, so a file is parsed a few blocks at a time.
const CHUNK_BYTES: usize = 8 << 10;

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Body,
    Object,
    /// Parentheses, tuples, `for` expressions and templates, where newlines mean nothing.
    Free,
}

struct Frame {
    context: Context,
    opened_at: usize,
    /// The current attribute or item has any token, and has its `=`.
    started: bool,
    assigned: bool,
    open_conditionals: usize,
    operators: usize,
    keys: usize,
    parses: usize,
}

impl Frame {
    fn new(context: Context, opened_at: usize, parses: usize) -> Self {
        Self {
            context,
            opened_at,
            started: false,
            assigned: false,
            open_conditionals: 0,
            operators: 0,
            keys: 0,
            parses,
        }
    }

    fn end_item(&mut self) {
        *self = Self { keys: self.keys, ..Self::new(self.context, self.opened_at, self.parses) };
    }
}

pub(super) struct Repaired {
    text: String,
    pub comments: Vec<Span>,
    pub has_large_object: bool,
    /// Offsets between top-level members, from the start of the text to its end.
    pub cuts: Vec<usize>,
    /// The braces of objects and the `=` or `:` of their items.
    object_marks: Vec<usize>,
}

impl Repaired {
    /// A copy of `range`. All offsets but those of the comments count from its start.
    pub fn new(text: &str, range: Span) -> Result<Self, SyntaxError> {
        let original = &text[range.range()];
        let mut pass = Pass {
            original,
            range,
            max_retried_bytes: (MAX_RETRIED_BYTES as u64 * original.len() as u64 / text.len().max(1) as u64) as usize,
            bytes: original.as_bytes().to_vec(),
            frame: Frame::new(Context::Body, 0, 1),
            outer: Vec::new(),
            comments: Vec::new(),
            object_marks: Vec::new(),
            plain_heredoc: None,
            has_large_object: false,
            cuts: vec![0],
            retried_bytes: 0,
            refusal: None,
        };
        if original.starts_with(BYTE_ORDER_MARK) {
            pass.blank(0..BYTE_ORDER_MARK.len());
        }
        let mut lexer = Lexer::new(original);
        let mut parts = 0;
        for token in lexer.by_ref() {
            let starts_part =
                matches!(token.kind, Kind::Open(_) | Kind::Comma | Kind::Equals | Kind::Colon | Kind::Operator);
            parts += usize::from(starts_part || &original.as_bytes()[token.range.clone()] == b".");
            if parts > MAX_PARTS {
                return Err(SyntaxError::new(
                    token.range.start,
                    "the file has more than the limit of 2 million values and operators",
                ));
            }
            pass.token(token);
        }
        lexer.finish()?;
        if let Some(refusal) = pass.refusal {
            return Err(refusal);
        }
        pass.cuts.push(original.len());
        let text = String::from_utf8(pass.bytes).expect("only whole characters are overwritten");
        Ok(Self {
            text,
            comments: pass.comments,
            has_large_object: pass.has_large_object,
            cuts: pass.cuts,
            object_marks: pass.object_marks,
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// hcl-edit refuses a repeated key, which Terraform allows, and is slow to look for one. So
    /// `{k = 1, k = 2}` is read as `[k, 1, k, 2]` and paired up again afterwards.
    pub fn disguise_objects_as_tuples(&mut self) {
        for &at in &self.object_marks {
            let disguise = match &self.text[at..=at] {
                "{" => "[",
                "}" => "]",
                _ => ",",
            };
            self.text.replace_range(at..=at, disguise);
        }
    }
}

struct Pass<'a> {
    original: &'a str,
    range: Span,
    /// The range's share of the limit for its file.
    max_retried_bytes: usize,
    bytes: Vec<u8>,
    frame: Frame,
    outer: Vec<Frame>,
    comments: Vec<Span>,
    object_marks: Vec<usize>,
    /// The start of the current heredoc, while it has had no interpolation.
    plain_heredoc: Option<usize>,
    has_large_object: bool,
    cuts: Vec<usize>,
    retried_bytes: usize,
    refusal: Option<SyntaxError>,
}

impl Pass<'_> {
    fn blank(&mut self, range: Range<usize>) {
        self.bytes[range].fill(b' ');
    }

    fn refuse(&mut self, offset: usize, message: &str) {
        self.refusal.get_or_insert_with(|| SyntaxError::new(offset, message));
    }

    fn token(&mut self, Token { kind, range }: Token) {
        match kind {
            Kind::LineComment | Kind::BlockComment => {
                self.comments.push(self.range.with(self.range.start() + range.start..self.range.start() + range.end));
                return self.blank(range);
            }
            Kind::Newline => return self.newline(range),
            Kind::Comma => return self.end_item(range.start),
            Kind::Close => return self.close(range.start),
            Kind::Open(bracket) => return self.open(bracket, range.start),
            Kind::Question => self.frame.open_conditionals += 1,
            Kind::Colon if self.frame.open_conditionals > 0 => self.frame.open_conditionals -= 1,
            Kind::Equals | Kind::Colon => self.assign(range.start),
            Kind::Operator => self.frame.operators += 1,
            Kind::HeredocStart => self.plain_heredoc = Some(range.start),
            Kind::HeredocText => {
                self.bytes[range.clone()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b'.')
            }
            Kind::HeredocEnd => self.end_heredoc(range.end),
            Kind::Word if self.starts_for_expression(&range) => {
                self.frame.context = Context::Free;
                self.object_marks.pop();
            }
            Kind::Word => {}
        }
        self.frame.started = true;
        self.count_retries(range);
    }

    fn starts_for_expression(&self, word: &Range<usize>) -> bool {
        let frame = &self.frame;
        frame.context == Context::Object && !frame.started && frame.keys == 0 && &self.original[word.clone()] == "for"
    }

    fn count_retries(&mut self, token: Range<usize>) {
        if self.frame.parses > HARMLESS_PARSES {
            self.retried_bytes = self.retried_bytes.saturating_add(self.frame.parses.saturating_mul(token.len()));
            if self.retried_bytes > self.max_retried_bytes {
                self.refuse(token.start, "chains of operators are nested past the limit; move some parts into locals");
            }
        }
    }

    fn newline(&mut self, range: Range<usize>) {
        if self.outer.is_empty() && self.cuts.last().is_some_and(|last| range.end - last > CHUNK_BYTES) {
            self.cuts.push(range.end);
        }
        match self.frame.context {
            Context::Body => self.frame.end_item(),
            Context::Object if self.frame.started => {
                self.blank(range.clone());
                self.bytes[range.start] = b',';
                self.end_item(range.start);
            }
            _ => self.blank(range),
        }
    }

    fn assign(&mut self, offset: usize) {
        if self.frame.context == Context::Object && !self.frame.assigned {
            self.frame.keys += 1;
            self.object_marks.push(offset);
        }
        self.frame.assigned = true;
    }

    fn end_item(&mut self, offset: usize) {
        if self.frame.context == Context::Object && self.frame.started && !self.frame.assigned {
            self.refuse(offset, "expected `=` and a value after this object key");
        }
        self.frame.end_item();
    }

    fn open(&mut self, bracket: u8, offset: usize) {
        self.plain_heredoc = None;
        self.frame.started = true;
        let context = match bracket {
            b'{' if self.frame.context == Context::Body && !self.frame.assigned => Context::Body,
            b'{' => Context::Object,
            _ => Context::Free,
        };
        if context == Context::Object {
            self.object_marks.push(offset);
        }
        let parses = self.frame.parses.saturating_mul(if self.frame.operators >= 2 { 2 } else { 1 });
        self.outer.push(std::mem::replace(&mut self.frame, Frame::new(context, offset, parses)));
        self.count_retries(offset..offset + 1);
    }

    fn close(&mut self, offset: usize) {
        self.end_item(offset);
        if self.frame.context == Context::Object {
            self.object_marks.push(offset);
        }
        self.has_large_object |= self.frame.keys > SMALL_OBJECT_KEYS;
        if self.frame.keys > MAX_OBJECT_KEYS {
            self.refuse(self.frame.opened_at, "this object has more than the limit of 25,000 keys");
        }
        self.frame = self.outer.pop().expect("the lexer balances brackets");
    }

    fn end_heredoc(&mut self, end: usize) {
        if let Some(start) = self.plain_heredoc.take() {
            self.blank(start..end);
            self.bytes[start..start + 2].copy_from_slice(b"(0");
            self.bytes[end - 1] = b')';
        }
    }
}

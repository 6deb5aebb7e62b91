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
use crate::source::{BYTE_ORDER_MARK, FileId, Span};

const MAX_TOKENS: usize = 4_000_000;
/// hcl-edit compares each key of an object with all earlier ones.
const MAX_OBJECT_KEYS: u64 = 10_000;
const SMALL_OBJECT_KEYS: u64 = 200;
/// hcl-edit parses a failing operand twice when two operators precede it, at every level.
const MAX_RETRIED_TOKENS: u64 = 500_000;
const HARMLESS_RETRIES: u64 = 8;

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
    keys: u64,
    parses: u64,
}

impl Frame {
    fn new(context: Context, opened_at: usize, parses: u64) -> Self {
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
    /// The braces of objects and the `=` or `:` of their items.
    object_marks: Vec<usize>,
}

impl Repaired {
    pub fn new(original: &str, file: FileId) -> Result<Self, SyntaxError> {
        let mut pass = Pass {
            original,
            file,
            bytes: original.as_bytes().to_vec(),
            frame: Frame::new(Context::Body, 0, 1),
            outer: Vec::new(),
            comments: Vec::new(),
            object_marks: Vec::new(),
            plain_heredoc: None,
            key_comparisons: 0,
            retried_tokens: 0,
            refusal: None,
        };
        if original.starts_with(BYTE_ORDER_MARK) {
            pass.blank(0..BYTE_ORDER_MARK.len());
        }
        let mut lexer = Lexer::new(original);
        for (count, token) in lexer.by_ref().enumerate() {
            if count == MAX_TOKENS {
                return Err(SyntaxError::new(
                    token.range.start,
                    "the file has more than the limit of 4 million tokens",
                ));
            }
            pass.token(token);
        }
        lexer.finish()?;
        if let Some(refusal) = pass.refusal {
            return Err(refusal);
        }
        let text = String::from_utf8(pass.bytes).expect("only whole characters are overwritten");
        Ok(Self { text, comments: pass.comments, object_marks: pass.object_marks })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Terraform allows a repeated key and hcl-edit does not, so `{k = 1, k = 2}` is read as
    /// `[k, 1, k, 2]` and paired up again afterwards.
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
    file: FileId,
    bytes: Vec<u8>,
    frame: Frame,
    outer: Vec<Frame>,
    comments: Vec<Span>,
    object_marks: Vec<usize>,
    /// The start of the current heredoc, while it has had no interpolation.
    plain_heredoc: Option<usize>,
    key_comparisons: u64,
    retried_tokens: u64,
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
                self.comments.push(Span::new(self.file, range.clone()));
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
        self.count_retries(range.start);
    }

    fn starts_for_expression(&self, word: &Range<usize>) -> bool {
        let frame = &self.frame;
        frame.context == Context::Object && !frame.started && frame.keys == 0 && &self.original[word.clone()] == "for"
    }

    fn count_retries(&mut self, offset: usize) {
        if self.frame.parses > HARMLESS_RETRIES {
            self.retried_tokens = self.retried_tokens.saturating_add(self.frame.parses);
            if self.retried_tokens > MAX_RETRIED_TOKENS {
                self.refuse(offset, "chains of operators are nested past the limit; move some parts into locals");
            }
        }
    }

    fn newline(&mut self, range: Range<usize>) {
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
        self.count_retries(offset);
    }

    fn close(&mut self, offset: usize) {
        self.end_item(offset);
        if self.frame.context == Context::Object {
            self.object_marks.push(offset);
        }
        if self.frame.keys > SMALL_OBJECT_KEYS {
            self.key_comparisons += self.frame.keys.pow(2);
            if self.key_comparisons > MAX_OBJECT_KEYS.pow(2) {
                self.refuse(
                    self.frame.opened_at,
                    "this file's objects are past the limit, which is one of 10,000 keys or 100 of 1,000",
                );
            }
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

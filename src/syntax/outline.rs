//! A tree whose top-level blocks are parsed when something first looks into them.
//!
//! Most of a file is in blocks that no rule names. Finding where a block ends takes only its braces, strings and
//! comments, which is many times quicker than parsing it.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::lexer::{Kind, Lexer, Token};
use super::{Block, Body, Tree, parse_range};
use crate::base::source::{FileId, Source, Span};

/// A larger file may pass a limit that counts for the whole of it.
const MAX_BYTES: usize = 1 << 20;

/// The body of a block. One that does not parse reads as empty, so whoever takes an outline must ask
/// [`Block::is_broken`] or [`Tree::has_broken_block`] before trusting what it has read.
pub(crate) struct BlockBody {
    /// From the opening brace to the closing one.
    pub span: Span,
    /// The text, and where the block starts in it. `None` for a body that was parsed at once.
    deferred: Option<(Arc<Source>, usize)>,
    parsed: OnceLock<Result<Body, Body>>,
}

impl From<Body> for BlockBody {
    fn from(body: Body) -> Self {
        Self { span: body.span, deferred: None, parsed: OnceLock::from(Ok(body)) }
    }
}

impl Deref for BlockBody {
    type Target = Body;

    fn deref(&self) -> &Body {
        let (Ok(body) | Err(body)) = self.parse();
        body
    }
}

impl fmt::Debug for BlockBody {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Body::fmt(self, out)
    }
}

impl BlockBody {
    /// `None` when its text shows, without a parse, that it lacks all these names.
    pub fn if_it_may_have(&self, names: &[&str]) -> Option<&Body> {
        let unparsed = self.deferred.as_ref().filter(|_| self.parsed.get().is_none());
        let has_name = |text: &str| names.iter().any(|name| text.contains(name));
        unparsed.is_none_or(|(source, _)| has_name(source.slice(self.span))).then(|| &**self)
    }

    fn parse(&self) -> &Result<Body, Body> {
        self.parsed.get_or_init(|| {
            let (source, start) = self.deferred.as_ref().expect("any other is parsed already");
            let tree = parse_range(&source.text, self.span.with(*start..self.span.end()));

            let block = tree.ok().and_then(|mut tree| tree.body.blocks.pop());
            block.and_then(|block| block.body.parsed.into_inner()).unwrap_or(Err(Body::empty(self.span)))
        })
    }
}

impl Block {
    pub fn is_broken(&self) -> bool {
        self.body.parse().is_err()
    }
}

impl Tree {
    /// Among those that have been looked into.
    pub fn has_broken_block(&self) -> bool {
        self.body.blocks.iter().any(|block| block.body.parsed.get().is_some_and(Result::is_err))
    }
}

/// `None` unless the file is a plain row of blocks. Parsing it whole then says what else it is.
pub(crate) fn outline(source: &Arc<Source>, file: FileId) -> Option<Tree> {
    let text = Some(&source.text).filter(|text| text.len() <= MAX_BYTES)?;
    let whole = Span::new(file, 0..text.len());
    let mut reader = Reader { source, whole, lexer: Lexer::new(text), comments: Vec::new() };

    let mut body = Body::empty(whole);
    while let Some(first) = reader.next() {
        if first.kind != Kind::Newline {
            body.blocks.push(reader.block(first)?);
        }
    }

    reader.lexer.finish().ok()?;
    Some(Tree { body, comments: reader.comments })
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    whole: Span,
    lexer: Lexer<'a>,
    comments: Vec<Span>,
}

impl Reader<'_> {
    fn next(&mut self) -> Option<Token> {
        loop {
            let token = self.lexer.next()?;
            if !token.kind.is_comment() {
                return Some(token);
            }
            self.comments.push(self.whole.with(token.range));
        }
    }

    fn block(&mut self, first: Token) -> Option<Block> {
        let kind = name(&self.source.text[first.range.clone()])?;
        let (mut labels, mut label_spans) = (Vec::new(), Vec::new());

        let brace = loop {
            let token = self.next()?;
            if token.kind == Kind::Open(b'{') {
                break token.range.start;
            }

            let (label, span) = self.label(token)?;
            labels.push(label);
            label_spans.push(span);
        };

        let end = self.lexer.skip_block(|comment| self.comments.push(self.whole.with(comment)))?;
        let span = self.whole.with(brace..end);
        if self.next().is_some_and(|after| after.kind != Kind::Newline) {
            return None;
        }

        let header = self.whole.with(first.range.start..label_spans.last().map_or(first.range.end, |it| it.end()));
        let body = BlockBody { span, deferred: Some((self.source.clone(), header.start())), parsed: OnceLock::new() };
        Some(Block { kind, labels, label_spans, header, body })
    }

    fn label(&mut self, token: Token) -> Option<(String, Span)> {
        let text = &self.source.text;
        if &text[token.range.clone()] != "\"" {
            return Some((name(&text[token.range.clone()])?, self.whole.with(token.range)));
        }

        let rest = self.lexer.next()?.range;
        Some((name(text[rest.clone()].strip_suffix('"')?)?, self.whole.with(token.range.start..rest.end)))
    }
}

/// Only the plainest names, which need no parser.
fn name(text: &str) -> Option<String> {
    let starts_well = text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-'));
    (starts_well && is_plain).then(|| text.to_owned())
}

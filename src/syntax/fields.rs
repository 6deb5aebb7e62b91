//! Reads the arguments of settings and rule files with hcl-rs, and points errors at their place.

use std::str::FromStr;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Block, Body, Expr, ExprKind, Part};
use crate::base::source::{Problem, Source, Span};
use crate::base::suggest;

pub(crate) type Parsed<T> = Result<T, Problem>;

/// The arguments of a body, and behind them those that it inherits.
#[derive(Clone)]
pub(crate) struct Fields<'a> {
    pub source: &'a Source,
    /// Where a missing argument is reported.
    pub header: Span,
    /// Outermost first.
    bodies: Vec<&'a Body>,
}

impl<'a> Fields<'a> {
    pub fn new(source: &'a Source, header: Span, body: &'a Body) -> Self {
        Self { source, header, bodies: vec![body] }
    }

    /// The fields of a nested block alone.
    pub fn of(&self, block: &'a Block) -> Self {
        Self::new(self.source, block.header, &block.body)
    }

    /// The fields of a nested block, falling back on these.
    pub fn inherited_by(&self, block: &'a Block) -> Self {
        Self { source: self.source, header: block.header, bodies: [&self.bodies[..], &[&block.body]].concat() }
    }

    pub fn error(&self, span: Span, message: impl Into<String>) -> Problem {
        self.source.problem(span.start(), message)
    }

    /// Refuses any other argument or block in the innermost body.
    pub fn allow(&self, arguments: &[&str], blocks: &[&str]) -> Parsed<()> {
        let unknown = |span, name: &str, is_block: bool| {
            let message = match (is_block, arguments.contains(&name), blocks.contains(&name)) {
                (true, true, _) => format!("`{name}` is an argument; write `{name} = …`"),
                (false, _, true) => format!("`{name}` is a block; write `{name} {{ … }}`"),
                _ => format!("unknown name `{name}`; {}", suggest::hint(name, arguments.iter().chain(blocks).copied())),
            };
            Err(self.error(span, message))
        };
        let body = self.bodies[self.bodies.len() - 1];
        if let Some(attribute) = body.attributes.iter().find(|attribute| !arguments.contains(&attribute.name.as_str()))
        {
            return unknown(attribute.name_span, &attribute.name, false);
        }
        let block = body.blocks.iter().find(|block| !blocks.contains(&block.kind.as_str()));
        block.map_or(Ok(()), |block| unknown(block.header, &block.kind, true))
    }

    pub fn expr(&self, name: &str) -> Option<&'a Expr> {
        self.bodies.iter().rev().find_map(|body| body.value(name))
    }

    /// Each level's bodies, outermost first.
    pub fn levels(&self) -> &[&'a Body] {
        &self.bodies
    }

    pub fn required<T>(&self, name: &str, value: Option<T>) -> Parsed<T> {
        value.ok_or_else(|| self.error(self.header, format!("`{name}` is missing")))
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Parsed<Option<T>> {
        self.expr(name).map(|expr| self.constant(expr)).transpose()
    }

    pub fn need<T: DeserializeOwned>(&self, name: &str) -> Parsed<T> {
        self.required(name, self.get(name)?)
    }

    /// The items of a list, or a lone value as a list of one.
    pub fn items(expr: &'a Expr) -> &'a [Expr] {
        match &expr.kind {
            ExprKind::Tuple(items) => items,
            _ => std::slice::from_ref(expr),
        }
    }

    /// A string or a list of strings.
    pub fn strings(&self, name: &str) -> Parsed<Vec<String>> {
        self.expr(name).map_or(&[][..], Self::items).iter().map(|item| self.constant(item)).collect()
    }

    pub fn parsed<T: FromStr<Err = String>>(&self, name: &str) -> Parsed<Option<T>> {
        self.expr(name).map(|expr| self.parse(expr)).transpose()
    }

    pub fn parse<T: FromStr<Err = String>>(&self, expr: &Expr) -> Parsed<T> {
        self.constant::<String>(expr)?.parse().map_err(|message: String| self.error(expr.span, message))
    }

    /// A string or a heredoc, without its common indentation.
    pub fn prose(&self, name: &str) -> Parsed<Option<String>> {
        let Some(ExprKind::Template { parts, heredoc: true }) = self.expr(name).map(|expr| &expr.kind) else {
            return self.get(name);
        };
        let [Part::Literal { text, .. }] = parts.as_slice() else { return self.get(name) };
        let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let indent = text.lines().filter(|line| !line.trim().is_empty()).map(indent_of).min().unwrap_or(0);
        Ok(Some(text.lines().map(|line| line.get(indent..).unwrap_or("")).collect::<Vec<_>>().join("\n")))
    }

    pub fn constant<T: DeserializeOwned>(&self, expr: &Expr) -> Parsed<T> {
        #[derive(Deserialize)]
        struct Only {
            value: hcl::Value,
        }
        let is_plain = |inner: &&Expr| match &inner.kind {
            ExprKind::Template { .. } => inner.children().is_empty(),
            kind => matches!(
                kind,
                ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::Tuple(_) | ExprKind::Object(_)
            ),
        };
        if let Some(computed) = expr.descendants().find(|inner| !is_plain(inner)) {
            return Err(
                self.error(computed.span, "expected a plain value here; put text in quotes, and write `$${` for `${`")
            );
        }
        // Most values are strings that are parsed already, and every run loads every rule.
        let read = match expr.literal() {
            Some(text) => Ok(Only { value: text.into() }),
            None => hcl::from_str::<Only>(&format!("value = {}\n", self.source.slice(expr.span))),
        };
        // Read straight into a string, an object would pass as its source text.
        read.and_then(|only| hcl::from_value(only.value)).map_err(|error| match error {
            hcl::Error::Parse(error) => self.error(expr.span, error.message()),
            error => self.error(expr.span, error.to_string()),
        })
    }
}

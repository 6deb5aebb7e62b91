//! New HCL, built from parts so that users' text stays text and takes the layout of its new place.

use std::ops::Range;

use crate::base::source::Span;
use crate::module::Module;
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{self, Expr, ExprKind, StepKind};
use crate::terraform::Address;

/// A longer list gets one line for each item.
const MAX_INLINE_LIST: usize = 72;

/// An expression.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Code {
    /// HCL source. Lines after the first are indented relative to it.
    Source(String),
    /// Likewise, and it is the user's own code from `origin`.
    Copy {
        source: String,
        origin: Span,
        demand: Demand,
    },
    List(Vec<Code>),
    /// Keys are source too.
    Object(Vec<(String, Code)>),
    Joined(Vec<Code>),
}

/// What the code around a copy needs of its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Demand {
    Any,
    NotNull,
    /// The path of a file that exists.
    File,
}

impl Demand {
    pub fn of_function(name: &str) -> Self {
        match name {
            "try" | "can" | "coalesce" | "merge" | "jsonencode" | "yamlencode" | "sensitive" | "nonsensitive" => {
                Self::Any
            }
            "tostring" | "tonumber" | "tobool" | "tolist" | "toset" | "tomap" => Self::Any,
            _ if name.starts_with("file") && name != "fileexists" && name != "fileset" => Self::File,
            _ => Self::NotNull,
        }
    }
}

/// A part of a quoted string.
#[derive(Clone, Debug)]
pub(crate) enum Fragment {
    Text(String),
    Value(Code),
}

/// How the text around an edit is laid out.
#[derive(Clone)]
pub(super) struct Style<'m> {
    pub newline: &'static str,
    pub unit: &'m str,
    pub indent: String,
}

impl Style<'_> {
    pub fn deeper(&self) -> Self {
        Self { indent: format!("{}{}", self.indent, self.unit), ..self.clone() }
    }

    pub fn line_break(&self) -> String {
        format!("{}{}", self.newline, self.indent)
    }
}

impl Code {
    /// For HCL that the rule itself spells, never for users' values.
    pub fn source(hcl: impl Into<String>) -> Self {
        Self::Source(hcl.into())
    }

    pub fn address(address: &Address) -> Self {
        Self::Source(address.to_string())
    }

    pub fn string(text: &str) -> Self {
        Self::Source(syntax::quote(text))
    }

    /// An object key, in quotes if it needs them.
    pub fn key(name: &str) -> String {
        if hcl::Identifier::new(name).is_ok() && name != "for" { name.to_owned() } else { syntax::quote(name) }
    }

    /// The user's own source at `span`, which must be a whole expression.
    pub fn copy(module: &Module<'_>, span: Span) -> Self {
        let source = Self::dedented(module.slice(span), module.source(span).indent_at(span.start())).to_source("");
        Self::Copy { source, origin: span, demand: Demand::Any }
    }

    /// Says what the code around it needs, if this is a copy.
    pub fn demanding(self, demand: Demand) -> Self {
        match self {
            Self::Copy { source, origin, .. } => Self::Copy { source, origin, demand },
            other => other,
        }
    }

    pub(super) fn copies(&self) -> Vec<(Span, Demand)> {
        match self {
            Self::Source(_) => Vec::new(),
            Self::Copy { origin, demand, .. } => vec![(*origin, *demand)],
            Self::List(parts) | Self::Joined(parts) => parts.iter().flat_map(Self::copies).collect(),
            Self::Object(items) => items.iter().flat_map(|(_, value)| value.copies()).collect(),
        }
    }

    pub fn dedented(text: &str, indent: &str) -> Self {
        let lines = logical_lines(text).into_iter().map(|line| line.strip_prefix(indent).unwrap_or(line));
        Self::Source(lines.collect::<Vec<_>>().join("\n"))
    }

    /// The source bytes `range` of a quoted string, as a string of its own. A lone interpolation
    /// loses its quotes.
    pub fn substring(module: &Module<'_>, string: &Expr, range: Range<usize>) -> Self {
        let kept = string.span.with(range);
        let is_all = |inner: &&Expr| {
            let around = |range| module.slice(kept.with(range)).trim();
            kept.contains(inner.span)
                && around(kept.start()..inner.span.start()) == "${"
                && around(inner.span.end()..kept.end()) == "}"
        };
        match string.children().into_iter().find(is_all).filter(|inner| !module.slice(inner.span).contains('\n')) {
            Some(inner) => Self::copy(module, inner.span),
            None => Self::dedented(
                &format!("\"{}\"", module.slice(kept)),
                module.source(kept).indent_at(string.span.start()),
            ),
        }
    }

    /// A copy of `expr` that can stand beside an operator, or before a `.` or an index.
    pub fn operand(module: &Module<'_>, expr: &Expr, demand: Demand) -> Self {
        let copy = Self::copy(module, expr.span).demanding(demand);
        let binds_loosely = match &expr.kind {
            ExprKind::Conditional(_) | ExprKind::Operation { .. } => true,
            // A later step would apply to each item.
            ExprKind::Reference { steps, .. } | ExprKind::Traversal { steps, .. } => {
                steps.iter().any(|step| matches!(step.kind, StepKind::Splat))
            }
            _ => false,
        };
        if binds_loosely { copy.parenthesized() } else { copy }
    }

    pub fn parenthesized(self) -> Self {
        Self::Joined(vec![Self::source("("), self, Self::source(")")])
    }

    pub fn call(function: &str, arguments: impl IntoIterator<Item = Code>) -> Self {
        let mut parts = vec![Self::Source(format!("{function}("))];
        for argument in arguments {
            parts.extend((parts.len() > 1).then(|| Self::source(", ")));
            parts.push(argument.demanding(Demand::of_function(function)));
        }
        parts.push(Self::source(")"));
        Self::Joined(parts)
    }

    pub fn attribute(self, name: &str) -> Self {
        Self::Joined(vec![self, Self::Source(format!(".{name}"))])
    }

    /// A quoted string with interpolations.
    pub fn template(fragments: impl IntoIterator<Item = Fragment>) -> Self {
        Self::Joined(vec![Self::source("\""), Self::inside_quotes(fragments, ""), Self::source("\"")])
    }

    /// Fragments as they are written inside quotes, where the source `following` comes next.
    pub(super) fn inside_quotes(fragments: impl IntoIterator<Item = Fragment>, following: &str) -> Self {
        let mut parts = Vec::new();
        let mut text = String::new();
        for fragment in fragments {
            match fragment {
                Fragment::Text(more) => text.push_str(&more),
                Fragment::Value(value) => {
                    parts.extend([
                        escaped(&std::mem::take(&mut text), "${"),
                        Self::source("${"),
                        value.demanding(Demand::NotNull),
                        Self::source("}"),
                    ]);
                }
            }
        }
        parts.push(escaped(&text, following));
        Self::Joined(parts)
    }

    pub(super) fn render(&self, style: &Style<'_>) -> String {
        let source = self.to_source(style.unit);
        let mut result = String::new();
        for (index, line) in logical_lines(&source).into_iter().enumerate() {
            if index > 0 {
                result.push_str(style.newline);
                result.push_str(if line.is_empty() { "" } else { &style.indent });
            }
            // What is left of line breaks is inside heredocs and comments.
            result.push_str(&line.replace("\r\n", "\n").replace('\n', style.newline));
        }
        result
    }

    fn to_source(&self, unit: &str) -> String {
        let block = |open: char, items: Vec<String>, close: char| {
            let lines = items.iter().flat_map(|item| logical_lines(item)).map(|line| format!("{unit}{line}\n"));
            format!("{open}\n{}{close}", lines.collect::<String>())
        };
        match self {
            Self::Source(source) | Self::Copy { source, .. } => source.clone(),
            Self::Joined(parts) => parts.iter().map(|part| part.to_source(unit)).collect(),
            Self::Object(items) if items.is_empty() => "{}".to_owned(),
            Self::Object(items) => {
                block('{', items.iter().map(|(key, value)| format!("{key} = {}", value.to_source(unit))).collect(), '}')
            }
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(|item| item.to_source(unit)).collect();
                let inline = items.join(", ");
                if !inline.contains('\n') && (items.len() == 1 || inline.len() <= MAX_INLINE_LIST) {
                    return format!("[{inline}]");
                }
                block('[', items.into_iter().map(|item| item + ",").collect(), ']')
            }
        }
    }
}

/// A final `$` or `%` would join a following `{` or `${` into a marker, so it is interpolated.
fn escaped(text: &str, following: &str) -> Code {
    let joins = following.trim_start_matches(['$', '%']).starts_with('{');
    let plain = if joins { text.trim_end_matches(['$', '%']) } else { text };
    let quoted = syntax::quote(plain);
    let markers = &text[plain.len()..];
    let tail = if markers.is_empty() { String::new() } else { format!("${{\"{markers}\"}}") };
    Code::Source(format!("{}{tail}", &quoted[1..quoted.len() - 1]))
}

/// Splits at the line breaks that are layout, so a heredoc or a comment stays within one line.
fn logical_lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut start = 0;
    for token in Lexer::new(text).filter(|token| token.kind == Kind::Newline) {
        lines.push(&text[start..token.range.start]);
        start = token.range.end;
    }
    lines.push(&text[start..]);
    lines
}

//! The syntax tree that rules read.

use super::BlockBody;
use crate::base::source::Span;

#[derive(Debug)]
pub(crate) struct Tree {
    pub body: Body,
    /// In order, without their line endings.
    pub comments: Vec<Span>,
}

/// The inside of a block or of an object, so that one lookup and one edit serve both.
#[derive(Debug)]
pub(crate) struct Body {
    /// From the opening brace to the closing one.
    pub span: Span,
    pub attributes: Vec<Attribute>,
    pub blocks: Vec<Block>,
    pub is_object: bool,
}

/// An argument of a block or an item of an object.
#[derive(Debug)]
pub(crate) struct Attribute {
    /// Without quotes. Empty when the key is computed.
    pub name: String,
    pub name_span: Span,
    pub computed_key: Option<Box<Expr>>,
    pub value: Expr,
}

#[derive(Debug)]
pub(crate) struct Block {
    pub kind: String,
    pub labels: Vec<String>,
    /// With their quotes.
    pub label_spans: Vec<Span>,
    /// The kind and the labels.
    pub header: Span,
    pub body: BlockBody,
}

#[derive(Debug)]
pub(crate) struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    Null,
    Bool(bool),
    Number(f64),
    /// Any string, quoted or heredoc.
    Template {
        parts: Vec<Part>,
        heredoc: bool,
    },
    Tuple(Vec<Expr>),
    Object(Box<Body>),
    /// `root.a[0].b`, or a bare name.
    Reference {
        root: String,
        steps: Vec<Step>,
    },
    /// Steps after anything but a name, as in `one(x).id`.
    Traversal {
        base: Box<Expr>,
        steps: Vec<Step>,
    },
    Call {
        name: String,
        arguments: Vec<Expr>,
    },
    /// The condition and both branches.
    Conditional(Box<[Expr; 3]>),
    Parenthesized(Box<Expr>),
    Operation {
        operator: &'static str,
        operands: Vec<Expr>,
    },
    For(Box<For>),
}

#[derive(Debug)]
pub(crate) enum Part {
    /// `text` is unescaped. In a heredoc it keeps its indentation.
    Literal {
        text: String,
        span: Span,
    },
    Interpolation(Expr),
    /// `%{ … }` or `${~ … }`: unknown text made from these expressions. A `%{ for }` is a `For` whose
    /// value is a tuple of the expressions in its body.
    Directive(Vec<Expr>),
}

#[derive(Debug)]
pub(crate) struct Step {
    /// Includes the dot or the brackets.
    pub span: Span,
    pub kind: StepKind,
}

#[derive(Debug)]
pub(crate) enum StepKind {
    Name(String),
    /// `[x]`, or the older `.0`.
    Index(Expr),
    Splat,
}

#[derive(Debug)]
pub(crate) struct For {
    pub key_name: Option<String>,
    pub value_name: String,
    pub collection: Expr,
    pub key: Option<Expr>,
    pub value: Expr,
    pub condition: Option<Expr>,
}

impl Body {
    pub(super) fn empty(span: Span) -> Self {
        Self { span, attributes: Vec::new(), blocks: Vec::new(), is_object: false }
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    pub fn value(&self, name: &str) -> Option<&Expr> {
        self.attribute(name).map(|attribute| &attribute.value)
    }

    /// The first block of this kind that is written out, not `dynamic`.
    pub fn block(&self, kind: &str) -> Option<&Block> {
        self.blocks.iter().find(|block| block.kind == kind)
    }

    pub fn block_around(&self, span: Span) -> Option<&Block> {
        let index = self.blocks.partition_point(|block| block.span().end() <= span.start());
        self.blocks.get(index).filter(|block| block.span().contains(span))
    }

    pub fn attribute_around(&self, span: Span) -> Option<&Attribute> {
        let index = self.attributes.partition_point(|item| item.span().end() <= span.start());
        self.attributes.get(index).filter(|item| item.span().contains(span))
    }

    /// The spans of all attributes and blocks, in order.
    pub fn member_spans(&self) -> Vec<Span> {
        let attributes = self.attributes.iter().map(Attribute::span);
        let mut spans: Vec<Span> = attributes.chain(self.blocks.iter().map(Block::span)).collect();
        spans.sort();
        spans
    }

    /// The values of all attributes, those of nested blocks included.
    pub fn expressions(&self) -> Vec<&Expr> {
        let own = self.attributes.iter().map(|attribute| &attribute.value);
        own.chain(self.blocks.iter().flat_map(|block| block.body.expressions())).collect()
    }
}

impl Attribute {
    pub fn span(&self) -> Span {
        self.name_span.with(self.name_span.start()..self.value.span.end())
    }
}

impl Block {
    pub fn span(&self) -> Span {
        self.header.with(self.header.start()..self.body.span.end())
    }

    /// Empty when there is no such label.
    pub fn label(&self, index: usize) -> &str {
        self.labels.get(index).map_or("", String::as_str)
    }
}

impl Step {
    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            StepKind::Name(name) => Some(name),
            _ => None,
        }
    }
}

impl Expr {
    /// The expression without parentheses and the old `"${x}"` wrapping.
    pub fn unwrapped(&self) -> &Expr {
        match &self.kind {
            ExprKind::Parenthesized(inner) => inner.unwrapped(),
            ExprKind::Template { parts, heredoc: false } => match parts.as_slice() {
                [Part::Interpolation(inner)] => inner.unwrapped(),
                _ => self,
            },
            _ => self,
        }
    }

    /// The text of a quoted string without interpolation.
    pub fn literal(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Template { parts, heredoc: false } => match parts.as_slice() {
                [] => Some(""),
                [Part::Literal { text, .. }] => Some(text),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn is_heredoc(&self) -> bool {
        matches!(self.kind, ExprKind::Template { heredoc: true, .. })
    }

    pub fn is_null(&self) -> bool {
        matches!(self.kind, ExprKind::Null)
    }

    /// The branches of a conditional as written here, or else the expression itself.
    pub fn branches(&self) -> Vec<&Expr> {
        match &self.unwrapped().kind {
            ExprKind::Conditional(parts) => parts[1..].iter().flat_map(Expr::branches).collect(),
            _ => vec![self],
        }
    }

    pub fn children(&self) -> Vec<&Expr> {
        fn indexes(steps: &[Step]) -> impl Iterator<Item = &Expr> {
            steps.iter().filter_map(|step| match &step.kind {
                StepKind::Index(index) => Some(index),
                _ => None,
            })
        }
        match &self.kind {
            ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) => Vec::new(),
            ExprKind::Template { parts, .. } => parts.iter().flat_map(Part::expressions).collect(),
            ExprKind::Tuple(items)
            | ExprKind::Call { arguments: items, .. }
            | ExprKind::Operation { operands: items, .. } => items.iter().collect(),
            ExprKind::Object(body) => {
                let items = body.attributes.iter();
                items.flat_map(|item| item.computed_key.as_deref().into_iter().chain([&item.value])).collect()
            }
            ExprKind::Reference { steps, .. } => indexes(steps).collect(),
            ExprKind::Traversal { base, steps } => [&**base].into_iter().chain(indexes(steps)).collect(),
            ExprKind::Conditional(parts) => parts.iter().collect(),
            ExprKind::Parenthesized(inner) => vec![inner],
            ExprKind::For(each) => {
                let parts = [Some(&each.collection), each.key.as_ref(), Some(&each.value), each.condition.as_ref()];
                parts.into_iter().flatten().collect()
            }
        }
    }

    /// This expression and all within it, in source order.
    pub fn descendants(&self) -> impl Iterator<Item = &Expr> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.children().into_iter().rev());
            Some(next)
        })
    }
}

impl Part {
    pub fn expressions(&self) -> &[Expr] {
        match self {
            Part::Literal { .. } => &[],
            Part::Interpolation(expr) => std::slice::from_ref(expr),
            Part::Directive(exprs) => exprs,
        }
    }
}

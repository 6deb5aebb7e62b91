//! Turns hcl-edit's tree of the repaired copy into our tree of the original text.

use hcl_edit::expr::{self as parsed, Expression, ObjectKey, TraversalOperator};
use hcl_edit::structure::{self, Structure};
use hcl_edit::template::{Directive, Element, ForDirective, Strip};

use super::SyntaxError;
use super::tree::*;
use crate::base::source::{FileId, Span};

type Lowered<T> = Result<T, SyntaxError>;

pub(super) struct Lowering<'a> {
    pub file: FileId,
    pub original: &'a str,
    /// The parsed chunk.
    pub repaired: &'a str,
    /// Where it starts.
    pub origin: usize,
}

impl Lowering<'_> {
    fn span(&self, node: &impl hcl_edit::Span) -> Span {
        let range = node.span().expect("hcl-edit gives parsed nodes a span");
        Span::new(self.file, self.origin + range.start..self.origin + range.end)
    }

    pub fn body(&self, body: &structure::Body, span: Span) -> Lowered<Body> {
        let mut attributes = Vec::with_capacity(body.attributes().count());
        let mut blocks = Vec::with_capacity(body.blocks().count());
        for member in body {
            match member {
                Structure::Attribute(attribute) => attributes.push(Attribute {
                    name: attribute.key.as_str().to_owned(),
                    name_span: self.span(&attribute.key),
                    computed_key: None,
                    value: self.expr(&attribute.value)?,
                }),
                Structure::Block(block) => blocks.push(self.block(block)?),
            }
        }
        Ok(Body { span, attributes, blocks, is_object: false })
    }

    fn block(&self, block: &structure::Block) -> Lowered<Block> {
        let whole = self.span(block);
        let header_end = block.labels.last().map_or(self.span(&block.ident), |label| self.span(label)).end();
        let brace = header_end + self.repaired[header_end - self.origin..].find('{').expect("a block has a brace");
        Ok(Block {
            kind: block.ident.as_str().to_owned(),
            labels: block.labels.iter().map(|label| label.as_str().to_owned()).collect(),
            label_spans: block.labels.iter().map(|label| self.span(label)).collect(),
            header: whole.with(whole.start()..header_end),
            body: self.body(&block.body, whole.with(brace..whole.end()))?.into(),
        })
    }

    fn all<'e>(&self, exprs: impl IntoIterator<Item = &'e Expression>) -> Lowered<Vec<Expr>> {
        exact(exprs.into_iter().map(|expr| self.expr(expr)))
    }

    fn expr(&self, expr: &Expression) -> Lowered<Expr> {
        let span = self.span(expr);
        let written = &self.original[span.range()];
        let kind = match expr {
            Expression::Null(_) => ExprKind::Null,
            Expression::Bool(value) => ExprKind::Bool(**value),
            Expression::Number(number) => ExprKind::Number(number.as_f64().unwrap_or(f64::NAN)),
            Expression::String(text) => {
                let inside = span.with(span.start() + 1..span.end() - 1);
                ExprKind::Template {
                    parts: vec![Part::Literal { text: text.as_str().to_owned(), span: inside }],
                    heredoc: false,
                }
            }
            Expression::StringTemplate(template) => self.template(template.iter(), false)?,
            Expression::HeredocTemplate(heredoc) => self.template(heredoc.template.iter(), true)?,
            Expression::Parenthesis(_) if written.starts_with("<<") => self.plain_heredoc(span),
            Expression::Parenthesis(inner) => ExprKind::Parenthesized(Box::new(self.expr(inner.inner())?)),
            Expression::Array(items) if written.starts_with('{') => self.disguised_object(self.all(items)?, span)?,
            Expression::Array(items) => ExprKind::Tuple(self.all(items)?),
            Expression::Object(object) => self.object(object, span)?,
            Expression::Variable(name) => ExprKind::Reference { root: name.as_str().to_owned(), steps: Vec::new() },
            Expression::Traversal(traversal) => self.traversal(traversal)?,
            Expression::FuncCall(call) => {
                let names = call.name.namespace.iter().chain([&call.name.name]).map(|name| name.as_str());
                ExprKind::Call { name: names.collect::<Vec<_>>().join("::"), arguments: self.all(call.args.iter())? }
            }
            Expression::Conditional(choice) => ExprKind::Conditional(Box::new([
                self.expr(&choice.cond_expr)?,
                self.expr(&choice.true_expr)?,
                self.expr(&choice.false_expr)?,
            ])),
            Expression::UnaryOp(unary) => {
                ExprKind::Operation { operator: unary.operator.as_str(), operands: self.all([&unary.expr])? }
            }
            Expression::BinaryOp(binary) => ExprKind::Operation {
                operator: binary.operator.as_str(),
                operands: self.all([&binary.lhs_expr, &binary.rhs_expr])?,
            },
            Expression::ForExpr(each) => ExprKind::For(Box::new(For {
                key_name: each.intro.key_var.as_ref().map(|name| name.as_str().to_owned()),
                value_name: each.intro.value_var.as_str().to_owned(),
                collection: self.expr(&each.intro.collection_expr)?,
                key: each.key_expr.as_ref().map(|key| self.expr(key)).transpose()?,
                value: self.expr(&each.value_expr)?,
                condition: each.cond.as_ref().map(|condition| self.expr(&condition.expr)).transpose()?,
            })),
        };
        Ok(Expr { span, kind })
    }

    fn traversal(&self, traversal: &parsed::Traversal) -> Lowered<ExprKind> {
        let mut steps = Vec::with_capacity(traversal.operators.len());
        for operator in &traversal.operators {
            let span = self.span(operator);
            let kind = match operator.value() {
                TraversalOperator::GetAttr(name) => StepKind::Name(name.as_str().to_owned()),
                TraversalOperator::Index(index) => StepKind::Index(self.expr(index)?),
                TraversalOperator::LegacyIndex(index) => {
                    StepKind::Index(Expr { span: self.span(index), kind: ExprKind::Number(**index as f64) })
                }
                TraversalOperator::AttrSplat(_) | TraversalOperator::FullSplat(_) => StepKind::Splat,
            };
            steps.push(Step { span, kind });
        }
        Ok(match &traversal.expr {
            Expression::Variable(root) => ExprKind::Reference { root: root.as_str().to_owned(), steps },
            base => ExprKind::Traversal { base: Box::new(self.expr(base)?), steps },
        })
    }

    fn object(&self, object: &parsed::Object, span: Span) -> Lowered<ExprKind> {
        let mut items = Vec::with_capacity(object.len());
        for (key, value) in object {
            let value = self.expr(value.expr())?;
            items.push(match key {
                ObjectKey::Ident(name) => {
                    Attribute { name: name.as_str().to_owned(), name_span: self.span(name), computed_key: None, value }
                }
                ObjectKey::Expression(key) => item(self.expr(key)?, value),
            });
        }
        Ok(object_of(items, span))
    }

    fn disguised_object(&self, keys_and_values: Vec<Expr>, span: Span) -> Lowered<ExprKind> {
        let mut items = Vec::new();
        let mut rest = keys_and_values.into_iter();
        while let Some(key) = rest.next() {
            let value =
                rest.next().ok_or_else(|| SyntaxError::new(key.span.end(), "expected a value for this object key"))?;
            items.push(item(key, value));
        }
        Ok(object_of(items, span))
    }

    fn plain_heredoc(&self, span: Span) -> ExprKind {
        let written = &self.original[span.range()];
        let after = |line_break: Option<usize>| span.start() + line_break.expect("a heredoc has two lines") + 1;
        let text = span.with(after(written.find('\n'))..after(written.rfind('\n')));
        ExprKind::Template { parts: vec![self.heredoc_text(text)], heredoc: true }
    }

    fn heredoc_text(&self, span: Span) -> Part {
        let text = self.original[span.range()].replace("\r\n", "\n").replace("$${", "${").replace("%%{", "%{");
        Part::Literal { text, span }
    }

    fn template<'e>(&self, elements: impl Iterator<Item = &'e Element>, heredoc: bool) -> Lowered<ExprKind> {
        let parts = elements.map(|element| {
            Ok(match element {
                Element::Literal(text) if heredoc => self.heredoc_text(self.span(text)),
                Element::Literal(text) => Part::Literal { text: text.as_str().to_owned(), span: self.span(text) },
                Element::Interpolation(inner) if inner.strip == Strip::None => {
                    Part::Interpolation(self.expr(&inner.expr)?)
                }
                _ => Part::Directive(self.expressions_in([element])?),
            })
        });
        Ok(ExprKind::Template { parts: exact(parts)?, heredoc })
    }

    fn expressions_in<'e>(&self, elements: impl IntoIterator<Item = &'e Element>) -> Lowered<Vec<Expr>> {
        let mut found = Vec::new();
        for element in elements {
            match element {
                Element::Literal(_) => {}
                Element::Interpolation(inner) => found.push(self.expr(&inner.expr)?),
                Element::Directive(directive) => match &**directive {
                    Directive::For(each) => found.push(self.for_directive(each)?),
                    Directive::If(choice) => {
                        let otherwise = choice.else_expr.iter().flat_map(|otherwise| otherwise.template.iter());
                        let inside: Vec<&Element> = choice.if_expr.template.iter().chain(otherwise).collect();
                        found.push(self.expr(&choice.if_expr.cond_expr)?);
                        found.extend(self.expressions_in(inside)?);
                    }
                },
            }
        }
        Ok(found)
    }

    fn for_directive(&self, directive: &ForDirective) -> Lowered<Expr> {
        let head = &directive.for_expr;
        let collection = self.expr(&head.collection_expr)?;
        let inside = self.expressions_in(head.template.iter().collect::<Vec<_>>())?;

        // The `}` that ends the head keeps the body's span from being empty.
        let start = collection.span.end();
        let body = collection.span.with(start..inside.last().map_or(start + 1, |last| last.span.end()));
        let span = body.with(collection.span.start()..body.end());
        let each = For {
            key_name: head.key_var.as_ref().map(|name| name.as_str().to_owned()),
            value_name: head.value_var.as_str().to_owned(),
            collection,
            key: None,
            value: Expr { span: body, kind: ExprKind::Tuple(inside) },
            condition: None,
        };
        Ok(Expr { span, kind: ExprKind::For(Box::new(each)) })
    }
}

/// Most lists are short, so spare capacity would double the tree.
fn exact<T>(items: impl Iterator<Item = Lowered<T>>) -> Lowered<Vec<T>> {
    let mut list = Vec::with_capacity(items.size_hint().0);
    for item in items {
        list.push(item?);
    }
    Ok(list)
}

fn item(key: Expr, value: Expr) -> Attribute {
    let name = match &key.kind {
        ExprKind::Reference { root, steps } if steps.is_empty() => Some(root.as_str()),
        _ => key.literal(),
    };
    let (name, name_span) = (name.map(str::to_owned), key.span);
    Attribute { computed_key: name.is_none().then(|| Box::new(key)), name: name.unwrap_or_default(), name_span, value }
}

fn object_of(attributes: Vec<Attribute>, span: Span) -> ExprKind {
    ExprKind::Object(Box::new(Body { span, attributes, blocks: Vec::new(), is_object: true }))
}

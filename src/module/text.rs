//! Strings that are known in part.

use super::walk::{CYCLE, MAX_DEPTH, TOO_LARGE};
use super::{Outcome, Values};
use crate::syntax::{Expr, ExprKind, Part};

const MAX_BYTES: usize = 1 << 20;
/// What following one interpolation costs, in bytes of the budget.
const PIECE_COST: usize = 16;

#[derive(Clone, Debug)]
pub(crate) enum Piece<'m> {
    Fixed(String),
    /// Text that this expression supplies. `None` for a template directive.
    Unknown(Option<&'m Expr>),
}

/// Neighbouring fixed pieces are joined, and none is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Text<'m>(pub Vec<Piece<'m>>);

impl<'m> Text<'m> {
    /// Stands for an unknown piece in [`Self::outline`].
    pub const GAP: &'static str = "${}";

    /// The whole text, when all of it is known.
    pub fn fixed(&self) -> Option<&str> {
        match self.0.as_slice() {
            [] => Some(""),
            [Piece::Fixed(text)] => Some(text),
            _ => None,
        }
    }

    /// The known start.
    pub fn prefix(&self) -> &str {
        match self.0.first() {
            Some(Piece::Fixed(text)) => text,
            _ => "",
        }
    }

    /// The text with [`Self::GAP`] for each unknown piece.
    pub fn outline(&self) -> String {
        let pieces = self.0.iter().map(|piece| match piece {
            Piece::Fixed(text) => text,
            Piece::Unknown(_) => Self::GAP,
        });
        pieces.collect()
    }

    fn push_str(&mut self, text: &str) {
        match self.0.last_mut() {
            Some(Piece::Fixed(last)) => last.push_str(text),
            _ if text.is_empty() => {}
            _ => self.0.push(Piece::Fixed(text.to_owned())),
        }
    }
}

impl<'m> Values<'m> {
    /// The value as a string, with the locals that it interpolates filled in. A value with several
    /// outcomes is one unknown piece; see [`Self::texts`].
    pub fn text(self, expr: &'m Expr) -> Text<'m> {
        let mut text = Text::default();
        self.write_text(expr, &mut text, &mut 0, 0);
        text
    }

    /// The text of each outcome.
    pub fn texts(self, expr: &'m Expr) -> Vec<Text<'m>> {
        let unknown = || Text(vec![Piece::Unknown(Some(expr))]);
        let text = |outcome: &Outcome<'m>| outcome.expr().map_or_else(unknown, |value| self.text(value));
        self.outcomes(expr).iter().map(text).collect()
    }

    fn write_text(self, expr: &'m Expr, text: &mut Text<'m>, spent: &mut usize, depth: usize) {
        *spent += PIECE_COST;
        if depth > MAX_DEPTH || (depth > 0 && *spent > MAX_BYTES) {
            self.module.refuse(expr.span, if depth > MAX_DEPTH { CYCLE } else { TOO_LARGE });
        }
        let resolved = self.resolve(expr);
        if let Some((texts, values)) = resolved.and_then(|call| self.template_of_call(call)) {
            for (literal, value) in texts.iter().zip(values) {
                text.push_str(literal);
                self.write_text(value, text, spent, depth + 1);
            }
            *spent += texts.iter().map(|literal| literal.len()).sum::<usize>();
            return text.push_str(texts[values.len()]);
        }

        match resolved.map(|value| &value.kind) {
            Some(ExprKind::Number(number)) => text.push_str(&number.to_string()),
            Some(ExprKind::Bool(value)) => text.push_str(&value.to_string()),
            Some(ExprKind::Template { parts, .. }) => {
                for part in parts {
                    match part {
                        Part::Literal { text: literal, .. } => {
                            *spent += if depth > 0 { literal.len() } else { 0 };
                            text.push_str(literal);
                        }
                        Part::Interpolation(inner) => self.write_text(inner, text, spent, depth + 1),
                        Part::Directive(_) => text.0.push(Piece::Unknown(None)),
                    }
                }
            }
            _ => text.0.push(Piece::Unknown(Some(resolved.unwrap_or(expr)))),
        }
    }

    fn template_of_call(self, call: &'m Expr) -> Option<(Vec<&'m str>, &'m [Expr])> {
        let ExprKind::Call { name, arguments } = &call.kind else { return None };
        let [first, second, ..] = arguments.as_slice() else { return None };
        let supplied =
            (name == "join").then(|| self.resolve(second)).flatten().filter(|it| self.module.is_supplied(it.span));
        as_template(name, arguments, first.literal(), Some(&supplied.unwrap_or(second).kind))
    }
}

/// The texts around and between the values of a plain `format` or a `join` of a literal list. `pattern` is its
/// first argument, and `list` its second.
pub(super) fn as_template<'m>(
    function: &str,
    arguments: &'m [Expr],
    pattern: Option<&'m str>,
    list: Option<&'m ExprKind>,
) -> Option<(Vec<&'m str>, &'m [Expr])> {
    match (function, pattern?, list) {
        ("format", pattern, _) => {
            let texts: Vec<&str> =
                pattern.split("%s").flat_map(|it| it.split("%v")).flat_map(|it| it.split("%d")).collect();
            let is_plain = texts.len() == arguments.len() && !texts.iter().any(|text| text.contains('%'));
            is_plain.then_some((texts, &arguments[1..]))
        }
        ("join", separator, Some(ExprKind::Tuple(items))) if !items.is_empty() => {
            Some(([vec![""], vec![separator; items.len() - 1], vec![""]].concat(), items))
        }
        _ => None,
    }
}

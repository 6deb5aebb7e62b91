//! Partly known strings as plain ones, so that they can be split and compared.

use crate::module::{Piece, Reference, Values};
use crate::rewrite::{Code, Fragment};
use crate::syntax::{Expr, ExprKind, Part};
use crate::terraform::AddressKind;

/// Unknown pieces are characters from this private-use plane.
const FIRST_STAND_IN: u32 = 0xF_0000;
const MAX_STAND_INS: usize = 1000;

/// Gives each unknown expression one character, the same wherever it is written alike.
pub(super) struct Spelling<'m> {
    values: Values<'m>,
    unknowns: Vec<(String, Option<&'m Expr>)>,
}

impl<'m> Spelling<'m> {
    pub fn new(values: Values<'m>) -> Self {
        Self { values, unknowns: Vec::new() }
    }

    pub fn is_unknown(character: char) -> bool {
        u32::from(character) >= FIRST_STAND_IN
    }

    pub fn unknown(&self, character: char) -> Option<&'m Expr> {
        self.unknowns.get(u32::from(character).checked_sub(FIRST_STAND_IN)? as usize)?.1
    }

    fn stand_in(&mut self, expr: Option<&'m Expr>) -> char {
        let key = expr.filter(|_| self.unknowns.len() < MAX_STAND_INS).map(|expr| self.values.module.fingerprint(expr));
        let known = self.unknowns.iter().position(|(other, _)| other == key.as_deref().unwrap_or(""));
        let index = known.unwrap_or_else(|| {
            self.unknowns.push((key.clone().unwrap_or_default(), expr.filter(|_| key.is_some())));
            self.unknowns.len() - 1
        });
        char::from_u32(FIRST_STAND_IN + index as u32).expect("the plane has room")
    }

    /// With every local filled in, and the `name` of every resource that sets one.
    pub fn resolved(&mut self, expr: &'m Expr) -> String {
        let mut text = String::new();
        for piece in self.values.text(expr).0 {
            let named = match piece {
                Piece::Unknown(Some(inner)) => self.name_behind(inner),
                _ => None,
            };
            for piece in named.map_or(vec![piece], |name| self.values.text(name).0) {
                match piece {
                    Piece::Fixed(fixed) => text.push_str(&fixed),
                    Piece::Unknown(inner) => text.push(self.stand_in(inner)),
                }
            }
        }
        text
    }

    fn name_behind(&self, expr: &'m Expr) -> Option<&'m Expr> {
        let reference = Reference::written(expr, self.values.module)
            .filter(|reference| reference.attribute == Some("name") && reference.address.kind != AddressKind::Module)?;
        reference.block(self.values.module)?.body.value("name").filter(|name| !self.values.varies(name))
    }

    /// With its interpolations as they are written.
    pub fn written(&mut self, expr: &'m Expr) -> String {
        let ExprKind::Template { parts, .. } = &expr.kind else { return self.stand_in(Some(expr)).to_string() };
        let part = |part: &'m Part| match part {
            Part::Literal { text, .. } => text.clone(),
            Part::Interpolation(inner) => self.stand_in(Some(inner)).to_string(),
            Part::Directive(_) => self.stand_in(None).to_string(),
        };
        parts.iter().map(part).collect()
    }

    /// Resolves a piece of [`Self::written`] text.
    pub fn resolve(&mut self, written: &str) -> String {
        written
            .chars()
            .map(|character| self.unknown(character).map_or(character.to_string(), |expr| self.resolved(expr)))
            .collect()
    }

    /// The text as an expression. `None` when a piece cannot be written outside its own place.
    pub fn code(&self, text: &str) -> Option<Code> {
        let module = self.values.module;
        let fragment = |character: char| match Self::is_unknown(character) {
            true => self
                .unknown(character)
                .filter(|expr| module.is_movable(expr))
                .map(|expr| Fragment::Value(Code::copy(module, expr.span))),
            false => Some(Fragment::Text(character.to_string())),
        };
        match text.chars().map(fragment).collect::<Option<Vec<_>>>()?.as_slice() {
            [Fragment::Value(only)] => Some(only.clone()),
            fragments => Some(Code::template(fragments.to_vec())),
        }
    }

    /// For messages.
    pub fn display(&self, text: &str) -> String {
        let shown = |expr: &Expr| format!("${{{}}}", self.values.module.slice(expr.span));
        text.chars().map(|character| self.unknown(character).map_or(character.to_string(), shown)).collect()
    }
}

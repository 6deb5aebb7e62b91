//! The blocks that a rule can name (`self`, `resource`, `other`), and paths into them.

use crate::base::suggest;
use crate::module::Reference;
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{Block, Body, Expr};
use crate::terraform::AttrPath;

pub(super) const SELF: usize = 0;
pub(super) const RESOURCE: usize = 1;

/// A name's value while a rule runs.
#[derive(Clone)]
pub(super) struct Subject<'m> {
    pub block: &'m Block,
    pub body: &'m Body,
    /// For `refers_to`, the reference that led here.
    pub reference: Option<Reference<'m>>,
    /// No condition stands between this and the resource.
    pub certain: bool,
}

/// The names in scope while a rule loads. Their positions are those of the subjects.
#[derive(Clone)]
pub(super) struct Scope {
    names: Vec<String>,
    pub inside: AttrPath,
}

impl Scope {
    pub fn new(inside: &AttrPath) -> Self {
        Self { names: vec!["self".to_owned(), "resource".to_owned()], inside: inside.clone() }
    }

    pub fn with(&self, name: String) -> Self {
        Self { names: [&self.names[..], &[name]].concat(), inside: self.inside.clone() }
    }

    /// `other` is always the latest join.
    pub fn position(&self, name: &str) -> Option<usize> {
        let latest = self.names.len() - 1;
        if name == "other" && latest > RESOURCE {
            Some(latest)
        } else {
            self.names.iter().rposition(|known| known == name)
        }
    }

    pub fn subject(&self, fields: &Fields<'_>, name: &str, at: &Expr) -> Parsed<usize> {
        self.position(name).ok_or_else(|| {
            let hint = if name == "other" {
                "it needs a join such as `referenced_by`".to_owned()
            } else {
                suggest::hint(name, self.names.iter().map(String::as_str))
            };
            fields.error(at.span, format!("`{name}` names nothing here; {hint}"))
        })
    }

    /// Reads `self.a.b`, `other.tags["Key"]` or a bare subject.
    pub fn path(&self, fields: &Fields<'_>, expr: &Expr) -> Parsed<SubjectPath> {
        let path = AttrPath::of(expr).filter(|_| expr.literal().is_none());
        let path =
            path.ok_or_else(|| fields.error(expr.span, "expected a path without quotes, such as `self.name`"))?;
        let subject = self.subject(fields, path.first_name().unwrap_or(""), expr)?;
        Ok(SubjectPath { subject, inner: path.without_first() })
    }
}

#[derive(Clone, Debug)]
pub(super) struct SubjectPath {
    pub subject: usize,
    pub inner: AttrPath,
}

/// Reads a path that has no subject, quoted or not: `"a.b"`, `tags["Key"]`.
pub(super) fn relative_path(fields: &Fields<'_>, expr: &Expr) -> Parsed<AttrPath> {
    let path = AttrPath::of(expr).map_or_else(|| fields.parse::<AttrPath>(expr), Ok)?;
    match path.first_name() {
        Some(root @ ("self" | "other")) if path.segments().len() > 1 => {
            Err(fields.error(expr.span, format!("leave out `{root}.` here")))
        }
        _ => Ok(path),
    }
}

pub(super) fn path_field(fields: &Fields<'_>, name: &str) -> Parsed<Option<AttrPath>> {
    fields.expr(name).map(|expr| relative_path(fields, expr)).transpose()
}

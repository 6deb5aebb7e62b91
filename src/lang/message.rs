//! The messages that a rule writes, with holes for addresses and for the user's own code.

use super::recipe::copied_path;
use super::subject::{Scope, Subject, SubjectPath};
use crate::module::Module;
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{ExprKind, Part};

/// Text in which `${other}` is an address and `${copy(PATH)}` the user's code.
#[derive(Debug)]
pub(super) struct Message(Vec<Phrase>);

#[derive(Debug)]
enum Phrase {
    Text(String),
    Of(SubjectPath),
}

impl Message {
    pub fn load(fields: &Fields<'_>, scope: &Scope, name: &str) -> Parsed<Option<Self>> {
        let Some(expr) = fields.expr(name) else { return Ok(None) };
        let misused = || {
            fields.error(
                expr.span,
                format!("`{name}` is a string that may hold `${{resource}}`, `${{other}}` and `${{copy(PATH)}}`"),
            )
        };
        let ExprKind::Template { parts, .. } = &expr.kind else { return Err(misused()) };
        let phrases = parts.iter().map(|part| match part {
            Part::Literal { text, .. } => Ok(Phrase::Text(text.clone())),
            Part::Interpolation(inner) => match copied_path(fields, scope, inner)? {
                Some(path) => Ok(Phrase::Of(path)),
                None => Some(scope.path(fields, inner)?)
                    .filter(|path| path.inner.is_empty())
                    .map(Phrase::Of)
                    .ok_or_else(misused),
            },
            Part::Directive(_) => Err(misused()),
        });
        Ok(Some(Self(phrases.collect::<Parsed<_>>()?)))
    }

    /// One line, however the rule and the user's code were wrapped.
    pub fn text<'m>(&self, module: &'m Module<'m>, subjects: &[Subject<'m>]) -> String {
        let phrases = self.0.iter().map(|phrase| match phrase {
            Phrase::Text(text) => text.clone(),
            Phrase::Of(path) if path.inner.is_empty() => subjects[path.subject].block.address().to_string(),
            Phrase::Of(path) => {
                let value = module.values().find(subjects[path.subject].body, &path.inner).values().next();
                value.map_or("null", |expr| module.slice(expr.span)).to_owned()
            }
        });
        phrases.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

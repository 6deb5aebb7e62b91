//! The value of a variable, and whether it is a secret.

use super::directory::{Declaration, Kind};
use super::evaluate::Scope;
use crate::syntax::ExprKind;
use crate::terraform::{Marks, Summary, conform};

/// Anything but a plain `false` counts.
pub(super) fn is_sensitive(declaration: &Declaration<'_>) -> bool {
    let flags = ["sensitive", "ephemeral"].into_iter().filter_map(|name| declaration.argument(name));
    flags.into_iter().any(|flag| !matches!(flag.value.kind, ExprKind::Bool(false)))
}

impl Scope<'_> {
    /// `given` is `None` when nothing sets the variable.
    pub fn receive(&self, name: &str, given: Option<Summary>) -> Summary {
        // A declaration that cannot be read may be a sensitive one.
        let Some(variable) = self.declaration(Kind::Variable, name) else {
            return Summary::unknown().marked(Marks::ASSUMED);
        };

        let value = conform::receive(self, |name| Some(&variable.argument(name)?.value), given);
        if is_sensitive(&variable) { value.marked(Marks::SECRET) } else { value }
    }
}

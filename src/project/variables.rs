//! What a `variable` block makes of the value that it is given.

use super::directory::{Declaration, Kind};
use super::evaluate::Scope;
use crate::syntax::{Body, Expr, ExprKind};
use crate::terraform::{Form, Marks, Summary};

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

        let default =
            || variable.argument("default").map_or_else(Summary::unknown, |default| self.value(&default.value));
        let refuses_null =
            variable.argument("nullable").is_some_and(|it| self.value(&it.value).as_bool() == Some(false));
        let mut value = match given {
            Some(given) if refuses_null => or_default(&given, default),
            Some(given) => given,
            None => default(),
        };

        if let Some(constraint) = variable.argument("type") {
            value = self.conform(&value, &constraint.value);
        }
        if *value.form() == Form::Error {
            value = value.reformed(Summary::unknown());
        }
        if is_sensitive(&variable) { value.marked(Marks::SECRET) } else { value }
    }

    /// Fills in `optional` attributes, and drops those that the type does not have.
    fn conform(&self, value: &Summary, constraint: &Expr) -> Summary {
        let ExprKind::Call { name, arguments } = &constraint.kind else { return value.clone() };
        let Some(inner) = arguments.first() else { return value.clone() };
        let conform = |item: &Summary| self.conform(item, inner);

        match (name.as_str(), value.form(), &inner.kind) {
            ("optional", ..) => match arguments.get(1) {
                Some(default) => conform(&or_default(value, || self.value(default))),
                None => conform(value),
            },
            (_, Form::OneOf(_), _) => {
                Summary::one_of(value.alternatives().iter().map(|it| self.conform(it, constraint)))
            }
            ("object", Form::Map(_), ExprKind::Object(fields)) => self.conform_object(value, fields),
            ("list" | "set" | "map", Form::Many(item), _) => value.reformed(Summary::many(conform(item))),
            ("list", Form::List(items), _) => value.reformed(Form::List(items.iter().map(conform).collect())),
            ("set", Form::List(items), _) => value.reformed(Form::List(items.iter().map(conform).collect())).as_set(),
            ("map", Form::Map(items), _) => {
                value.reformed(Form::Map(items.iter().map(|(key, item)| (key.clone(), conform(item))).collect()))
            }
            _ => value.clone(),
        }
    }

    fn conform_object(&self, object: &Summary, fields: &Body) -> Summary {
        let items = fields.attributes.iter().map(|field| {
            let given = Some(object.attribute(&field.name)).filter(|given| *given.form() != Form::Error);
            (field.name.clone(), self.conform(&given.unwrap_or_else(|| object.reformed(Form::Null)), &field.value))
        });
        object.reformed(Form::Map(items.collect()))
    }
}

fn or_default(value: &Summary, default: impl Fn() -> Summary) -> Summary {
    let filled = |it: Summary| if *it.form() == Form::Null { default().marked(it.marks) } else { it };
    Summary::one_of(value.alternatives().into_iter().map(filled))
}

//! What a `variable` block makes of the value that it is given.

use super::evaluate::Evaluator;
use super::{Form, Summary};
use crate::syntax::{Body, Expr, ExprKind};

/// `argument` reads the block, and `given` is `None` when nothing sets the variable.
pub(crate) fn receive<'e>(
    scope: &impl Evaluator,
    argument: impl Fn(&str) -> Option<&'e Expr>,
    given: Option<Summary>,
) -> Summary {
    let default = || argument("default").map_or_else(Summary::unknown, |default| scope.value(default));
    let refuses_null = argument("nullable").is_some_and(|nullable| scope.value(nullable).as_bool() == Some(false));
    let mut value = match given {
        Some(given) if refuses_null => or_default(&given, default),
        Some(given) => given,
        None => default(),
    };

    if let Some(constraint) = argument("type") {
        value = conform(scope, &value, constraint);
    }
    if *value.form() == Form::Error { value.reformed(Summary::unknown()) } else { value }
}

/// Fills in `optional` attributes, and drops those that the type does not have.
fn conform(scope: &impl Evaluator, value: &Summary, constraint: &Expr) -> Summary {
    let ExprKind::Call { name, arguments } = &constraint.kind else { return value.clone() };
    let Some(inner) = arguments.first() else { return value.clone() };
    let as_inner = |item: &Summary| conform(scope, item, inner);

    match (name.as_str(), value.form(), &inner.kind) {
        ("optional", ..) => match arguments.get(1) {
            Some(default) => as_inner(&or_default(value, || scope.value(default))),
            None => as_inner(value),
        },
        (_, Form::OneOf(_), _) => Summary::one_of(value.alternatives().iter().map(|it| conform(scope, it, constraint))),
        ("object", Form::Map(_), ExprKind::Object(fields)) => conform_object(scope, value, fields),
        ("list" | "set" | "map", Form::Many(item), _) => value.reformed(Summary::many(as_inner(item))),
        ("list", Form::List(items), _) => value.reformed(Form::List(items.iter().map(as_inner).collect())),
        ("set", Form::List(items), _) => value.reformed(Form::List(items.iter().map(as_inner).collect())).as_set(),
        ("map", Form::Map(items), _) => {
            value.reformed(Form::Map(items.iter().map(|(key, item)| (key.clone(), as_inner(item))).collect()))
        }
        _ => value.clone(),
    }
}

fn conform_object(scope: &impl Evaluator, object: &Summary, fields: &Body) -> Summary {
    let items = fields.attributes.iter().map(|field| {
        let given = Some(object.attribute(&field.name)).filter(|given| *given.form() != Form::Error);
        (field.name.clone(), conform(scope, &given.unwrap_or_else(|| object.reformed(Form::Null)), &field.value))
    });
    object.reformed(Form::Map(items.collect()))
}

fn or_default(value: &Summary, default: impl Fn() -> Summary) -> Summary {
    let filled = |it: Summary| if *it.form() == Form::Null { default().marked(it.marks) } else { it };
    Summary::one_of(value.alternatives().into_iter().map(filled))
}

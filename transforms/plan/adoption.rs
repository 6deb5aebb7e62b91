//! Writes what the refresh found into the source, where the planned value is written.

use std::collections::{BTreeMap, HashMap};

use super::change::Change;
use crate::base::source::Span;
use crate::deployment::{Deployment, Reading, Spot, Supposed};
use crate::module::Place;
use crate::plan::{Object, Value};
use crate::rewrite::{Code, Obstacle, Rewrite};
use crate::syntax::{Expr, ExprKind};
use crate::terraform::{AddressKind, AttrPath, Segment};

/// Providers plan changes to these without taking them as arguments.
const OUTPUTS: [&str; 6] = ["id", "arn", "etag", "status", "state", "last_modified"];

const NO_LITERAL: &str = "the value is not written as a literal, and tfmend never replaces a reference with one";
const IN_BLOCKS: &str = "the change is to nested blocks, and a plan does not say which of their values can be written";
const SHARED: &str = "other roots call the module too, and would get the value";

pub(super) fn adopt<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Result<Rewrite<'d>, Obstacle> {
    change.obstacle().map_or(Ok(()), Err)?;
    let mut values = change.objects.iter().flat_map(|it| [&it.found, &it.planned]).map(|it| it.at(change.path));
    if values.any(Value::has_secret) {
        return Err(Obstacle::Secret);
    }

    match Spot::find(change.seat.block, change.path) {
        Spot::Argument { rest, .. } => edit_literals(deployment, change, !rest.is_empty()),
        Spot::Absent(_) => add_argument(deployment, change),
        Spot::Blocks { .. } => Err(IN_BLOCKS.into()),
        Spot::Dynamic(_) => Err("the value comes from a `dynamic` block".into()),
    }
}

fn add_argument<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Result<Rewrite<'d>, Obstacle> {
    let (module, body) = (change.seat.module, &change.seat.block.body);
    change.demand_all_instances(deployment)?;
    if change.objects.iter().any(|object| object.found.at(change.path) != change.found()) {
        return Err("the instances have different values".into());
    }
    if deployment.is_shared(body.span) {
        return Err(SHARED.into());
    }

    let (path, value) = match change.path.split_last() {
        Some((map, Segment::Key(key))) => (map, Code::Object(vec![(Code::key(key), code(change.found())?)])),
        _ => (change.path.clone(), code(change.found())?),
    };
    let parent = path.split_last().map(|(parent, _)| parent).unwrap_or_default();
    if module.values().sections(body, &parent).found.len() != 1 {
        return Err(IN_BLOCKS.into());
    }
    if *change.found() == Value::Null || OUTPUTS.iter().any(|name| path == AttrPath::named(name)) {
        return Err(Obstacle::NotAnArgument(path));
    }

    let mut rewrite = change.rewrite();
    rewrite.add(body, path, value);
    Ok(rewrite)
}

/// `is_item` says that the path leads into the value of an argument.
fn edit_literals<'d>(deployment: &Deployment<'d>, change: &Change<'d>, is_item: bool) -> Result<Rewrite<'d>, Obstacle> {
    let mut edits: BTreeMap<Span, (&Expr, Supposed)> = BTreeMap::new();
    for object in &change.objects {
        let (expr, edit) = edit_for(deployment, change, object, is_item)?;
        if edits.insert(expr.span, (expr, edit.clone())).is_some_and(|(_, earlier)| earlier != edit) {
            return Err("instances with different values share the literal".into());
        }
    }

    let supposed: HashMap<Span, Supposed> = edits.iter().map(|(span, (_, edit))| (*span, edit.clone())).collect();
    let edited = Reading::with_edits(supposed);
    let gets_it = |object: &&Object| {
        Value::of_summary(&deployment.written_under(&edited, object, change.path)).is_like(object.found.at(change.path))
    };
    if !change.objects.iter().all(gets_it) {
        return Err("the literal does not reach the argument as it is written".into());
    }
    if let Some(other) = deployment.side_effect(&edited) {
        let is_variable = other.0.last().is_some_and(|hop| hop.address.kind == AddressKind::Variable);
        return Err(if is_variable {
            format!("`{other}` would refuse the value")
        } else {
            format!("the edit would also change `{other}`")
        }
        .into());
    }

    let mut rewrite = change.rewrite();
    rewrite.allow_locals();
    for (expr, Supposed { key, value }) in edits.into_values() {
        match (key, &expr.kind) {
            (Some(key), ExprKind::Object(map)) => match map.attribute(&key) {
                Some(item) => rewrite.remove(map, item),
                None => rewrite.add(map, AttrPath::default().then(Segment::Key(key)), code(&value)?),
            },
            _ => rewrite.replace(expr, &code(&value)?),
        }
    }
    Ok(rewrite)
}

/// The literal to replace, or the object that gains or loses an item.
fn edit_for<'d>(
    deployment: &Deployment<'d>,
    change: &Change<'d>,
    object: &Object,
    is_item: bool,
) -> Result<(&'d Expr, Supposed), Obstacle> {
    let value = object.found.at(change.path).clone();
    let origin =
        |path: &AttrPath| place_of(deployment, change, deployment.written(object, path).origin.map(|it| it.span));
    let item = change.path.split_last().filter(|_| is_item).and_then(|(map, key)| Some((map, key.text()?.to_owned())));

    if let Some((map, key)) = item.clone().filter(|_| deployment.written(object, change.path).origin.is_none()) {
        let literal = origin(&map)?.exprs.pop().and_then(last_object).ok_or(NO_LITERAL)?;
        return Ok((literal, Supposed { key: Some(key), value }));
    }

    let exprs = origin(change.path)?.exprs;
    match (&exprs[..], item) {
        ([.., map, literal], Some((_, key))) if value == Value::Null && is_literal(literal) => {
            let has_it = matches!(&map.kind, ExprKind::Object(body) if body.attribute(&key).is_some());
            if has_it { Ok((map, Supposed { key: Some(key), value })) } else { Err(Obstacle::NotWrittenHere) }
        }
        ([.., literal], _) if is_literal(literal) || is_json_literal(literal, object, change.path) => {
            Ok((literal, Supposed { key: None, value }))
        }
        _ => Err(NO_LITERAL.into()),
    }
}

fn place_of<'d>(deployment: &Deployment<'d>, change: &Change<'d>, span: Option<Span>) -> Result<Place<'d>, Obstacle> {
    let place = span.and_then(|span| change.seat.module.place(span)).ok_or(NO_LITERAL)?;
    match place.top().kind.as_str() {
        _ if deployment.is_shared(place.top().header) => Err(SHARED.into()),
        "locals" | "resource" | "module" => Ok(place),
        "variable" => Err("the value is a variable's default, which stands for every caller".into()),
        _ => Err(Obstacle::WrittenElsewhere),
    }
}

/// The object itself, or the last one that is written in a `merge`.
fn last_object(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        ExprKind::Object(_) => Some(expr),
        ExprKind::Call { name, arguments } if name == "merge" => arguments.iter().rev().find_map(last_object),
        _ => None,
    }
}

fn is_literal(expr: &Expr) -> bool {
    expr.descendants().all(|inner| match &inner.kind {
        ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::Tuple(_) | ExprKind::Object(_) => true,
        ExprKind::Template { .. } => inner.children().is_empty(),
        ExprKind::Operation { operator: "-", operands } => operands.len() == 1,
        _ => false,
    })
}

/// `jsonencode(LITERAL)` has one layout, so only a string can spell another.
fn is_json_literal(expr: &Expr, object: &Object, path: &AttrPath) -> bool {
    let ExprKind::Call { name, arguments } = &expr.kind else { return false };
    let is_same_document = object.found.at(path).compact_json() == object.planned.at(path).compact_json();
    name == "jsonencode" && arguments.iter().all(is_literal) && is_same_document
}

fn code(value: &Value) -> Result<Code, Obstacle> {
    Ok(match value {
        Value::Null => Code::source("null"),
        Value::Bool(value) => Code::source(value.to_string()),
        Value::Number(number) if number.parse().is_ok_and(|size: f64| size.abs() < 1e15) => Code::source(number),
        Value::Number(_) => return Err("the number is too large to be read exactly".into()),
        Value::String(text) => Code::string(text),
        Value::List(items) if items.iter().all(|item| item.text().is_some()) => {
            Code::List(items.iter().map(code).collect::<Result<_, _>>()?)
        }
        _ => return Err(IN_BLOCKS.into()),
    })
}

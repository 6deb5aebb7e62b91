//! The functions that give an exact value for known arguments, which with a plan's variables they mostly are.

use std::collections::HashSet;

use super::Respelling;
use crate::plan::Value;
use crate::terraform::Summary;

/// `None` leaves the call to the functions that work on any summary.
pub(super) fn call(name: &str, arguments: &[Summary]) -> Option<Value> {
    if !matches!(name, "jsonencode" | "sort" | "split" | "compact" | "distinct") {
        return None;
    }

    let arguments: Vec<Value> = arguments.iter().map(Value::of_summary).collect();
    let mut seen = HashSet::new();
    match (name, &arguments[..]) {
        _ if arguments.iter().any(Value::has_unknown) => None,
        ("jsonencode", [only]) => Some(Value::String(only.to_json()?.to_string())),
        ("sort", [only]) => Respelling::Sort.apply(only),
        ("split", [separator, text]) => {
            let parts = text.text()?.split(separator.text().filter(|it| !it.is_empty())?);
            Some(Value::List(parts.map(|part| Value::String(part.to_owned())).collect()))
        }
        ("compact", [Value::List(items)]) => Some(Value::List(
            items.iter().filter(|it| it.text().is_some_and(|text| !text.is_empty())).cloned().collect(),
        )),
        ("distinct", [Value::List(items)]) => {
            Some(Value::List(items.iter().filter(|it| seen.insert(*it)).cloned().collect()))
        }
        _ => None,
    }
}

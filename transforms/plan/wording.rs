//! A plan's values and objects in a message.

use crate::plan::{Object, Value};
use crate::rewrite::Code;
use crate::syntax;

const MAX_CHARS: usize = 160;
/// Of what two long values start with, this much is kept.
const SHARED_CHARS: usize = 30;

/// Names the first few.
pub(super) fn objects(objects: &[&Object], named: usize) -> String {
    let names: Vec<String> = objects.iter().take(named).map(|object| format!("`{}`", object.address)).collect();
    match objects.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

/// Two values, shortened so that what differs stays.
pub(super) fn both(a: &Value, b: &Value) -> [String; 2] {
    let mut texts = [a, b].map(text);
    if texts.iter().all(|text| text.chars().count() <= MAX_CHARS) {
        return texts;
    }

    let is_in = |item: &Value, list: &Value| list.items().iter().any(|other| other.is_like(item));
    let is_only_in = |own: &Value, other: &Value| own.items().iter().any(|item| !is_in(item, other));
    if matches!((a, b), (Value::List(_), Value::List(_))) && (is_only_in(a, b) || is_only_in(b, a)) {
        texts = [(a, b), (b, a)].map(|(own, other)| {
            let (shared, differing): (Vec<_>, Vec<_>) = own.items().iter().partition(|it| is_in(it, other));
            let items = (!shared.is_empty()).then(|| "…".to_owned()).into_iter().chain(differing.into_iter().map(text));
            format!("[{}]", items.collect::<Vec<_>>().join(", "))
        });
    }

    let shared = texts[0].chars().zip(texts[1].chars()).take_while(|(a, b)| a == b).count();
    let start = shared.saturating_sub(SHARED_CHARS);
    texts.map(|text| {
        let kept: String = text.chars().skip(start).take(MAX_CHARS).collect();
        let [before, after] =
            [start > 0, text.chars().count() > start + MAX_CHARS].map(|is_cut| if is_cut { "…" } else { "" });
        format!("{before}{kept}{after}")
    })
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => "nothing".to_owned(),
        Value::Unknown => "an unknown value".to_owned(),
        Value::Secret(_) => "a sensitive value".to_owned(),
        Value::Bool(value) => value.to_string(),
        Value::Number(number) => number.clone(),
        Value::String(string) => syntax::quote(string),
        Value::List(items) => format!("[{}]", items.iter().map(text).collect::<Vec<_>>().join(", ")),
        Value::Map(items) => {
            let set = items.iter().filter(|(_, item)| !item.is_empty());
            format!(
                "{{ {} }}",
                set.map(|(key, item)| format!("{} = {}", Code::key(key), text(item))).collect::<Vec<_>>().join(", ")
            )
        }
    }
}

//! The operators and functions that pass values on or join them. Any other gives an unknown value.

use std::collections::BTreeMap;

use crate::terraform::{Form, Marks, Summary};

fn marks_of(values: &[Summary]) -> Marks {
    values.iter().fold(Marks::default(), |marks, value| marks.and(value.marks))
}

pub(super) fn operate(operator: &str, operands: &[Summary]) -> Summary {
    let number = |operand: &Summary| operand.text()?.parse::<f64>().ok();
    let answer = match (operator, operands) {
        ("!", [only]) => only.as_bool().map(|value| !value),
        ("&&" | "||", [left, right]) => {
            let (decisive, answers) = (Some(operator == "||"), [left.as_bool(), right.as_bool()]);
            if answers.contains(&decisive) { decisive } else { answers[0].and(answers[1]) }
        }
        ("==" | "!=", [left, right]) => are_equal(left, right).map(|equal| equal == (operator == "==")),
        (">", [left, right]) => number(left).zip(number(right)).map(|(left, right)| left > right),
        ("<", [left, right]) => number(left).zip(number(right)).map(|(left, right)| left < right),
        _ => None,
    };
    answer.map_or_else(Summary::unknown, |answer| Form::Bool(answer).into()).marked(marks_of(operands))
}

fn are_equal(left: &Summary, right: &Summary) -> Option<bool> {
    let is_never_null = |value: &Summary| {
        value.text().is_some()
            || matches!(value.form(), Form::Template(_) | Form::List(_) | Form::Map(_) | Form::Many(_))
    };

    match (left.form(), right.form()) {
        (Form::Null, Form::Null) => Some(true),
        (Form::Null, _) => is_never_null(right).then_some(false),
        (_, Form::Null) => is_never_null(left).then_some(false),
        _ => Some(left.text()? == right.text()?),
    }
}

pub(super) fn call(name: &str, arguments: &[Summary]) -> Summary {
    if name != "try" && arguments.iter().any(|argument| *argument.form() == Form::Error) {
        return Form::Error.into();
    }
    if let Some(chosen) = choose(name, arguments) {
        return chosen;
    }

    let computed = text(name, arguments).or_else(|| collection(name, arguments));
    computed.unwrap_or_else(Summary::unknown).marked(marks_of(arguments))
}

/// The functions that give one of their arguments, or a part of one, as it is.
fn choose(name: &str, arguments: &[Summary]) -> Option<Summary> {
    Some(match (name, arguments) {
        ("tolist" | "toset" | "tomap" | "tostring" | "nonsensitive", [only]) => only.clone(),
        ("sensitive", [only]) => only.clone().marked(Marks::SECRET),
        ("try", _) => first_that(arguments, |form| *form != Form::Error),
        ("coalesce", _) => first_that(arguments, |form| *form != Form::Null && *form != Form::String(String::new())),
        ("lookup", [map, key]) => map.select(key),
        ("lookup", [map, key, default]) if key.text().is_some() && map.items().is_some() => match map.select(key) {
            missing if *missing.form() == Form::Error => default.clone().marked(map.marks.and(key.marks)),
            found => found,
        },
        ("lookup", [map, key, default]) => Summary::one_of([map.select(key), default.clone()]),
        ("element", [list, index]) => match list.select(index) {
            beyond if *beyond.form() == Form::Error => list.any_item(),
            found => found,
        },
        ("one", [list]) => match list.items() {
            Some(items) => items.first().map_or_else(|| list.reformed(Form::Null), |(_, item)| item.clone()),
            None => Summary::one_of([list.any_item(), Form::Null.into()]),
        },
        _ => return None,
    })
}

/// Each argument up to the first that is sure to be taken.
fn first_that(arguments: &[Summary], is_taken: impl Fn(&Form) -> bool) -> Summary {
    let (mut possible, mut passed_over) = (Vec::new(), Marks::default());
    for argument in arguments {
        let taken = argument.alternatives().into_iter().filter(|alternative| is_taken(alternative.form()));
        possible.extend(taken.map(|alternative| alternative.marked(passed_over)));

        let is_sure = argument.text().is_some() || matches!(argument.form(), Form::Null | Form::List(_) | Form::Map(_));
        let names_one_object = matches!(argument.form(), Form::Reference { identity: Some(_), .. });
        if (is_sure || names_one_object) && is_taken(argument.form()) {
            break;
        }
        passed_over.is_assumed |= argument.marks.is_assumed;
    }
    Summary::one_of(possible)
}

fn text(name: &str, arguments: &[Summary]) -> Option<Summary> {
    let first = arguments.first()?.text()?;
    Some(match (name, &arguments[1..]) {
        ("lower", []) => Summary::string(first.to_lowercase()),
        ("upper", []) => Summary::string(first.to_uppercase()),
        ("trimspace", []) => Summary::string(first.trim()),
        ("trimprefix", [prefix]) => Summary::string(first.strip_prefix(&prefix.text()?).unwrap_or(&first)),
        ("trimsuffix", [suffix]) => Summary::string(first.strip_suffix(&suffix.text()?).unwrap_or(&first)),
        ("format", values) => {
            let texts: Vec<&str> =
                first.split("%s").flat_map(|it| it.split("%v")).flat_map(|it| it.split("%d")).collect();
            if texts.len() != values.len() + 1 || texts.iter().any(|text| text.contains('%')) {
                return None;
            }

            let pairs =
                values.iter().zip(&texts[1..]).flat_map(|(value, text)| [value.clone(), Summary::string(*text)]);
            Summary::template([Summary::string(texts[0])].into_iter().chain(pairs))
        }
        // The old way to read a resource whose count is 0 or 1.
        ("join", [list]) if first.is_empty() && matches!(list.form(), Form::Many(_)) => list.any_item(),
        ("join", [list]) => {
            Summary::template(list.items()?.into_iter().flat_map(|(_, item)| [Summary::string(&first), item]).skip(1))
        }
        _ => return None,
    })
}

fn collection(name: &str, arguments: &[Summary]) -> Option<Summary> {
    let values = |collection: &Summary| Some(collection.items()?.into_iter().map(|(_, item)| item).collect::<Vec<_>>());
    let any_of_each = || Summary::many(Summary::one_of(arguments.iter().map(Summary::any_item)));

    Some(match (name, arguments) {
        ("length", [only]) => Form::Number(only.items()?.len().to_string()).into(),
        ("values", [map]) => values(map).map_or_else(any_of_each, |values| Form::List(values).into()),
        ("keys", [map]) => Form::List(map.items()?.into_iter().map(|(key, _)| key).collect()).into(),
        ("compact" | "distinct" | "sort" | "reverse" | "setunion", _) => any_of_each(),
        ("concat", _) => match arguments.iter().map(values).collect::<Option<Vec<_>>>() {
            Some(lists) => Form::List(lists.concat()).into(),
            None => any_of_each(),
        },
        ("flatten", [list]) => Form::List(flattened(list)?).into(),
        ("merge", _) => Form::Map(merged(arguments)?).into(),
        _ => return None,
    })
}

fn flattened(value: &Summary) -> Option<Vec<Summary>> {
    match value.form() {
        Form::List(items) => {
            Some(items.iter().map(|item| flattened(&value.part(item))).collect::<Option<Vec<_>>>()?.concat())
        }
        Form::Unknown { .. } | Form::Many(_) | Form::OneOf(_) => None,
        _ => Some(vec![value.clone()]),
    }
}

fn merged(maps: &[Summary]) -> Option<BTreeMap<String, Summary>> {
    let mut all = BTreeMap::new();
    for map in maps {
        match map.form() {
            Form::Null => {}
            Form::Map(items) => all.extend(items.iter().map(|(key, item)| (key.clone(), map.part(item)))),
            // `merge(list...)`
            Form::List(items) => all.extend(merged(&items.iter().map(|item| map.part(item)).collect::<Vec<_>>())?),
            _ => return None,
        }
    }
    Some(all)
}

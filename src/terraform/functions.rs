//! The operators and functions that pass values on, join them or test them. Any other gives an unknown value.

use std::collections::BTreeMap;

use super::{Form, Marks, Summary};

fn marks_of(values: &[Summary]) -> Marks {
    values.iter().fold(Marks::default(), |marks, value| marks.and(value.marks))
}

/// What is left when there is no answer.
fn unanswered(arguments: &[Summary]) -> Summary {
    let is_open = |argument: &Summary| argument.is_unknown() && !argument.marks.has(Marks::UNEVALUATED);
    let marks =
        if arguments.is_empty() || arguments.iter().any(is_open) { Marks::default() } else { Marks::UNEVALUATED };
    Summary::unknown().marked(marks)
}

pub(crate) fn operate(operator: &str, operands: &[Summary]) -> Summary {
    if operands.iter().any(|operand| *operand.form() == Form::Error) && !matches!(operator, "&&" | "||") {
        return Form::Error.into();
    }

    let number = |operand: &Summary| operand.text()?.parse::<f64>().ok();
    let answer = match (operator, operands) {
        ("!", [only]) => only.as_bool().map(|value| !value),
        ("&&" | "||", [left, right]) => {
            let (decisive, answers) = (Some(operator == "||"), [left.as_bool(), right.as_bool()]);
            if answers.contains(&decisive) { decisive } else { answers[0].and(answers[1]) }
        }
        ("==" | "!=", [left, right]) => are_equal(left, right).map(|equal| equal == (operator == "==")),
        (">" | ">=" | "<" | "<=", [left, right]) => number(left).zip(number(right)).map(|(left, right)| {
            if left == right { operator.ends_with('=') } else { (left > right) == operator.starts_with('>') }
        }),
        _ => None,
    };

    match answer {
        Some(answer) => Summary::from(Form::Bool(answer)).marked(marks_of(operands).without(Marks::UNEVALUATED)),
        None => unanswered(operands).marked(marks_of(operands)),
    }
}

/// A resource's attribute counts as set. People pass one in order to have it used.
fn are_equal(left: &Summary, right: &Summary) -> Option<bool> {
    let is_set = |value: &Summary| !matches!(value.form(), Form::Unknown { .. } | Form::OneOf(_) | Form::Error);
    let is_empty = |value: &Summary| *value.form() == Form::Null || value.text().as_deref() == Some("");

    match (left.text(), right.text()) {
        (Some(left), Some(right)) => Some(left == right),
        _ if is_empty(left) && is_set(right) || is_empty(right) && is_set(left) => Some(left.form() == right.form()),
        _ => None,
    }
}

pub(crate) fn call(name: &str, arguments: &[Summary]) -> Summary {
    if !matches!(name, "try" | "can") && arguments.iter().any(|argument| *argument.form() == Form::Error) {
        return Form::Error.into();
    }
    if let Some(chosen) = choose(name, arguments) {
        return chosen;
    }

    let tested = test(name, arguments).map(|answer| Form::Bool(answer).into());
    let computed = tested.or_else(|| text(name, arguments)).or_else(|| collection(name, arguments));
    computed.unwrap_or_else(|| unanswered(arguments)).marked(marks_of(arguments))
}

fn test(name: &str, arguments: &[Summary]) -> Option<bool> {
    match (name, arguments) {
        ("can", [only]) if !only.is_unknown() => Some(*only.form() != Form::Error),
        ("startswith", [text, start]) => {
            let (known, start) = (text.prefix()?, start.text()?);
            let is_settled = text.text().is_some() || known.len() >= start.len();
            is_settled.then(|| known.starts_with(&start))
        }
        ("endswith", [text, end]) => Some(text.text()?.ends_with(&end.text()?)),
        ("strcontains", [text, part]) => Some(text.text()?.contains(&part.text()?)),
        ("contains", [list, wanted]) => {
            let answers = list.items()?.into_iter().map(|(_, item)| are_equal(&item, wanted));
            Some(answers.collect::<Option<Vec<_>>>()?.contains(&true))
        }
        _ => None,
    }
}

/// The functions that give one of their arguments, or a part of one, as it is.
fn choose(name: &str, arguments: &[Summary]) -> Option<Summary> {
    Some(match (name, arguments) {
        ("tolist" | "tomap" | "tostring" | "nonsensitive", [only]) => only.clone(),
        ("toset", [only]) => only.as_set(),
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

        if argument.marks.has(Marks::UNEVALUATED) {
            return argument.reformed(Summary::unknown());
        }

        let is_sure = argument.text().is_some() || matches!(argument.form(), Form::Null | Form::List(_) | Form::Map(_));
        let names_one_object = matches!(argument.form(), Form::Reference { identity: Some(_), .. });
        if (is_sure || names_one_object) && is_taken(argument.form()) {
            break;
        }
        passed_over = passed_over.and(argument.marks.without(Marks::SECRET));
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

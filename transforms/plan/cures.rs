//! The kinds of endless diff, and the edits that end each.

use super::adoption;
use super::change::Change;
use crate::base::source::Span;
use crate::deployment::{Deployment, Respelling, Spot};
use crate::plan::{Object, Value};
use crate::rewrite::{Code, Fragment, Obstacle, Rewrite};
use crate::syntax::ExprKind;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    LetterCase,
    Order,
    JsonLayout,
    Ending(&'static str),
    Blanks,
    Notation,
    FilledIn,
    Dropped,
    Unstable,
    Other,
}

pub(super) type Cure = for<'d> fn(&Deployment<'d>, &Change<'d>) -> Result<Rewrite<'d>, Obstacle>;

impl Kind {
    pub fn of<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Self {
        let (found, planned) = (change.found(), change.planned());
        let is_unset =
            !change.seat.is_remote && deployment.written_value(change.objects[0], change.path) == Value::Null;
        let has_all = |own: &Value, other: &Value| {
            !other.items().is_empty() && other.items().iter().all(|item| own.items().iter().any(|it| is_item(item, it)))
        };

        match () {
            () if *planned == Value::Unknown => Self::Unstable,
            () if is_unset || planned.is_empty() => Self::FilledIn,
            () if found.is_empty() => Self::Dropped,
            () if order(found, planned).is_some() => Self::Order,
            () if found.items().len() > planned.items().len() && has_all(found, planned) => Self::FilledIn,
            () if found.items().len() < planned.items().len() && has_all(planned, found) => Self::Dropped,
            // Version 1.10 is no number, and 1.1 is another one.
            () => match Self::of_spelling(found, planned) {
                Self::Notation if change.path.names().any(|name| name.contains("version")) => Self::Other,
                kind => kind,
            },
        }
    }

    fn of_spelling(found: &Value, planned: &Value) -> Self {
        let agree = |tidy: &dyn Fn(&str) -> String| {
            let tidied = |value: &Value| {
                let items = if value.items().is_empty() { std::slice::from_ref(value) } else { value.items() };
                let mut texts = items.iter().map(|item| item.text().map(tidy)).collect::<Option<Vec<_>>>()?;
                texts.sort();
                Some(texts)
            };
            tidied(found).is_some_and(|texts| Some(texts) == tidied(planned))
        };

        match () {
            () if agree(&str::to_lowercase) => Self::LetterCase,
            () if agree(&|text| text.trim_end_matches('/').to_owned()) => Self::Ending("slash"),
            () if agree(&|text| text.trim_end_matches('.').to_owned()) => Self::Ending("dot"),
            () if found.compact_json().is_some() && found.compact_json() == planned.compact_json() => Self::JsonLayout,
            () if agree(&|text| text.split_whitespace().collect()) => Self::Blanks,
            () if agree(&|text| amount(text).map_or(text.to_owned(), |amount| amount.to_string())) => Self::Notation,
            () => Self::Other,
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::LetterCase => "it is read back in another letter case",
            Self::Order => "it is read back in another order",
            Self::JsonLayout => "it is read back in another JSON layout",
            Self::Ending(mark) => return format!("it is read back with another trailing {mark}"),
            Self::Blanks => "it is read back with other white space",
            Self::Notation => "it is read back in another notation",
            Self::FilledIn => "the server fills in a value",
            Self::Dropped => "the server drops a value",
            Self::Unstable => "its value is new on each plan",
            Self::Other => "it is read back as another value",
        }
        .to_owned()
    }

    /// The best first. `ignore_changes` comes after them all.
    pub fn cures(self) -> &'static [Cure] {
        match self {
            Self::Order => &[reorder, adoption::adopt, wrap],
            // This keeps the document as its author laid it out.
            Self::JsonLayout => &[wrap, adoption::adopt],
            Self::Ending(_) => &[adoption::adopt, wrap, add_ending],
            Self::LetterCase | Self::Blanks | Self::Notation => &[adoption::adopt, wrap],
            Self::FilledIn => &[write_filled_in],
            Self::Dropped => &[remove, adoption::adopt],
            Self::Unstable | Self::Other => &[],
        }
    }
}

/// A number, or the seconds of a duration such as `1m30s`.
fn amount(text: &str) -> Option<f64> {
    let seconds = |part: &str| match part.split_at_checked(part.len() - 1)? {
        (number, "h") => Some(number.parse::<f64>().ok()? * 3600.0),
        (number, "m") => Some(number.parse::<f64>().ok()? * 60.0),
        (number, "s") => number.parse().ok(),
        _ => None,
    };
    text.parse().ok().or_else(|| text.split_inclusive(['h', 'm', 's']).map(seconds).sum())
}

/// An item of a new object lacks what the server adds to it.
fn is_item(a: &Value, b: &Value) -> bool {
    a.fits(b) || b.fits(a)
}

/// For each item that was found, its place among the planned ones.
fn order(found: &Value, planned: &Value) -> Option<Vec<usize>> {
    let mut free: Vec<usize> = (0..planned.items().len()).collect();
    let mut take = |item: &Value| Some(free.remove(free.iter().position(|&at| planned.items()[at].fits(item))?));
    let order = found.items().iter().map(&mut take).collect::<Option<Vec<_>>>()?;
    (free.is_empty() && !order.is_sorted()).then_some(order)
}

fn reorder<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Result<Rewrite<'d>, Obstacle> {
    change.demand_all_instances(deployment)?;
    let places: Vec<Span> = match change.spot() {
        Spot::Blocks { blocks, .. } => blocks.iter().map(|block| block.span()).collect(),
        Spot::Argument { attribute, rest, .. } if rest.is_empty() => match &attribute.value.kind {
            ExprKind::Tuple(items) => items.iter().map(|item| item.span).collect(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };

    let of = |object: &Object| order(object.found.at(change.path), object.planned.at(change.path));
    let order = of(change.objects[0]).filter(|order| order.len() == places.len()).ok_or(Obstacle::NotWrittenHere)?;
    if change.objects.iter().any(|object| of(object).as_ref() != Some(&order)) {
        return Err(Obstacle::InstancesDisagree);
    }

    let mut rewrite = change.rewrite();
    rewrite.reorder(&places, &order);
    Ok(rewrite)
}

/// Passes the value through a function, so that it stays a reference.
fn wrap<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Result<Rewrite<'d>, Obstacle> {
    let Spot::Argument { attribute, rest, .. } = change.spot() else { return Err(Obstacle::NotWrittenHere) };
    let gives_found = |respelling: &Respelling| {
        deployment.siblings(change.objects[0]).iter().all(|object| {
            respelling.apply(object.planned.at(change.path)).as_ref() == Some(object.found.at(change.path))
        })
    };
    let respelling = Respelling::ALL.into_iter().find(gives_found).filter(|_| rest.is_empty());
    let respelling = respelling.ok_or(Obstacle::NotWrittenHere)?;

    let mut value = Code::copy(change.seat.module, attribute.value.span);
    if matches!(attribute.value.kind, ExprKind::Template { heredoc: true, .. }) {
        value = Code::Joined(vec![value, Code::source("\n")]);
    }
    let arguments = match respelling {
        Respelling::TrimSuffix(suffix) => vec![value, Code::string(suffix)],
        Respelling::CompactJson => vec![Code::call("jsondecode", [value])],
        _ => vec![value],
    };

    let mut rewrite = change.rewrite();
    rewrite.title(format!("pass the value through `{}`", respelling.function()));
    rewrite.replace(&attribute.value, &Code::call(respelling.function(), arguments));
    Ok(rewrite)
}

fn add_ending<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Result<Rewrite<'d>, Obstacle> {
    let Spot::Argument { attribute, .. } = change.spot() else { return Err(Obstacle::NotWrittenHere) };
    // The written value must be known, or a second run could not tell that the ending is there.
    let ending_of = |object: &'d Object| {
        object.found.at(change.path).text()?.strip_prefix(deployment.written_value(object, change.path).text()?)
    };
    let ending = ending_of(change.objects[0])
        .filter(|_| matches!(change.spot(), Spot::Argument { rest, .. } if rest.is_empty()));
    let ending = ending.ok_or(Obstacle::NotWrittenHere)?;
    if deployment.siblings(change.objects[0]).iter().any(|object| ending_of(object) != Some(ending)) {
        return Err(Obstacle::InstancesDisagree);
    }

    let (mut rewrite, value, text) = (change.rewrite(), &attribute.value, Fragment::Text(ending.to_owned()));
    let end = value.span.range().len() - 1;
    match value.kind {
        ExprKind::Template { heredoc: false, .. } => rewrite.replace_in_string(value.span, end..end, [text]),
        _ => {
            rewrite.replace(value, &Code::template([Fragment::Value(Code::copy(change.seat.module, value.span)), text]))
        }
    }
    Ok(rewrite)
}

fn write_filled_in<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Result<Rewrite<'d>, Obstacle> {
    let mut values =
        change.objects.iter().map(|it| it.found.at(change.path)).flat_map(|it| it.items().iter().chain([it]));
    if values.any(|value| deployment.is_identifier(value)) {
        return Err("the value names another resource, which may well set it".into());
    }
    adoption::adopt(deployment, change)
}

fn remove<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Result<Rewrite<'d>, Obstacle> {
    let is_gone = |object: &&Object| object.found.at(change.path).is_empty();
    if !deployment.siblings(change.objects[0]).iter().all(is_gone) || deployment.is_shared(change.span()) {
        return Err(Obstacle::InstancesDisagree);
    }

    let mut rewrite = change.rewrite();
    match change.spot() {
        Spot::Argument { parent, attribute, rest } if rest.is_empty() => rewrite.remove(parent, attribute),
        Spot::Blocks { parent, blocks } => blocks.into_iter().for_each(|block| rewrite.remove_block(parent, block)),
        _ => return Err(Obstacle::NotWrittenHere),
    }
    Ok(rewrite)
}

//! The functions through which a condition learns about the module.

use hcl::Value;
use wildmatch::WildMatch;

use super::subject::{Path, SELF, Scope, Subject};
use crate::base::truth::Truth;
use crate::module::{ChangePath, ChangeStep, Found, Outcome, Values, plain};
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{Expr, ExprKind};

/// Each function with its signature, for errors.
pub(super) const SIGNATURES: [(&str, &str); 14] = [
    ("set", "set(PATH)"),
    ("written", "written(PATH)"),
    ("value", "value(PATH) or value(PATH, DEFAULT)"),
    ("text", "text(PATH)"),
    ("source", "source(PATH)"),
    ("length", "length(PATH)"),
    ("has", "has(PATH, VALUE)"),
    ("same", "same(PATH, PATH)"),
    ("refers", "refers(PATH, \"type.attribute\", …)"),
    ("mentions", "mentions(PATH, \"type.attribute\", …)"),
    ("calls", "calls(PATH, \"function\", …)"),
    ("varies", "varies(PATH)"),
    ("ignored", "ignored(PATH)"),
    ("certain", "certain(SUBJECT)"),
];

/// Marks a `refers` pattern that matches a string instead of a reference.
const TEXT_PATTERN: &str = "text:";

#[derive(Debug)]
pub(super) struct Fact {
    path: Path,
    question: Question,
}

#[derive(Debug)]
enum Question {
    Set,
    Written,
    Value { default: Value },
    Text,
    Source,
    Length,
    Has(Value),
    Same(Path),
    Refers(Vec<WildMatch>),
    Mentions(Vec<WildMatch>),
    Calls(Vec<String>),
    Varies,
    Ignored(ChangePath),
    Certain,
}

/// What a part of a condition gives, as far as loading can tell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Bool,
    Number,
    Text,
    List,
    Any,
}

impl Fact {
    /// `None` when `call` is not one of the facts.
    pub fn load(fields: &Fields<'_>, scope: &Scope, call: &Expr) -> Parsed<Option<Self>> {
        let ExprKind::Call { name, arguments } = &call.kind else { return Ok(None) };
        let Some((_, signature)) = SIGNATURES.iter().find(|(known, _)| known == name) else { return Ok(None) };
        let misused = || fields.error(call.span, format!("write this as {signature}"));
        let (first, rest) = arguments.split_first().ok_or_else(misused)?;
        let path = scope.path(fields, first)?;
        let strings = || rest.iter().map(|argument| fields.constant::<String>(argument)).collect::<Parsed<Vec<_>>>();
        let patterns = || match strings()?.into_iter().find(|pattern| !pattern.contains(['.', ':'])) {
            Some(bare) => {
                Err(fields.error(call.span, format!("`{bare}` needs an attribute, as in `{bare}.id` or `{bare}.*`")))
            }
            None => Ok(strings()?.iter().map(|pattern| WildMatch::new(pattern)).collect()),
        };
        let question = match (name.as_str(), rest) {
            ("certain", []) if path.names.is_empty() => Question::Certain,
            ("source", []) => Question::Source,
            ("mentions", [_, ..]) => Question::Mentions(patterns()?),
            ("calls", [_, ..]) => Question::Calls(strings()?),
            ("varies", []) => Question::Varies,
            _ if path.names.is_empty() => return Err(misused()),
            ("set", []) => Question::Set,
            ("written", []) => Question::Written,
            ("value", []) => Question::Value { default: Value::Null },
            ("value", [default]) => Question::Value { default: fields.constant(default)? },
            ("text", []) => Question::Text,
            ("length", []) => Question::Length,
            ("has", [item]) => Question::Has(plain(&fields.constant(item)?)),
            ("same", [other]) => Question::Same(scope.path(fields, other)?),
            ("refers", [_, ..]) => Question::Refers(patterns()?),
            ("ignored", []) => {
                let outer = if path.subject == SELF { &scope.inside[..] } else { &[] };
                Question::Ignored(ChangePath(outer.iter().chain(&path.names).cloned().map(ChangeStep::Name).collect()))
            }
            _ => return Err(misused()),
        };
        Ok(Some(Self { path, question }))
    }

    pub fn result_type(&self) -> Type {
        match self.question {
            Question::Value { .. } => Type::Any,
            Question::Text | Question::Source => Type::Text,
            Question::Length => Type::Number,
            _ => Type::Bool,
        }
    }

    /// The last subject that must be bound before this can be answered.
    pub fn last_subject(&self) -> usize {
        match &self.question {
            Question::Same(other) => other.subject.max(self.path.subject),
            _ => self.path.subject,
        }
    }

    /// Every answer that is possible, or `None` when it is unknown.
    pub fn answers<'m>(&self, values: Values<'m>, subjects: &[Subject<'m>]) -> Option<Vec<Value>> {
        let subject = &subjects[self.path.subject];
        let lookup = values.find(subject.body, &self.path.names);
        let known = !lookup.opaque;
        let may_be_absent = !lookup.found.iter().any(|found| found.certain);
        let expressions = || self.expressions(values, subject);
        let truth = match &self.question {
            Question::Value { default } => {
                let each = lookup.found.iter().map(|found| values.constants(&found.attribute?.value));
                let written = each.collect::<Option<Vec<_>>>().filter(|_| known)?.concat();
                let all = written.iter().chain(may_be_absent.then_some(default));
                return Some(all.map(|value| plain(if value.is_null() { default } else { value })).collect());
            }
            Question::Text => {
                let texts = lookup.values().flat_map(|expr| values.texts(expr)).map(|text| text.outline());
                let absent = lookup.found.is_empty().then(String::new);
                return known.then(|| texts.chain(absent).map(|text| plain(&text.into())).collect());
            }
            Question::Source => {
                let definitions = expressions().into_iter().flat_map(|expr| values.definitions(expr));
                return Some(vec![
                    definitions.map(|expr| values.module.slice(expr.span)).collect::<Vec<_>>().join("\n").into(),
                ]);
            }
            Question::Length => {
                let lengths = match lookup.only_value() {
                    Some(list) if !may_be_absent => values.lengths(list)?,
                    _ if known && lookup.found.iter().all(|found| found.certain && found.attribute.is_none()) => {
                        vec![lookup.found.len()]
                    }
                    _ => return None,
                };
                return Some(lengths.into_iter().map(Value::from).collect());
            }
            Question::Set => values.is_set(subject.body, &self.path.names),
            Question::Written => (!lookup.found.is_empty()).into(),
            Question::Has(item) => Truth::any(
                lookup
                    .found
                    .iter()
                    .map(|found| has(values, found, item))
                    .chain(lookup.opaque.then_some(Truth::Unknown)),
            ),
            Question::Same(other) => {
                let theirs = values.find(subjects[other.subject].body, &other.names);
                match (lookup.only_value(), theirs.only_value()) {
                    (Some(a), Some(b)) => values.same(a, b),
                    _ if known && !theirs.opaque && lookup.found.is_empty() && theirs.found.is_empty() => Truth::Yes,
                    _ => Truth::Unknown,
                }
            }
            Question::Refers(patterns) => {
                let elements: Vec<Outcome<'m>> = lookup.values().flat_map(|expr| values.elements(expr)).collect();
                let each = elements.iter().map(|element| refers(values, element, patterns));
                if elements.is_empty() && known { Truth::No } else { Truth::unanimous(each) }
            }
            Question::Mentions(patterns) => {
                let mut mentions = expressions().into_iter().flat_map(|expr| values.mentions(expr));
                mentions.any(|reference| patterns.iter().any(|pattern| pattern.matches(&reference.signature()))).into()
            }
            Question::Calls(functions) => {
                expressions().into_iter().any(|expr| !values.calls(expr, functions).is_empty()).into()
            }
            Question::Varies => expressions().into_iter().any(|expr| values.varies(expr)).into(),
            Question::Ignored(path) => values.module.ignores(subject.block, path).into(),
            Question::Certain => subject.certain.into(),
        };
        (truth != Truth::Unknown).then(|| vec![Value::Bool(truth == Truth::Yes)])
    }

    /// The value at the path, or all values within the block that it names.
    fn expressions<'m>(&self, values: Values<'m>, subject: &Subject<'m>) -> Vec<&'m Expr> {
        let written: Vec<&Expr> = values.find(subject.body, &self.path.names).values().collect();
        let sections = || values.sections(subject.body, &self.path.names).found.into_iter();
        if written.is_empty() { sections().flat_map(|section| section.body.expressions()).collect() } else { written }
    }
}

fn has<'m>(values: Values<'m>, found: &Found<'m>, item: &Value) -> Truth {
    let elements = found.attribute.into_iter().flat_map(|attribute| values.elements(&attribute.value));
    Truth::any(elements.map(|element| match values.constant(&element).map(|value| plain(&value) == *item) {
        Some(false) => Truth::No,
        Some(true) if found.certain && element.certain => Truth::Yes,
        _ => Truth::Unknown,
    }))
}

fn refers<'m>(values: Values<'m>, element: &Outcome<'m>, patterns: &[WildMatch]) -> Truth {
    let (description, decided) = match (element.reference(values.module), element.expr()) {
        (Some(reference), _) => (reference.signature(), reference.is_block() && reference.type_name != "module"),
        (None, Some(expr)) => {
            let text = values.text(expr);
            (format!("{TEXT_PATTERN}{}", text.outline()), !text.prefix().is_empty())
        }
        (None, None) => return Truth::Unknown,
    };
    let is_text = description.starts_with(TEXT_PATTERN);
    let matches =
        |pattern: &WildMatch| pattern.matches(&description) && pattern.pattern().starts_with(TEXT_PATTERN) == is_text;
    match (patterns.iter().any(matches), decided) {
        (true, _) => Truth::Yes,
        (false, true) => Truth::No,
        (false, false) => Truth::Unknown,
    }
}

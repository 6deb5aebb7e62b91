//! The functions through which a condition learns about the module.

use std::cell::LazyCell;

use hcl::Value;
use wildmatch::WildMatch;

use super::subject::{RESOURCE, SELF, Scope, Subject, SubjectPath};
use crate::base::truth::Truth;
use crate::base::version::{Version, VersionSet};
use crate::module::{Found, Outcome, Values, plain};
use crate::plan::Object;
use crate::rule::{Aspect, Topic};
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{self, Expr, ExprKind};
use crate::terraform::shapes::{Shape, shape};
use crate::terraform::{AddressKind, AttrPath};

/// Each function with its signature, for errors.
pub(super) const SIGNATURES: [(&str, &str); 21] = [
    ("set", "set(PATH)"),
    ("written", "written(PATH)"),
    ("value", "value(PATH) or value(PATH, DEFAULT)"),
    ("text", "text(PATH)"),
    ("code", "code(PATH)"),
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
    ("label", "label(SUBJECT)"),
    ("takes_map", "takes_map(PATH)"),
    ("version", "version(PATH, \"constraint\")"),
    ("changes", "changes(PATH)"),
    ("replaces", "replaces(PATH)"),
    ("drifted", "drifted(PATH)"),
];

/// Marks a `refers` pattern that matches a string instead of a reference.
const TEXT_PATTERN: &str = "text:";

#[derive(Debug)]
pub(super) struct Fact {
    path: SubjectPath,
    query: Query,
}

#[derive(Debug)]
enum Query {
    Set,
    Written,
    Value {
        default: Value,
    },
    Text,
    Source {
        with_comments: bool,
    },
    Length,
    Has(Value),
    Same(SubjectPath),
    Refers(Vec<WildMatch>),
    Mentions(Vec<WildMatch>),
    Calls(Vec<String>),
    Varies,
    Ignored(AttrPath),
    Certain,
    Label,
    /// With the path from the resource.
    TakesMap(AttrPath),
    Version(VersionSet),
    /// With the path from the resource.
    Planned(AttrPath, fn(&Object, &AttrPath) -> bool),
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
        let strings = || {
            rest.iter()
                .flat_map(Fields::items)
                .map(|argument| fields.constant::<String>(argument))
                .collect::<Parsed<Vec<_>>>()
        };
        let patterns = || match strings()?.into_iter().find(|pattern| !pattern.contains(['.', ':'])) {
            Some(bare) => {
                Err(fields.error(call.span, format!("`{bare}` needs an attribute, as in `{bare}.id` or `{bare}.*`")))
            }
            None => Ok(strings()?.iter().map(|pattern| WildMatch::new(pattern)).collect()),
        };
        let from_resource = || if path.subject == SELF { scope.inside.join(&path.inner) } else { path.inner.clone() };
        let query = match (name.as_str(), rest) {
            ("certain", []) if path.inner.is_empty() => Query::Certain,
            ("label", []) if path.inner.is_empty() => Query::Label,
            ("code", []) => Query::Source { with_comments: false },
            ("source", []) => Query::Source { with_comments: true },
            ("mentions", [_, ..]) => Query::Mentions(patterns()?),
            ("calls", [_, ..]) => Query::Calls(strings()?),
            ("varies", []) => Query::Varies,
            ("changes", []) => Query::Planned(from_resource(), Object::changes),
            ("replaces", []) => Query::Planned(from_resource(), Object::replaces),
            _ if path.inner.is_empty() => return Err(misused()),
            ("set", []) => Query::Set,
            ("written", []) => Query::Written,
            ("value", []) => Query::Value { default: Value::Null },
            ("value", [default]) => Query::Value { default: fields.constant(default)? },
            ("text", []) => Query::Text,
            ("length", []) => Query::Length,
            ("has", [item]) => Query::Has(plain(&fields.constant(item)?)),
            ("same", [other]) => Query::Same(scope.path(fields, other)?),
            ("refers", [_, ..]) => Query::Refers(patterns()?),
            ("takes_map", []) => Query::TakesMap(from_resource()),
            ("version", [constraint]) => Query::Version(fields.parse(constraint)?),
            ("ignored", []) => Query::Ignored(from_resource()),
            ("drifted", []) => Query::Planned(from_resource(), Object::has_drifted),
            _ => return Err(misused()),
        };
        Ok(Some(Self { path, query }))
    }

    pub fn result_type(&self) -> Type {
        match self.query {
            Query::Value { .. } => Type::Any,
            Query::Text | Query::Source { .. } | Query::Label => Type::Text,
            Query::Length => Type::Number,
            _ => Type::Bool,
        }
    }

    pub fn asks_whether_set(&self, paths: &[&AttrPath]) -> bool {
        let is_own = |path: &&AttrPath| path.names().eq(self.path.inner.names());
        matches!(self.query, Query::Set) && self.path.subject <= RESOURCE && paths.iter().any(is_own)
    }

    /// The path from `self`, if this asks what the value there is.
    pub fn tested_value(&self) -> Option<&AttrPath> {
        let asks_value = matches!(self.query, Query::Value { .. } | Query::Text | Query::Has(_) | Query::Length);
        (asks_value && self.path.subject == SELF).then_some(&self.path.inner)
    }

    /// `None` for a fact that the text always settles.
    pub fn topic(&self) -> Option<Topic> {
        let aspect = match &self.query {
            Query::Set => Aspect::Presence,
            Query::Value { .. } | Query::Text | Query::Length | Query::Has(_) | Query::Version(_) => Aspect::Value,
            Query::Refers(_) | Query::Mentions(_) | Query::Source { .. } => Aspect::Target,
            Query::Same(other) => Aspect::SameAs(other.inner.clone()),
            Query::Planned(..) => Aspect::Planned,
            _ => return None,
        };
        Some(Topic { path: self.path.inner.clone(), is_linked: self.path.subject > RESOURCE, aspect })
    }

    /// The last subject that must be bound before this can be answered.
    pub fn last_subject(&self) -> usize {
        match &self.query {
            Query::Same(other) => other.subject.max(self.path.subject),
            _ => self.path.subject,
        }
    }

    /// Every answer that is possible, or `None` when it is unknown.
    pub fn answers<'m>(&self, values: Values<'m>, subjects: &[Subject<'m>]) -> Option<Vec<Value>> {
        let subject = &subjects[self.path.subject];
        // It may pass over every nested block, so a query that needs none must not pay for it.
        let lookup = LazyCell::new(|| values.find(subject.body, &self.path.inner));
        let known = || !lookup.opaque;
        let may_be_absent = || !lookup.found.iter().any(|found| found.certain);
        let expressions = || self.expressions(values, subject);
        let truth = match &self.query {
            Query::Value { default } => {
                let each = lookup.found.iter().map(|found| values.constants(&found.attribute?.value));
                let written = each.collect::<Option<Vec<_>>>().filter(|_| known())?.concat();
                let all = written.iter().chain(may_be_absent().then_some(default));
                return Some(all.map(|value| plain(if value.is_null() { default } else { value })).collect());
            }
            Query::Text => {
                let texts = lookup.values().flat_map(|expr| values.texts(expr)).map(|text| text.outline());
                let absent = lookup.found.is_empty().then(String::new);
                return known().then(|| texts.chain(absent).map(|text| plain(&text.into())).collect());
            }
            Query::Source { with_comments } => {
                let text_of = |expr: &Expr| match with_comments {
                    true => values.module.slice(expr.span).to_owned(),
                    false => syntax::without_comments(values.module.slice(expr.span)),
                };
                let code = |exprs: Vec<&'m Expr>| {
                    let definitions = exprs.into_iter().flat_map(|expr| values.definitions(expr));
                    Value::from(definitions.map(text_of).collect::<Vec<_>>().join("\n"))
                };
                return Some(with_and_without_callers(values, expressions()).into_iter().map(code).collect());
            }
            Query::Length => {
                let lengths = match lookup.only_value() {
                    Some(list) if !may_be_absent() => values.lengths(list)?,
                    _ if known() && lookup.found.iter().all(|found| found.certain && found.attribute.is_none()) => {
                        vec![lookup.found.len()]
                    }
                    _ => return None,
                };
                return Some(lengths.into_iter().map(Value::from).collect());
            }
            Query::Label => return Some(vec![plain(&subject.block.name().into())]),
            Query::TakesMap(path) => {
                (subject.block.kind == "resource" && shape(subject.block.label(0), path) == Some(Shape::Map)).into()
            }
            Query::Version(range) => {
                let constants = values.constants(lookup.only_value().filter(|_| !may_be_absent())?)?;
                let versions: Vec<Version> = constants.iter().map(version_in).collect::<Option<_>>()?;
                Truth::unanimous(versions.into_iter().map(|version| range.contains(version).into()))
            }
            Query::Set => values.is_set(subject.body, &self.path.inner),
            Query::Written => (!lookup.found.is_empty()).into(),
            Query::Has(item) => Truth::any(
                lookup
                    .found
                    .iter()
                    .map(|found| has(values, found, item))
                    .chain(lookup.opaque.then_some(Truth::Unknown)),
            ),
            Query::Same(other) => {
                let theirs = values.find(subjects[other.subject].body, &other.inner);
                match (lookup.only_value(), theirs.only_value()) {
                    (Some(a), Some(b)) => values.same(a, b),
                    _ if known() && !theirs.opaque && lookup.found.is_empty() && theirs.found.is_empty() => Truth::Yes,
                    _ => Truth::Unknown,
                }
            }
            Query::Refers(patterns) => {
                let by = |values: Values<'m>| {
                    let elements: Vec<Outcome<'m>> = lookup.values().flat_map(|expr| values.elements(expr)).collect();
                    let each = elements.iter().map(|element| refers(values, element, patterns));
                    if elements.is_empty() && known() { Truth::No } else { Truth::unanimous(each) }
                };
                // A variable is still a `var.*` when its value is known.
                if by(values.module.values()) == Truth::Yes { Truth::Yes } else { by(values) }
            }
            Query::Mentions(patterns) => {
                let is_mentioned = |exprs: Vec<&'m Expr>| {
                    let mut mentions = exprs.into_iter().flat_map(|expr| values.mentions(expr));
                    mentions.any(|it| patterns.iter().any(|pattern| pattern.matches(&it.signature()))).into()
                };
                Truth::unanimous(with_and_without_callers(values, expressions()).into_iter().map(is_mentioned))
            }
            Query::Calls(functions) => {
                expressions().into_iter().any(|expr| !values.calls(expr, functions).is_empty()).into()
            }
            Query::Varies => expressions().into_iter().any(|expr| values.varies(expr)).into(),
            Query::Ignored(path) => values.module.ignores(subject.block, path).into(),
            Query::Certain => subject.certain.into(),
            Query::Planned(path, test) => values.module.plan_shows(subject.block, path, |object| test(object, path)),
        };
        (truth != Truth::Unknown).then(|| vec![Value::Bool(truth == Truth::Yes)])
    }

    /// The value at the path, or all values within the block that it names.
    fn expressions<'m>(&self, values: Values<'m>, subject: &Subject<'m>) -> Vec<&'m Expr> {
        let written: Vec<&Expr> = values.find(subject.body, &self.path.inner).values().collect();
        let sections = || values.sections(subject.body, &self.path.inner).found.into_iter();
        if written.is_empty() { sections().flat_map(|section| section.body.expressions()).collect() } else { written }
    }
}

/// A caller's code can put a test on the module's code in doubt. It cannot make one hold, because only some of it
/// may be used here.
fn with_and_without_callers<'m>(values: Values<'m>, own: Vec<&'m Expr>) -> Vec<Vec<&'m Expr>> {
    let supplied: Vec<&Expr> = own.iter().flat_map(|expr| values.supplied_code(expr)).collect();
    if supplied.is_empty() { vec![own] } else { vec![[&own[..], &supplied].concat(), own] }
}

/// The version that a value names: itself, the newest that a constraint allows, or the `ref` of a git source.
fn version_in(value: &Value) -> Option<Version> {
    let text = value.as_str().map(str::to_owned).or_else(|| value.as_number().map(ToString::to_string))?;
    let named = text.split(['?', '&']).find_map(|parameter| parameter.strip_prefix("ref=")).unwrap_or(&text);
    named.parse::<VersionSet>().ok().filter(|_| !named.trim().is_empty())?.newest()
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
        (Some(reference), _) => {
            (reference.signature(), reference.is_object() && reference.address.kind != AddressKind::Module)
        }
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

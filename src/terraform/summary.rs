//! What is known about a value that crosses from one module to another. It holds no code, so it means the same
//! in both.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::source::Location;

/// In values, and one more for each 16 bytes of text. Anything larger is unknown, which ends doubling.
const MAX_SIZE: usize = 100_000;
const MAX_DEPTH: usize = 12;
const MAX_ALTERNATIVES: usize = 8;

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Summary {
    form: Arc<Form>,
    /// Where it is written.
    pub origin: Option<Location>,
    /// The argument by which it first crossed a call.
    pub first_pass: Option<Location>,
    /// They hold for its parts too.
    pub marks: Marks,
    size: usize,
    depth: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// Two with one identity are the same value.
    Unknown {
        identity: Option<String>,
    },
    /// Evaluating it fails, as for a key that a map lacks.
    Error,
    Null,
    Bool(bool),
    Number(String),
    String(String),
    /// Strings, references and unknown parts.
    Template(Vec<Summary>),
    /// Such as `aws_kms_key` and `key_id`. Without an attribute it is the resource, or its instances.
    Reference {
        qualified_type: String,
        attribute: Option<String>,
        identity: Option<String>,
    },
    List(Vec<Summary>),
    Map(BTreeMap<String, Summary>),
    /// A collection of any number of these, under unknown keys.
    Many(Summary),
    OneOf(Vec<Summary>),
}

/// A set of cautions about a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marks(u8);

impl Marks {
    /// It passed through a sensitive variable or output.
    pub const SECRET: Self = Self(1);
    /// Something out of sight may set it otherwise, as `-var` does a root's default.
    pub const ASSUMED: Self = Self(2);
    /// An assumed condition chose it over another value that is written beside it.
    pub const ONE_BRANCH: Self = Self(4);
    /// Terraform knows it, and tfmend cannot work it out. A condition like that may well guard against the very
    /// value that a rule objects to, so neither of its branches counts.
    pub const UNEVALUATED: Self = Self(8);

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, mark: Self) -> bool {
        self.0 & mark.0 != 0
    }

    pub fn without(self, mark: Self) -> Self {
        Self(self.0 & !mark.0)
    }

    pub fn as_char(self) -> char {
        char::from(b'a' + self.0)
    }
}

impl Form {
    fn parts(&self) -> impl Iterator<Item = &Summary> {
        let (listed, mapped) = match self {
            Self::Template(parts) | Self::List(parts) | Self::OneOf(parts) => (&parts[..], None),
            Self::Many(item) => (std::slice::from_ref(item), None),
            Self::Map(items) => (&[][..], Some(items.values())),
            _ => (&[][..], None),
        };
        listed.iter().chain(mapped.into_iter().flatten())
    }
}

impl From<Form> for Summary {
    fn from(form: Form) -> Self {
        let text = if let Form::String(text) = &form { text.len() / 16 } else { 0 };
        let (mut size, mut depth) = (1 + text, 1);
        for part in form.parts() {
            if matches!(*part.form, Form::Error) {
                return Form::Error.into();
            }
            (size, depth) = (size + part.size, depth.max(1 + part.depth));
        }

        if size > MAX_SIZE || depth > MAX_DEPTH {
            return Self::unknown();
        }
        Self { form: Arc::new(form), origin: None, first_pass: None, marks: Marks::default(), size, depth }
    }
}

impl Summary {
    pub fn unknown() -> Self {
        Form::Unknown { identity: None }.into()
    }

    pub fn string(text: impl Into<String>) -> Self {
        Form::String(text.into()).into()
    }

    pub fn template(parts: impl IntoIterator<Item = Self>) -> Self {
        let (mut pieces, mut fixed, mut marks) = (Vec::new(), String::new(), Marks::default());
        let mut first_pass = None;
        for part in parts {
            marks = marks.and(part.marks);
            first_pass = first_pass.or(part.first_pass.clone());
            let inner = if let Form::Template(inner) = part.form() { inner } else { std::slice::from_ref(&part) };

            for piece in inner {
                if let Some(text) = piece.text() {
                    fixed.push_str(&text);
                    continue;
                }

                pieces.extend((!fixed.is_empty()).then(|| Self::string(std::mem::take(&mut fixed))));
                pieces.push(match piece.form() {
                    Form::Null => Form::Error.into(),
                    Form::Unknown { .. } | Form::Reference { .. } | Form::Error => piece.clone(),
                    _ => Self::unknown(),
                });
            }
        }

        if pieces.is_empty() {
            return Self { first_pass, ..Self::string(fixed) }.marked(marks);
        }
        pieces.extend((!fixed.is_empty()).then(|| Self::string(fixed)));
        Self { first_pass, ..Form::Template(pieces).into() }.marked(marks)
    }

    /// Alternatives that fail are left out, since a working configuration does not take them.
    pub fn one_of(alternatives: impl IntoIterator<Item = Self>) -> Self {
        let mut distinct: Vec<Self> = Vec::new();
        for alternative in alternatives.into_iter().flat_map(|it| it.alternatives()) {
            if *alternative.form != Form::Error && !distinct.iter().any(|known| known.is_like(&alternative)) {
                distinct.push(alternative);
            }
            if distinct.len() > MAX_ALTERNATIVES {
                return Self::unknown();
            }
        }

        match distinct.len() {
            0 => Form::Error.into(),
            1 => distinct.remove(0),
            _ => Form::OneOf(distinct).into(),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        self.form == other.form && self.marks == other.marks
    }

    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn marked(self, marks: Marks) -> Self {
        Self { marks: self.marks.and(marks), ..self }
    }

    /// Its own marks and those of all its parts.
    pub fn all_marks(&self) -> Marks {
        self.form.parts().fold(self.marks, |marks, part| marks.and(part.all_marks()))
    }

    /// The same value in another form, as after a conversion.
    pub fn reformed(&self, form: impl Into<Self>) -> Self {
        Self { origin: self.origin.clone(), first_pass: self.first_pass.clone(), ..form.into() }.marked(self.marks)
    }

    /// One of this value's parts, with what it inherits.
    pub fn part(&self, part: &Self) -> Self {
        let origin = part.origin.clone().or_else(|| self.origin.clone());
        let first_pass = part.first_pass.clone().or_else(|| self.first_pass.clone());
        Self { origin, first_pass, ..part.clone() }.marked(self.marks)
    }

    pub fn alternatives(&self) -> Vec<Self> {
        match self.form() {
            Form::OneOf(each) => each.iter().map(|alternative| self.part(alternative)).collect(),
            _ => vec![self.clone()],
        }
    }

    /// A constant as a string.
    pub fn text(&self) -> Option<String> {
        match self.form() {
            Form::String(text) | Form::Number(text) => Some(text.clone()),
            Form::Bool(value) => Some(value.to_string()),
            _ => None,
        }
    }

    /// The start of a string, as far as it is known.
    pub fn prefix(&self) -> Option<String> {
        match self.form() {
            Form::Template(pieces) => pieces[0].text(),
            _ => self.text(),
        }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.form(), Form::Unknown { .. })
    }

    /// A list of strings as the set that it becomes: sorted, and with nothing twice.
    pub fn as_set(&self) -> Self {
        let Form::List(items) = self.form() else { return self.clone() };
        let by_text: Option<BTreeMap<String, Self>> = items.iter().map(|it| Some((it.text()?, it.clone()))).collect();
        by_text.map_or_else(|| self.clone(), |items| self.reformed(Form::List(items.into_values().collect())))
    }

    pub fn as_bool(&self) -> Option<bool> {
        self.text()?.parse().ok()
    }

    /// `self[key]`.
    pub fn select(&self, key: &Self) -> Self {
        let or_error = |item: Option<&Self>| item.map_or_else(|| Form::Error.into(), |item| self.part(item));
        let selected = match (self.form(), key.text()) {
            (Form::Map(items), Some(name)) => or_error(items.get(&name)),
            (Form::List(items), Some(index)) => or_error(index.parse().ok().and_then(|index: usize| items.get(index))),
            (Form::OneOf(_), _) => Self::one_of(self.alternatives().iter().map(|it| it.select(key))),
            // An index picks an instance, or an item of an attribute that is a list.
            (Form::Reference { qualified_type, attribute, .. }, _) => self.reformed(Form::Reference {
                qualified_type: qualified_type.clone(),
                attribute: attribute.clone(),
                identity: None,
            }),
            _ => self.any_item(),
        };
        selected.marked(key.marks)
    }

    /// `self.name`.
    pub fn attribute(&self, name: &str) -> Self {
        match self.form() {
            Form::Reference { qualified_type, attribute: None, identity } => self.reformed(Form::Reference {
                qualified_type: qualified_type.clone(),
                attribute: Some(name.to_owned()),
                identity: identity.clone(),
            }),
            Form::Reference { .. } => self.reformed(Self::unknown()),
            Form::OneOf(_) => Self::one_of(self.alternatives().iter().map(|it| it.attribute(name))),
            _ => self.select(&Self::string(name)),
        }
    }

    pub fn any_item(&self) -> Self {
        match self.form() {
            Form::List(_) | Form::Map(_) | Form::Many(_) => Self::one_of(self.form.parts().map(|item| self.part(item))),
            Form::OneOf(_) => Self::one_of(self.alternatives().iter().map(Self::any_item)),
            Form::Reference { .. } => self.select(&Self::unknown()),
            Form::Null | Form::Error => self.reformed(Form::Error),
            _ => self.reformed(Self::unknown()),
        }
    }

    /// The keys and items, when all are known. A list may stand for a set, whose keys are no indexes.
    pub fn items(&self) -> Option<Vec<(Self, Self)>> {
        match self.form() {
            Form::List(items) => Some(items.iter().map(|item| (Self::unknown(), self.part(item))).collect()),
            Form::Map(items) => {
                Some(items.iter().map(|(key, item)| (self.reformed(Self::string(key)), self.part(item))).collect())
            }
            _ => None,
        }
    }

    /// A collection of unknown size. With no item that works, it is unknown.
    pub fn many(item: Self) -> Self {
        if *item.form == Form::Error { Self::unknown() } else { Form::Many(item).into() }
    }
}

//! The values in a plan.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::Value as Json;
use unicode_normalization::UnicodeNormalization;

use super::{Mask, Secrets};
use crate::terraform::{AttrPath, Form, Segment, Summary};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    #[default]
    Null,
    Bool(bool),
    Number(String),
    String(String),
    /// A list, a set, or nested blocks.
    List(Vec<Value>),
    /// A map, an object, or one block.
    Map(BTreeMap<String, Value>),
    /// Known after the apply.
    Unknown,
    /// It can still be compared.
    Secret(Digest),
}

/// Equal for values that a provider would take for the same. It is never shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digest(u64);

impl Digest {
    const EMPTY: Self = Self(0);

    fn of(parts: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        parts.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// Terraform stores each accented letter as one character, however the source spells it.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

impl Value {
    /// `unknown` is the plan's tree of what is not known yet.
    pub(super) fn read(json: Json, unknown: &Json, sensitive: &Mask, secrets: &Secrets) -> Self {
        if *unknown == Json::Bool(true) {
            return Self::Unknown;
        }

        let value = match json {
            Json::Null => return Self::Null,
            Json::Bool(value) => Self::Bool(value),
            Json::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
                // As the source's numbers are written out.
                Some(fraction) => Self::Number(fraction.to_string()),
                None => Self::Number(number.to_string()),
            },
            Json::String(text) => Self::String(text),
            Json::Array(items) => {
                let read = |(index, item): (usize, Json)| Self::read(item, &unknown[index], sensitive.item(), secrets);
                Self::List(items.into_iter().enumerate().map(read).collect())
            }
            Json::Object(items) => {
                // The plan leaves an unknown item out.
                let is_unknown = |(_, part): &(&String, &Json)| **part == Json::Bool(true);
                let missing = unknown.as_object().into_iter().flatten().filter(is_unknown);
                let missing = missing.map(|(key, _)| (key.clone(), Self::Unknown));

                let known = items.into_iter().map(|(key, item)| {
                    let value = Self::read(item, &unknown[&key], sensitive.part(&key), secrets);
                    (key, value)
                });
                Self::Map(known.chain(missing).collect())
            }
        };
        if *sensitive == Mask::All || value.shows(secrets) { value.concealed() } else { value }
    }

    /// What the source gives, as far as it is known.
    pub fn of_summary(summary: &Summary) -> Self {
        match summary.form() {
            Form::Null => Self::Null,
            Form::Bool(value) => Self::Bool(*value),
            Form::Number(number) => Self::Number(number.clone()),
            Form::String(text) => Self::String(composed(text)),
            Form::List(items) => Self::List(items.iter().map(Self::of_summary).collect()),
            Form::Map(items) => {
                Self::Map(items.iter().map(|(key, item)| (composed(key), Self::of_summary(item))).collect())
            }
            _ => Self::Unknown,
        }
    }

    pub fn summary(&self) -> Summary {
        match self {
            Self::Null => Form::Null.into(),
            Self::Bool(value) => Form::Bool(*value).into(),
            Self::Number(number) => Form::Number(number.clone()).into(),
            Self::String(text) => Summary::string(text),
            Self::List(items) => Form::List(items.iter().map(Self::summary).collect()).into(),
            Self::Map(items) => {
                Form::Map(items.iter().map(|(key, item)| (key.clone(), item.summary())).collect()).into()
            }
            Self::Unknown | Self::Secret(_) => Summary::unknown(),
        }
    }

    /// The names of a resource's attributes are no values, so only the keys of a map of strings count.
    fn shows(&self, secrets: &Secrets) -> bool {
        match self {
            Self::Number(text) | Self::String(text) => secrets.are_in_value(text),
            Self::Map(items) if items.values().all(|item| matches!(item, Self::String(_) | Self::Secret(_))) => {
                items.keys().any(|key| secrets.are_in_text(key))
            }
            _ => false,
        }
    }

    fn concealed(self) -> Self {
        if self.has_unknown() { Self::Unknown } else { Self::Secret(self.digest(&Mask::None)) }
    }

    /// Conceals what stands where `other` has a secret. It is most likely that secret before or after a rotation.
    pub(super) fn conceal_like(&mut self, other: &Self) {
        match self {
            Self::Map(items) => items.iter_mut().for_each(|(key, item)| item.conceal_like(other.get(key))),
            Self::List(items) => {
                // The items of a set have no fixed places.
                let holders: Vec<&Self> = other.items().iter().filter(|their| their.has_secret()).collect();
                for item in items.iter_mut().filter(|item| !holders.is_empty() && !other.items().contains(item)) {
                    holders.iter().for_each(|holder| item.conceal_like(holder));
                }
            }
            Self::Number(_) | Self::String(_) if matches!(other, Self::Secret(_)) => {
                *self = Self::Secret(self.digest(&Mask::None));
            }
            _ => {}
        }
    }

    /// Null where there is nothing. Every part of an unknown or secret value is that value.
    pub fn at(&self, path: &AttrPath) -> &Self {
        path.segments().iter().fold(self, |value, segment| match (value, segment) {
            (Self::List(items), Segment::Index(index)) => items.get(*index).unwrap_or(&Self::Null),
            (_, Segment::Name(name) | Segment::Key(name)) => value.get(name),
            _ => value.get(""),
        })
    }

    pub fn get(&self, name: &str) -> &Self {
        match self {
            Self::Map(items) => items.get(name).unwrap_or(&Self::Null),
            Self::Unknown | Self::Secret(_) => self,
            _ => &Self::Null,
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &Self)> {
        let items = if let Self::Map(items) = self { Some(items) } else { None };
        items.into_iter().flatten()
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// A string, a number or a boolean, as Terraform would convert it.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Bool(value) => Some(if *value { "true" } else { "false" }),
            Self::Number(text) | Self::String(text) => Some(text),
            _ => None,
        }
    }

    fn any(&self, test: fn(&Self) -> bool) -> bool {
        let mut parts = self.items().iter().chain(self.entries().map(|(_, item)| item));
        test(self) || parts.any(|part| part.any(test))
    }

    pub fn has_unknown(&self) -> bool {
        self.any(|value| *value == Self::Unknown)
    }

    pub fn has_secret(&self) -> bool {
        self.any(|value| matches!(value, Self::Secret(_)))
    }

    /// Whether it is one of the things that providers read a null back as.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Bool(value) => !value,
            Self::Number(number) => number == "0",
            Self::String(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(items) => items.is_empty(),
            Self::Unknown => false,
            Self::Secret(digest) => *digest == Digest::EMPTY,
        }
    }

    /// Equal, but for conversions and for the spelling of null. Nothing is like an unknown value.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Unknown, _) | (_, Self::Unknown) => false,
            (Self::Null, value) | (value, Self::Null) => value.is_empty(),
            (Self::Secret(digest), value) | (value, Self::Secret(digest)) => *digest == value.digest(&Mask::None),
            (Self::List(own), Self::List(theirs)) => {
                own.len() == theirs.len() && own.iter().zip(theirs).all(|(own, their)| own.is_like(their))
            }
            (Self::Map(own), Self::Map(theirs)) => {
                own.keys().chain(theirs.keys()).all(|key| self.get(key).is_like(other.get(key)))
            }
            _ => self.text().is_some() && self.text() == other.text(),
        }
    }

    /// A name that meets a list of blocks stands for that argument in each.
    pub(super) fn differs_at(&self, other: &Self, path: &[Segment]) -> bool {
        let item = |value: &'_ Self, index: usize| value.items().get(index).cloned().unwrap_or_default();
        match path.split_first() {
            // A tag with an empty value is still a tag.
            Some((Segment::Key(key), [])) if (*self.get(key) == Self::Null) != (*other.get(key) == Self::Null) => true,
            Some((Segment::Index(index), rest)) => item(self, *index).differs_at(&item(other, *index), rest),
            Some((Segment::Name(name) | Segment::Key(name), rest)) => match self.items().len().max(other.items().len())
            {
                0 => self.get(name).differs_at(other.get(name), rest),
                length => (0..length).any(|index| item(self, index).differs_at(&item(other, index), path)),
            },
            None => !self.is_like(other),
        }
    }

    /// Whether `other` has all that is known of this value.
    pub fn fits(&self, other: &Self) -> bool {
        let unknown = Mask::of_unknown(self);
        self.digest(&unknown) == other.digest(&unknown)
    }

    /// Leaves out what is masked, and takes all empty values for one.
    pub fn digest(&self, mask: &Mask) -> Digest {
        if *mask == Mask::All || self.is_empty() {
            return Digest::EMPTY;
        }

        match self {
            Self::Secret(digest) => *digest,
            Self::List(items) => {
                let mut digests: Vec<Digest> = items.iter().map(|item| item.digest(mask.item())).collect();
                // The order of a set of blocks depends on values that a new object does not have yet.
                if matches!(items[0], Self::Map(_)) {
                    digests.sort_unstable();
                }
                if digests.iter().all(|digest| *digest == Digest::EMPTY) { Digest::EMPTY } else { Digest::of(digests) }
            }
            Self::Map(items) => {
                let parts = items.iter().map(|(key, item)| (key, item.digest(mask.part(key))));
                let parts: Vec<_> = parts.filter(|(_, digest)| *digest != Digest::EMPTY).collect();
                if parts.is_empty() { Digest::EMPTY } else { Digest::of(parts) }
            }
            _ => Digest::of(self.compact_json().as_deref().or(self.text())),
        }
    }

    /// Whether `other` has every argument of these blocks that is known, in the same order.
    pub fn is_part_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Unknown | Self::Null, _) | (_, Self::Unknown) => true,
            (Self::Map(own), Self::Map(_)) => own.iter().all(|(key, item)| item.is_part_of(other.get(key))),
            (Self::List(own), Self::List(theirs)) => {
                own.len() == theirs.len() && own.iter().zip(theirs).all(|(own, their)| own.is_part_of(their))
            }
            _ => self.is_like(other),
        }
    }

    /// A string that holds a JSON object or list, without blanks and with its keys in order.
    pub fn compact_json(&self) -> Option<String> {
        let text = self.text().filter(|text| text.trim_start().starts_with(['{', '[']))?;
        let mut json: Json = serde_json::from_str(text).ok()?;
        json.sort_all_objects();
        Some(json.to_string())
    }

    /// `None` when a part is unknown or secret.
    pub fn to_json(&self) -> Option<Json> {
        Some(match self {
            Self::Null => Json::Null,
            Self::Bool(value) => Json::Bool(*value),
            Self::Number(number) => Json::Number(number.parse().ok()?),
            Self::String(text) => Json::String(text.clone()),
            Self::List(items) => items.iter().map(Self::to_json).collect::<Option<_>>()?,
            Self::Map(items) => {
                items.iter().map(|(key, item)| Some((key.clone(), item.to_json()?))).collect::<Option<_>>()?
            }
            Self::Unknown | Self::Secret(_) => return None,
        })
    }
}

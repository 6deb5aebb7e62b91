//! Some parts of a value: the sensitive ones, or those that a comparison leaves out.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::Value;
use crate::terraform::Segment;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mask {
    #[default]
    None,
    All,
    Parts(BTreeMap<String, Mask>),
    /// The same in every item, because the items of a set have no fixed places.
    Items(Box<Mask>),
}

impl Mask {
    /// From a plan's `true`, or its tree with some `true` in it.
    pub(super) fn read(json: &Json) -> Self {
        match json {
            Json::Bool(true) => Self::All,
            Json::Array(items) => Self::of_items(items.iter().map(Self::read)),
            Json::Object(items) => Self::of_parts(items.iter().map(|(key, item)| (key, Self::read(item)))),
            _ => Self::None,
        }
    }

    pub fn of_unknown(value: &Value) -> Self {
        match value {
            Value::Unknown => Self::All,
            Value::List(items) => Self::of_items(items.iter().map(Self::of_unknown)),
            _ => Self::of_parts(value.entries().map(|(key, item)| (key, Self::of_unknown(item)))),
        }
    }

    pub fn of_path(segments: &[Segment]) -> Self {
        match segments.split_first() {
            None => Self::All,
            Some((Segment::Index(_), rest)) => Self::of_items([Self::of_path(rest)].into_iter()),
            Some((Segment::Name(key) | Segment::Key(key), rest)) => {
                Self::Parts([(key.clone(), Self::of_path(rest))].into())
            }
        }
    }

    fn of_items(items: impl Iterator<Item = Self>) -> Self {
        match items.fold(Self::None, Self::and) {
            Self::None => Self::None,
            item => Self::Items(Box::new(item)),
        }
    }

    fn of_parts<'a>(parts: impl Iterator<Item = (&'a String, Self)>) -> Self {
        let masked = parts.filter(|(_, part)| *part != Self::None).map(|(key, part)| (key.clone(), part));
        let masked: BTreeMap<_, _> = masked.collect();
        if masked.is_empty() { Self::None } else { Self::Parts(masked) }
    }

    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::None, only) | (only, Self::None) => only,
            (Self::Items(own), Self::Items(theirs)) => Self::Items(Box::new(own.and(*theirs))),
            (Self::Parts(mut parts), Self::Parts(more)) => {
                for (key, part) in more {
                    let known = parts.remove(&key).unwrap_or_default();
                    parts.insert(key, known.and(part));
                }
                Self::Parts(parts)
            }
            _ => Self::All,
        }
    }

    pub fn part(&self, key: &str) -> &Self {
        match self {
            Self::Parts(parts) => parts.get(key).unwrap_or(&Self::None),
            Self::Items(_) => &Self::None,
            _ => self,
        }
    }

    pub fn item(&self) -> &Self {
        match self {
            Self::Items(item) => item,
            Self::Parts(_) => &Self::None,
            _ => self,
        }
    }
}

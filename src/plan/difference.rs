//! Where an object's planned value differs from the one that was found.

use std::collections::BTreeSet;

use super::{Action, Mask, Object, Value};
use crate::terraform::shapes::{MIRRORS, Shape, shape};
use crate::terraform::{AttrPath, Segment};

/// These are maps in every provider.
const MAPS: [&str; 4] = ["tags", "tags_all", "labels", "annotations"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Difference {
    /// As narrow as the values allow.
    pub path: AttrPath,
    /// The start of it that `ignore_changes` is sure to take. A plan does not tell a set from a list, nor a map from
    /// an object, and the wrong kind of step is an error or ignores nothing.
    pub ignorable: AttrPath,
}

pub(super) fn all(object: &Object, replace_paths: &[AttrPath]) -> Vec<Difference> {
    if !matches!(object.action, Action::Update | Action::Replace) {
        return Vec::new();
    }

    let mut search = Search { resource_type: &object.resource().type_name, replace_paths, found: Vec::new() };
    let root = Difference { path: AttrPath::default(), ignorable: AttrPath::default() };
    search.parts(&object.found, &object.planned, &root, Segment::Name, true);
    let mut found = search.found;

    if object.action == Action::Replace {
        // The rest differs only because the new object does not exist yet.
        found.retain(|difference| replace_paths.iter().any(|path| path.overlaps(&difference.path)));
    } else if found.iter().all(|difference| *object.planned.at(&difference.path) == Value::Unknown) {
        found.extend(nulls_read_back_as_empty(object));
    }

    let paths: BTreeSet<AttrPath> = found.iter().map(|difference| difference.path.clone()).collect();
    found.retain(|difference| !is_mirror(&difference.path, &paths));
    found
}

fn nulls_read_back_as_empty(object: &Object) -> impl Iterator<Item = Difference> {
    let differs = |(name, found): &(&String, &Value)| {
        let planned = object.planned.get(name);
        planned != *found && planned.is_like(found)
    };
    let paths = object.found.entries().filter(differs).map(|(name, _)| AttrPath::named(name));
    paths.map(|path| Difference { ignorable: path.clone(), path })
}

fn is_mirror(path: &AttrPath, all: &BTreeSet<AttrPath>) -> bool {
    let mut originals = MIRRORS.iter().filter(|(_, mirror)| path.first_name() == Some(mirror));
    originals.any(|(argument, _)| {
        let original = AttrPath::named(argument);
        let same_key = original.join(&path.without_first());
        all.contains(&original) || all.range(&same_key..).next().is_some_and(|next| same_key.covers(next))
    })
}

struct Search<'a> {
    resource_type: &'a str,
    replace_paths: &'a [AttrPath],
    found: Vec<Difference>,
}

impl Search<'_> {
    fn compare(&mut self, found: &Value, planned: &Value, at: Difference) {
        match (found, planned) {
            _ if found.is_like(planned) => {}
            (Value::Map(_) | Value::Null, Value::Map(_) | Value::Null) if self.is_map(found, planned, &at.path) => {
                self.parts(found, planned, &at, Segment::Key, true);
            }
            (Value::Map(_), Value::Map(_)) => self.parts(found, planned, &at, Segment::Name, false),
            (Value::List(old), Value::List(new)) if self.are_same_blocks(found, planned, &at.path) => {
                let is_list = self.is_list(&at.path);
                for (index, (old, new)) in old.iter().zip(new).enumerate() {
                    self.parts(old, new, &at.then(Segment::Index(index), is_list), Segment::Name, true);
                }
            }
            _ => self.found.push(at),
        }
    }

    fn parts(&mut self, found: &Value, planned: &Value, at: &Difference, step: fn(String) -> Segment, is_sure: bool) {
        let keys: BTreeSet<&String> = found.entries().chain(planned.entries()).map(|(key, _)| key).collect();
        for key in keys {
            let (found, planned) = (found.get(key), planned.get(key));
            if found == planned && !planned.has_unknown() {
                continue;
            }

            // A tag with an empty value is still a tag.
            let inner = at.then(step(key.clone()), is_sure);
            if matches!(inner.path.segments(), [.., Segment::Key(_)]) && found.is_like(planned) {
                self.found.push(inner);
            } else {
                self.compare(found, planned, inner);
            }
        }
    }

    /// An object always has all its attributes, and their names are plain.
    fn is_map(&self, found: &Value, planned: &Value, path: &AttrPath) -> bool {
        let keys = |value: &'_ Value| value.entries().map(|(key, _)| key.clone()).collect::<Vec<_>>();
        let is_plain = |key: &String| key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let both_exist = *found != Value::Null && *planned != Value::Null;

        shape(self.resource_type, path) == Some(Shape::Map)
            || path.names().next_back().is_some_and(|name| MAPS.contains(&name))
            || (both_exist && keys(found) != keys(planned))
            || !keys(found).iter().chain(&keys(planned)).all(is_plain)
    }

    fn is_list(&self, path: &AttrPath) -> bool {
        let is_indexed = |longer: &AttrPath| {
            let rest = longer.segments().strip_prefix(path.segments());
            matches!(rest, Some([Segment::Index(_), ..]))
        };
        matches!(shape(self.resource_type, path), Some(Shape::SingleBlock | Shape::RepeatedBlock))
            || self.replace_paths.iter().any(is_indexed)
    }

    /// Whether each block is the one at the same index on the other side.
    fn are_same_blocks(&self, found: &Value, planned: &Value, path: &AttrPath) -> bool {
        let (old, new) = (found.items(), planned.items());
        if old.len() != new.len() || !old.iter().chain(new).all(|item| matches!(item, Value::Map(_))) {
            return false;
        }
        old.len() == 1 || (self.is_list(path) && found.digest(&Mask::None) != planned.digest(&Mask::None))
    }
}

impl Difference {
    /// `is_sure` says that `ignore_changes` takes such a step here.
    fn then(&self, segment: Segment, is_sure: bool) -> Self {
        let path = self.path.then(segment);
        let ignorable = if is_sure && self.ignorable == self.path { &path } else { &self.ignorable };
        Self { ignorable: ignorable.clone(), path }
    }
}

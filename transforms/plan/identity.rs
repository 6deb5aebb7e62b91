//! The arguments that name an object. A plan does not say which they are, but its ID mostly shows.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::pairing::{Class, Pair, joined};
use crate::plan::{Object, Value};
use crate::terraform::{AttrPath, Segment};

/// These say where an object is, and many share them.
const SCOPES: [&str; 7] = ["region", "location", "zone", "project", "resource_group_name", "account_id", "namespace"];
/// A provider makes these up when they are not set, so a plan shows them as unknown, and their removal as no edit.
const MADE_UP: [&str; 5] = ["name", "bucket", "identifier", "description", "encrypted"];
/// The digits of a time and a counter, with which a made-up name ends.
const STAMP_LENGTH: usize = 26;
const SEPARATORS: [char; 6] = [':', '/', '_', '|', ',', '@'];

pub(super) fn is_scope(argument: &str) -> bool {
    SCOPES.contains(&argument)
}

/// Empty when nothing shows what names it.
pub(super) fn paths(old: &Object) -> Vec<AttrPath> {
    let ids = ["id", "arn"].map(|name| old.found.get(name).text().unwrap_or(""));
    let texts = old
        .found
        .entries()
        .filter_map(|(name, value)| Some((name.as_str(), value.text().filter(|it| !it.is_empty())?)));
    let texts = texts.filter(|(name, _)| !matches!(*name, "id" | "arn"));

    let in_id: Vec<(&str, &str)> =
        texts.filter(|(name, text)| *name == "name" || ids.iter().any(|id| has_part(id, text))).collect();
    let is_own =
        |(name, text): &(&str, &str)| !is_scope(name) && (*name == "name" || ids.iter().any(|id| id.ends_with(text)));
    if in_id.iter().any(is_own) {
        return in_id.into_iter().map(|(name, _)| AttrPath::named(name)).collect();
    }

    let fallbacks = [
        AttrPath::named("cidr_block"),
        AttrPath::named("tags").then(Segment::Key("Name".to_owned())),
        "metadata.0.name".into(),
    ];
    fallbacks.into_iter().find(|path| !old.found.at(path).is_empty()).into_iter().collect()
}

fn has_part(id: &str, part: &str) -> bool {
    // A single digit is in many an ID by chance.
    part.len() > 1
        && id.match_indices(part).any(|(start, _)| {
            let (before, after) = (&id[..start], &id[start + part.len()..]);
            (before.is_empty() || before.ends_with(SEPARATORS)) && (after.is_empty() || after.starts_with(SEPARATORS))
        })
}

/// The objects with one name and other arguments that differ. Those in `exact` have better candidates.
pub(super) fn pairs<'d>(left: &Class<'d>, exact: &[Class<'d>]) -> Vec<Pair<'d>> {
    let taken: HashSet<_> = exact.iter().flat_map(|it| it.olds.iter().chain(&it.news)).map(|it| &it.address).collect();
    let mut news: HashMap<&String, Vec<&'d Object>> = HashMap::new();
    for new in left.news.iter().filter(|new| !taken.contains(&new.address)) {
        news.entry(&new.resource().type_name).or_default().push(new);
    }

    let mut groups: BTreeMap<(&String, Vec<AttrPath>), Vec<&'d Object>> = BTreeMap::new();
    for old in left.olds.iter().filter(|old| !taken.contains(&old.address)) {
        let Some(example) = news.get(&old.resource().type_name).map(|news| news[0]) else { continue };
        // What the provider works out for a new object cannot be compared.
        let mut paths = paths(old);
        paths.retain(|path| example.planned.at(path).text().is_some() || *path == AttrPath::named("name"));
        if paths.iter().any(|path| !path.first_name().is_some_and(is_scope)) {
            groups.entry((&old.resource().type_name, paths)).or_default().push(old);
        }
    }

    let mut pairs = Vec::new();
    for ((type_name, paths), olds) in &groups {
        let key = |value: &'d Value| paths.iter().map(|path| value.at(path).text()).collect::<Option<Vec<_>>>();
        pairs.extend(joined(olds, &news[type_name], |old| key(&old.found), |new| key(&new.planned)));
    }

    let mut claims: HashMap<_, usize> = HashMap::new();
    pairs.iter().for_each(|pair| *claims.entry(&pair.new.address).or_default() += 1);
    pairs.retain(|pair| claims[&pair.new.address] == 1 && pair.old.provider == pair.new.provider);
    pairs
}

/// Whether the object has a name, and the new one another.
pub(super) fn differs(Pair { old, new }: Pair<'_>) -> bool {
    let differs_at =
        |path: &AttrPath| new.planned.at(path).text().is_some() && !new.planned.at(path).is_like(old.found.at(path));
    paths(old).iter().any(differs_at)
}

/// Whether the two have a name that is known.
pub(super) fn is_shown(Pair { old, new }: Pair<'_>) -> bool {
    paths(old).iter().any(|path| !path.first_name().is_some_and(is_scope) && new.planned.at(path).text().is_some())
}

/// An argument that someone chose for the old object, and that the new one leaves to the provider.
pub(super) fn dropped(Pair { old, new }: Pair<'_>, arguments: &[(&String, &Value)]) -> Option<&'static str> {
    let is_made_up = |text: &str| {
        let has_stamp = text.bytes().rev().take_while(u8::is_ascii_hexdigit).count() >= STAMP_LENGTH;
        let holds = |value: &Value| matches!(value, Value::String(part) if !part.is_empty() && text.contains(part));
        has_stamp || text.contains('/') || arguments.iter().any(|(_, value)| holds(value))
    };

    MADE_UP.into_iter().find(|name| {
        let is_left = *new.planned.get(name) == Value::Unknown && !arguments.iter().any(|(set, _)| set == name);
        let chosen = old.found.get(name);
        is_left && !chosen.is_empty() && !chosen.text().is_some_and(is_made_up)
    })
}

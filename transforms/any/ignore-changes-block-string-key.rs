use super::ignore_entries::{self, has_current_meaning, is_listed};
use crate::rule::{Match, Site};
use crate::terraform::Segment;
use crate::terraform::shapes::{Shape, shape};

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let resource_type = site.block.label(0);
    let entries = ignore_entries::entries(site);
    let findings = entries.iter().filter_map(|entry| {
        let (path, Segment::Key(key)) = entry.split_last()? else { return None };
        if is_listed(&entries, &path) {
            return None;
        }
        let found = Match::at(entry.expr.span)
            .message(format!("`{path}` is a block, so `{}` ignores all of it and no edit to it applies", entry.path));
        let is_written = || !site.values().find(site.body(), entry.path.without_indexes()).found.is_empty();
        match shape(resource_type, &path)? {
            Shape::SingleBlock if shape(resource_type, &entry.path).is_some() || is_written() => {
                entry.correct(site, found, &path.then(Segment::Index(0)).then(Segment::Name(key.clone())))
            }
            Shape::SingleBlock => Some(found.advice(format!(
                "the key is not an argument that tfmend knows in this block; write `{path}[0].ARGUMENT`, or remove the entry"
            ))),
            Shape::RepeatedBlock => {
                Some(found.advice(format!("name each block by its position, as in `{path}[0].ARGUMENT`")))
            }
            Shape::Map | Shape::Member => None,
        }
    });
    findings.filter(|_| has_current_meaning(site)).collect()
}

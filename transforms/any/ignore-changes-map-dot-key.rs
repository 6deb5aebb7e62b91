use super::ignore_entries::{self, has_current_meaning, is_listed};
use crate::rule::{Match, Site};
use crate::terraform::Segment;
use crate::terraform::shapes::{Shape, shape};

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let entries = ignore_entries::entries(site);
    let findings = entries.iter().filter_map(|entry| {
        let (path, Segment::Name(key)) = entry.split_last()? else { return None };
        if shape(site.block.label(0), &path)? != Shape::Map {
            return None;
        }
        let message = format!("`{path}` is a map, so `{}` is skipped and ignores nothing", entry.path);
        let path = path.then(Segment::Key(key.clone()));
        if is_listed(&entries, &path) {
            return None;
        }
        entry.correct(site, Match::at(entry.expr.span).message(message), &path)
    });
    findings.filter(|_| has_current_meaning(site)).collect()
}

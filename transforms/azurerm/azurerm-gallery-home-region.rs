use crate::rule::{Match, Site};
use crate::syntax::Expr;

pub(crate) fn check<'m>(site: &Site<'m>) -> Option<Match> {
    let regions = |expr: &'m Expr| -> Option<Vec<String>> {
        site.values().constants(expr)?.iter().map(|name| Some(name.as_str()?.replace(' ', "").to_lowercase())).collect()
    };
    let location = site.body().attribute("location")?;
    let names = site.values().find(site.body(), "target_region.name");
    let targets = names.values().map(regions).collect::<Option<Vec<_>>>()?.concat();
    let is_missing =
        !names.opaque && !targets.is_empty() && regions(&location.value)?.iter().all(|home| !targets.contains(home));
    is_missing.then(|| Match::at(location.span()))
}

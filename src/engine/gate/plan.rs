//! A plan can settle a match that the text leaves open. It speaks for one deployment, at one time.

use crate::module::{Module, Support};
use crate::plan::{Object, Value};
use crate::rewrite::{Obstacle, TouchKind};
use crate::rule::{Doubt, Match};
use crate::syntax::Block;
use crate::terraform::AttrPath;

/// Decides a match if the plan changes a path that it is about.
pub(super) fn decide(module: &Module<'_>, block: &Block, found: &mut Match) {
    let Some(evidence) = module.evidence().filter(|_| found.undecided.is_some()) else { return };
    let touches = found.change.iter().flat_map(|change| &change.touches);
    let touched = touches.filter(|it| it.block == block.header && it.kind != TouchKind::StopsIgnoring);

    let mut paths: Vec<AttrPath> = touched.map(|touch| touch.path.clone()).collect();
    paths.extend(module.place(found.span).map(|place| place.path()).filter(|path| !path.is_empty()));

    for path in paths {
        let shows_it = |object: &Object| {
            let mut known = object.differences_at(&path).filter(|it| *object.planned.at(it) != Value::Unknown);
            known.any(|it| evidence.is_after_apply || !looks_deliberate(object, it))
        };
        let Some(objects) = module.planned(block, &path).filter(|all| all.iter().any(|it| shows_it(it))) else {
            continue;
        };

        *found = std::mem::take(found).resting_on_plan(objects.iter().all(|it| shows_it(it)));
        return;
    }
}

/// One plan cannot prove it. But a value that replaces another of its own form is no matter of spelling.
fn looks_deliberate(object: &Object, path: &AttrPath) -> bool {
    let first_text = |value: &Value| value.items().first().unwrap_or(value).text().map(str::to_lowercase);
    let separators = |text: &str| text.replace(|letter| !matches!(letter, ':' | '/'), "");
    let is_respelt = |(old, new): (String, String)| {
        let are_words = old.parse::<f64>().is_err() && !old.is_empty() && !new.is_empty();
        are_words && (separators(&old) != separators(&new) || old == new)
    };

    let texts = first_text(object.found.at(path)).zip(first_text(object.planned.at(path)));
    !object.undoes_drift(path) && !texts.is_some_and(is_respelt)
}

pub(super) fn check_support(module: &Module<'_>, found: &mut Match) {
    match found.support {
        Support::SomeInstances => found.withhold(Obstacle::InstancesDisagree),
        Support::AllInstances if module.evidence().is_some_and(|it| it.is_shared) => {
            found.doubts.push(Doubt::OtherRoots)
        }
        _ => {}
    }
}

use std::collections::BTreeMap;

use super::change::Change;
use super::cures::Kind;
use super::wording;
use crate::deployment::{Deployment, Spot};
use crate::plan::{Action, Object, Value};
use crate::rule::{Match, Note, PlanMatch};
use crate::terraform::AttrPath;

pub(crate) fn check<'d>(deployment: &Deployment<'d>) -> Vec<PlanMatch<'d>> {
    if !deployment.request.is_after_apply {
        return Vec::new();
    }

    let is_left_to_drift =
        |object: &Object, path: &_| !deployment.request.drift.is_empty() && object.undoes_drift(path);
    let changes =
        Change::all(deployment, |object, path| is_cause(deployment, object, path) && !is_left_to_drift(object, path));
    changes.iter().map(|change| change.report(diagnose(deployment, change))).chain(unexplained(deployment)).collect()
}

/// An unknown value mostly follows from another change, and goes away with that.
fn is_cause(deployment: &Deployment<'_>, object: &Object, path: &AttrPath) -> bool {
    if !object.planned.at(path).has_unknown() {
        return true;
    }

    let Some(seat) = deployment.seat(&object.address.0) else { return false };
    let is_written = match seat.is_remote {
        true => deployment
            .declared(&object.address.0)
            .zip(path.first_name())
            .is_some_and(|(it, name)| it.arguments.contains_key(name)),
        false => !matches!(Spot::find(seat.block, path), Spot::Absent(_)),
    };
    // Of a list of blocks, only parts are unknown.
    (is_written || *object.planned.at(path) != Value::Unknown)
        && !deployment.sources(object, path).any(Object::is_changed)
}

fn diagnose<'d>(deployment: &Deployment<'d>, change: &Change<'d>) -> Match {
    let kind = Kind::of(deployment, change);
    let [found, planned] = wording::both(change.found(), change.planned());
    let effect = if change.objects[0].action == Action::Replace { "replaces the resource" } else { "changes" };
    let message = format!(
        "{} {effect} on every apply, because {}: {found}, where the plan wants {planned}",
        change.subject(),
        kind.words()
    );

    let found = Match::at(change.span())
        .message(message)
        .advice("write the value as it is read back, or ignore its changes")
        .doubt("it rests on nothing having been edited since the last apply");
    let found = change.with_side_effects(deployment, found);

    let cures = kind.cures().iter().filter(|_| change.obstacle().is_none());
    let mut fixed = cures.filter_map(|cure| found.clone().fix(cure(deployment, change).ok()?));
    let by_ignoring = || match change.ignore(deployment) {
        Ok(rewrite) => found.clone().fix(rewrite),
        Err(obstacle) => Some(found.clone().note(Note::NoFix(obstacle))),
    };
    fixed.find(|it| it.change.is_some()).or_else(by_ignoring).unwrap_or_else(|| found.clone())
}

/// The changes for which the plan shows no argument.
fn unexplained<'d>(deployment: &Deployment<'d>) -> Vec<PlanMatch<'d>> {
    let mut by_block = BTreeMap::new();
    for object in deployment.plan.objects.iter().filter(|object| object.is_changed()) {
        let Some(seat) = deployment.seat(&object.address.0) else { continue };
        let whole = AttrPath::default();
        let shows_nothing = || {
            !object.differences.iter().any(|it| is_cause(deployment, object, &it.path))
                && !deployment.sources(object, &whole).any(Object::is_changed)
        };

        let what = match object.action {
            _ if deployment.is_edited(seat.block, &whole) => continue,
            Action::Create => "is still to be created, so the apply did not finish or the source was edited since",
            Action::Restore => "is gone right after the apply, so every apply creates it again",
            Action::Renew if !seat.is_remote && seat.block.lifecycle("replace_triggered_by").is_some() => continue,
            Action::Renew => "is replaced on purpose: by a taint, `-replace` or a trigger",
            Action::Update | Action::Replace if shows_nothing() => {
                "changes on every apply, and the plan shows no argument that does"
            }
            _ => continue,
        };
        by_block.entry((seat.block.header, what)).or_insert((seat, Vec::new())).1.push(object);
    }

    let report = |((header, what), (seat, objects)): ((_, &str), (_, Vec<&Object>))| {
        let found = Match::at(header).message(format!("{} {what}", wording::objects(&objects, 1)));
        PlanMatch::new(seat, found.advice("read the output of the last apply, and the provider's log"))
    };
    by_block.into_iter().map(report).collect()
}

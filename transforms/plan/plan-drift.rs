use super::change::Change;
use super::{adoption, wording};
use crate::deployment::{Deployment, DriftChoice};
use crate::plan::{Action, Object, Value};
use crate::rule::{Match, Note, PlanMatch};

const ADVICE: &str = "apply to undo it; to keep it, see what `--drift adopt` or `--drift ignore` proposes";
const ADVICE_BY_HAND: &str = "apply to undo it, or write the value in the source by hand";

pub(crate) fn check<'d>(deployment: &Deployment<'d>) -> Vec<PlanMatch<'d>> {
    let choices = &deployment.request.drift;
    // Right after an apply, a difference is the provider's doing.
    if deployment.request.is_after_apply && choices.is_empty() {
        return Vec::new();
    }

    let mut matches = Vec::new();
    for change in Change::all(deployment, Object::undoes_drift) {
        let advice = if choices.is_empty() && !change.seat.is_remote { ADVICE } else { ADVICE_BY_HAND };
        let plain = Match::at(change.span()).message(message(&change)).advice(advice);

        let mut offers: Vec<_> =
            choices.iter().filter_map(|&choice| offer(deployment, &change, plain.clone(), choice)).collect();
        offers.sort_by_key(|offer| offer.found.change.is_none());
        offers.truncate(offers.iter().filter(|offer| offer.found.change.is_some()).count().max(1));
        if let [first, _] = &mut offers[..] {
            first.found.notes.push("answer no to be offered `ignore_changes` instead".into());
        }
        matches.extend(if offers.is_empty() { vec![change.report(plain)] } else { offers });
    }
    matches
}

fn offer<'d>(
    deployment: &Deployment<'d>,
    change: &Change<'d>,
    found: Match,
    choice: DriftChoice,
) -> Option<PlanMatch<'d>> {
    let (rewrite, found) = match choice {
        DriftChoice::Adopt => match change.reader(deployment) {
            Some(reader) => (Err(format!("`{reader}` reads the value, and would change too").into()), found),
            None => (adoption::adopt(deployment, change), found),
        },
        DriftChoice::Ignore => (change.ignore(deployment), change.with_side_effects(deployment, found)),
    };

    let found = match rewrite {
        Ok(mut rewrite) => {
            rewrite.claim(format!("the drift of {} at {:?}", change.path, change.seat.block.header));
            found.fix(rewrite)?
        }
        Err(obstacle) => found.note(Note::NoFix(obstacle)),
    };
    let found = found.doubt("a plan cannot tell a wanted change from a mistake or an intrusion");
    Some(PlanMatch { choice: Some(choice), ..change.report(found) })
}

fn message(change: &Change<'_>) -> String {
    let [found, planned] = wording::both(change.found(), change.planned());
    let (drift, remedy) = match (change.found(), change.planned()) {
        (Value::Null, _) => ("removed".to_owned(), format!("puts back {planned}")),
        (_, Value::Null) => (format!("set to {found}"), "removes it".to_owned()),
        _ => (format!("changed to {found}"), format!("puts back {planned}")),
    };
    let how = if change.objects[0].action == Action::Replace { ", by replacing the resource" } else { "" };
    format!("{} was {drift} outside Terraform, and the plan {remedy}{how}", change.subject())
}

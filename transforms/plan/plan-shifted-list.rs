use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::conversion::{self, Shift};
use super::identity;
use crate::deployment::{Deployment, Seat};
use crate::plan::{Action, Digest, Mask, Object, Value};
use crate::rule::{Match, Note, PlanMatch};
use crate::syntax::{Block, Expr, ExprKind, StepKind};
use crate::terraform::{Address, AttrPath, Hop, InstanceAddress, InstanceKey};

const ADVICE: &str = "restore the order; or use `for_each`, with a `moved` block from each old index to its key";

pub(crate) fn check<'d>(deployment: &Deployment<'d>) -> Vec<PlanMatch<'d>> {
    let mut by_list: BTreeMap<_, Vec<Shift<'d>>> = BTreeMap::new();
    for shift in shifts(deployment) {
        let list = conversion::list_of(shift.seat.module, shift.seat.block).filter(|_| !shift.seat.is_remote);
        let name = list.map_or_else(|| shift.counted.to_string(), |list| shift.seat.module.fingerprint(list));
        by_list.entry((shift.instance, name)).or_default().push(shift);
    }

    let report = |shifts: Vec<Shift<'d>>| {
        let Shift { seat, instance, counted, indexes } = &shifts[0];
        let (old, new) = indexes.iter().find(|(old, new)| old != new)?;
        let at = |index: &usize| {
            InstanceAddress::joined(
                instance,
                &[Hop { address: (*counted).clone(), key: Some(InstanceKey::Index(*index)) }],
            )
        };
        let message = format!(
            "the list behind `count` has shifted: what is `{}` is now wanted at index {new}, so the plan changes objects that should only move",
            at(old)
        );

        let span = seat.block.repetition().filter(|_| !seat.is_remote).map_or(seat.block.header, |count| count.span());
        let found = Match::at(span).message(message).advice(ADVICE);
        let found = match conversion::to_for_each(deployment, &shifts) {
            Ok((rewrite, notes)) => notes.into_iter().fold(found, Match::note).fix(rewrite)?,
            Err(obstacle) => found.note(Note::NoFix(obstacle)),
        };
        Some(PlanMatch::new(*seat, found))
    };
    by_list.into_values().filter_map(report).collect()
}

/// One for each counted resource or call whose objects have changed places.
fn shifts<'d>(deployment: &Deployment<'d>) -> Vec<Shift<'d>> {
    let mut counted: BTreeSet<(&'d [Hop], &'d Address)> = BTreeSet::new();
    for object in deployment.plan.objects.iter().filter(|object| !object.differences.is_empty()) {
        let hops =
            object.address.0.iter().enumerate().filter(|(_, hop)| matches!(hop.key, Some(InstanceKey::Index(_))));
        counted.extend(hops.map(|(depth, hop)| (&object.address.0[..depth], &hop.address)));
    }

    let shift = |(instance, counted): (&'d [Hop], &'d Address)| {
        let address = [instance, &[Hop::whole(counted)]].concat();
        let seat = deployment.seat(&address).filter(|seat| seat.is_remote || picks_by_index(seat))?;
        let indexes = indexes(deployment, deployment.plan.within(&address), instance.len())?;
        indexes.iter().any(|(old, new)| old != new).then_some(Shift { seat, instance, counted, indexes })
    };
    counted.into_iter().filter_map(shift).collect()
}

/// Without that, equal values at two indexes are chance.
fn picks_by_index(seat: &Seat<'_>) -> bool {
    let has_index = |expr: &Expr| expr.descendants().any(conversion::is_count_index);
    let picks = |expr: &Expr| match &expr.kind {
        ExprKind::Call { name, arguments } => {
            matches!(&**name, "element" | "lookup") && arguments.iter().any(has_index)
        }
        ExprKind::Reference { steps, .. } | ExprKind::Traversal { steps, .. } => {
            steps.iter().any(|step| matches!(&step.kind, StepKind::Index(index) if has_index(index)))
        }
        _ => false,
    };
    let is_counted = |block: &Block| block.body.attribute("count").is_some();
    is_counted(seat.block) && seat.block.evaluated().into_iter().flat_map(Expr::descendants).any(picks)
}

/// For each old index whose objects are still wanted, the new one. `None` when the objects disagree.
fn indexes(deployment: &Deployment<'_>, objects: &[Object], depth: usize) -> Option<BTreeMap<usize, usize>> {
    let mut alike: BTreeMap<&[Hop], Vec<(usize, &Object)>> = BTreeMap::new();
    for object in objects {
        let Some(InstanceKey::Index(index)) = object.address.0[depth].key else { return None };
        alike.entry(&object.address.0[depth + 1..]).or_default().push((index, object));
    }

    let mut indexes = BTreeMap::new();
    for (old, new) in alike.values().flat_map(|objects| places(deployment, objects)) {
        if *indexes.entry(old).or_insert(new) != new {
            return None;
        }
    }
    (indexes.values().collect::<BTreeSet<_>>().len() == indexes.len()).then_some(indexes)
}

/// Matches one resource's objects by the values that the plan changes in any of them.
fn places(deployment: &Deployment<'_>, objects: &[(usize, &Object)]) -> Vec<(usize, usize)> {
    let is_edit = |object: &Object, path| {
        !object.planned.at(path).has_unknown() && !object.has_drifted(path) && deployment.is_open(object, path)
    };
    let edits = objects
        .iter()
        .flat_map(|(_, object)| object.differences.iter().map(|it| &it.path).filter(|path| is_edit(object, path)));
    let paths: BTreeSet<&AttrPath> = edits.collect();

    // An item may have been edited too, and then only its name shows where it went.
    let names: BTreeSet<AttrPath> = objects.iter().flat_map(|(_, object)| identity::paths(object)).collect();
    let named: BTreeSet<&AttrPath> = paths.iter().copied().filter(|path| names.contains(path)).collect();
    let paths = if named.is_empty() { paths } else { named };
    let key = |value: &Value| paths.iter().map(|path| value.at(path).digest(&Mask::None)).collect::<Vec<Digest>>();

    let mut sides: HashMap<Vec<Digest>, [Vec<usize>; 2]> = HashMap::new();
    for &(index, object) in objects.iter().filter(|(_, object)| object.action != Action::Other && !paths.is_empty()) {
        for (side, value) in
            [&object.found, &object.planned].into_iter().enumerate().filter(|(_, it)| **it != Value::Null)
        {
            sides.entry(key(value)).or_default()[side].push(index);
        }
    }

    let unique = sides.into_values().filter_map(|[olds, news]| match (&olds[..], &news[..]) {
        (&[old], &[new]) => Some((old, new)),
        _ => None,
    });
    unique.collect()
}

use std::collections::{BTreeMap, HashSet};

use super::wording;
use crate::deployment::Deployment;
use crate::plan::{Action, Object};
use crate::rule::{Match, PlanMatch};
use crate::terraform::{AttrPath, Hop, InstanceAddress};

const ADVICE: &str = "in place of `depends_on`, refer to the value that is needed; or read the data source outside it";

struct Chain<'d> {
    /// The data source or the call that has the `depends_on`.
    waiting: &'d [Hop],
    awaited: &'d Object,
    data: &'d Object,
    path: &'d AttrPath,
}

pub(crate) fn check<'d>(deployment: &Deployment<'d>) -> Vec<PlanMatch<'d>> {
    let objects = &deployment.plan.objects;
    if !objects.iter().any(is_deferred) {
        return Vec::new();
    }

    let mut by_block = BTreeMap::new();
    for object in objects.iter().filter(|object| object.action == Action::Replace) {
        let Some(chain) = object.differences.iter().find_map(|it| chain(deployment, object, &it.path)) else {
            continue;
        };
        let Some(seat) = deployment.seat(chain.waiting) else { continue };
        by_block.entry(seat.block.header).or_insert((seat, chain, Vec::new())).2.push(object);
    }

    let mut matches = Vec::new();
    for (seat, Chain { awaited, data, path, .. }, replaced) in by_block.into_values() {
        let depends_on = seat.block.body.attribute("depends_on").filter(|_| !seat.is_remote);
        let message = format!(
            "`depends_on` waits for a change to `{}`, so `{}` is read only during the apply, `{path}` is unknown, and the plan replaces {}",
            awaited.address,
            data.address,
            wording::objects(&replaced, 3),
        );
        let found = Match::at(depends_on.map_or(seat.block.header, |it| it.span())).message(message).advice(ADVICE);
        matches.push(PlanMatch::new(seat, found));
    }
    matches
}

fn is_deferred(object: &Object) -> bool {
    object.action == Action::Read { awaits_dependency: true }
}

/// Follows an unknown value back, through the objects that it makes unknown on the way.
fn chain<'d>(deployment: &Deployment<'d>, object: &'d Object, path: &'d AttrPath) -> Option<Chain<'d>> {
    if !object.planned.at(path).has_unknown() || !deployment.is_open(object, path) {
        return None;
    }

    let (mut pending, mut seen): (Vec<&Object>, _) = (deployment.sources(object, path).collect(), HashSet::new());
    while let Some(source) = pending.pop() {
        if !source.is_changed() || !seen.insert(&source.address) {
            continue;
        }
        if let Some((waiting, awaited)) = is_deferred(source).then(|| dependency(deployment, source)).flatten() {
            return Some(Chain { waiting, awaited, data: source, path });
        }

        let unknown = source.differences.iter().map(|it| &it.path).filter(|it| source.planned.at(it).has_unknown());
        let is_read = matches!(source.action, Action::Read { .. });
        let paths = unknown.cloned().chain(is_read.then(AttrPath::default));
        pending.extend(paths.flat_map(|path| deployment.sources(source, &path)));
    }
    None
}

/// The nearest `depends_on` around a data source that lists something with a change.
fn dependency<'d>(deployment: &Deployment<'d>, data: &'d Object) -> Option<(&'d [Hop], &'d Object)> {
    let address = &data.address.0;
    (1..=address.len()).rev().find_map(|length| {
        let waiting = &address[..length];
        let entries = deployment.declared(waiting)?.references("depends_on").into_iter().filter_map(listed);
        let mut objects = entries.flat_map(|hop| deployment.plan.within(&[&address[..length - 1], &[hop]].concat()));
        Some((waiting, objects.find(|object| object.is_changed())?))
    })
}

/// Terraform waits for the whole resource or call, whatever follows its name.
fn listed(entry: &AttrPath) -> Option<Hop> {
    let start = |length| InstanceAddress::of(&entry.segments().get(..length)?.into());
    start(2).or_else(|| start(3))?.0.pop()
}

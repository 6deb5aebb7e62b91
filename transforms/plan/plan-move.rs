use std::collections::BTreeMap;

use super::pairing::{Class, Pair, Pairing};
use super::statements::{self, Statement};
use super::{identity, wording};
use crate::base::version::Version;
use crate::deployment::{Deployment, Seat};
use crate::plan::{Aliases, Mask, Object, Value};
use crate::rewrite::{Obstacle, Rewrite};
use crate::rule::{Doubt, Effect, Match, Note, PlanMatch};
use crate::terraform::InstanceKey;

/// From this version on, a `moved` block can reach into a remote module.
const CROSSES_PACKAGES: Version = Version([1, 3, 0]);
const MAX_LISTED: usize = 4;

/// What one finding moves.
struct Group<'d> {
    seat: Seat<'d>,
    statements: Vec<Statement<'d>>,
    doubt: Option<(Doubt, Effect)>,
}

pub(crate) fn check<'d>(deployment: &Deployment<'d>) -> Vec<PlanMatch<'d>> {
    let pairing = Pairing::of(deployment);
    let (statements, unmoved) = statements::of(&pairing);

    let mut groups = BTreeMap::new();
    for statement in statements {
        let Some(seat) = deployment.seat(&[statement.instance, &statement.movement.to.0[..1]].concat()) else {
            continue;
        };
        let doubt = doubt(&pairing, &statement.pairs);
        let group = groups.entry((seat.block.header, doubt.is_some()));
        group.or_insert(Group { seat, statements: Vec::new(), doubt }).statements.push(statement);
    }

    let moves = groups.into_values().filter_map(|group| moved(deployment, group));
    let choices = pairing.ambiguous.iter().flat_map(|class| undecided(deployment, class));
    moves.chain(choices).chain(unmoved.into_iter().filter_map(|pair| immovable(deployment, pair))).collect()
}

fn moved<'d>(deployment: &Deployment<'d>, Group { seat, mut statements, doubt }: Group<'d>) -> Option<PlanMatch<'d>> {
    statements.sort_by(|a, b| a.movement.cmp(&b.movement));
    let mut rewrite = Rewrite::new(seat.module, false);
    for statement in &statements {
        rewrite.add_moved(seat.block, &statement.movement.from, &statement.movement.to);
        obstacle(deployment, statement).into_iter().for_each(|obstacle| rewrite.withhold(obstacle));
    }
    if statements.len() > 1 {
        rewrite.title(format!("add {} `moved` blocks", statements.len()));
    }

    let (first, count) = (&statements[0].movement, statements.iter().map(|it| it.pairs.len()).sum::<usize>());
    let verb = if doubt.is_some() { "seems to be" } else { "is" };
    let objects = if count == 1 { "it".to_owned() } else { format!("{count} objects") };
    let message = format!(
        "`{}` {verb} `{}` under a new address, and the plan destroys and creates {objects}",
        first.to, first.from
    );

    let mut found = Match::at(seat.block.header).message(message).advice("run `terraform state mv` for it");
    if let Some((doubt, effect)) = doubt {
        found = found.doubt(doubt).effect(effect);
    }
    Some(PlanMatch::new(seat, found.fix(rewrite)?))
}

fn obstacle(deployment: &Deployment<'_>, Statement { instance, movement, .. }: &Statement<'_>) -> Option<Obstacle> {
    if let Some(earlier) = deployment.home(instance)?.moves().to(&movement.to) {
        return Some(
            format!("a `moved` block from `{earlier}` has the same target, and Terraform takes only one").into(),
        );
    }

    let crosses = [&movement.from, &movement.to]
        .iter()
        .any(|end| deployment.seat(&[instance, &end.0[..]].concat()).is_some_and(|it| it.is_remote));
    let is_too_old = deployment.plan.terraform_version.is_some_and(|version| version < CROSSES_PACKAGES);
    (crosses && is_too_old).then(|| "a move in or out of a remote module needs Terraform 1.3".into())
}

/// Why the pairs may not be the same objects, with the worst that the next plan then does to them.
fn doubt<'d>(pairing: &Pairing<'_, 'd>, pairs: &[Pair<'d>]) -> Option<(Doubt, Effect)> {
    let (mut has_substance, mut has_name) = (false, false);
    for &pair in pairs {
        let new = pair.new;
        let wanted = pairing.wanted(new);
        if let Some(words) = edit(pairing, pair, &wanted) {
            return Some((words.into(), Effect::Replace));
        }
        if let Some(parent) = pairing.new_parent(new, &wanted) {
            return Some((
                format!("`{}` refers to `{}`, which is new", new.address, parent.address).into(),
                Effect::Replace,
            ));
        }
        if let Some(name) = pairing.unsettled(new, &wanted) {
            return Some((
                format!("`{name}` of `{}` gets a new value after the move too", new.address).into(),
                Effect::Replace,
            ));
        }
        if let Some(name) = identity::dropped(pair, &pairing.arguments(new).collect::<Vec<_>>()) {
            let words = format!("`{}` does not set `{name}`, so it may be meant as another object", new.address);
            return Some((words.into(), Effect::None));
        }
        if identity::differs(pair) {
            let words = format!("`{}` has another name than `{}`", new.address, pair.old.address);
            return Some((words.into(), Effect::None));
        }
        if runs_when_created(pairing.deployment, new) {
            return Some((format!("the provisioners of `{}` would no longer run", new.address).into(), Effect::None));
        }

        if may_change_provider(pairing.deployment, pair) {
            return Some((
                "the provider has several configurations, and a plan does not say which one made the old object".into(),
                Effect::None,
            ));
        }

        has_substance |= pairing.has_substance(new, &wanted);
        has_name |= identity::is_shown(pair);
    }

    let names = |object: &'d Object| {
        object
            .address
            .0
            .iter()
            .filter(|hop| matches!(hop.key, Some(InstanceKey::Name(_))))
            .map(|hop| &hop.key)
            .collect::<Vec<_>>()
    };
    let (old_keys, new_keys) = (names(pairs[0].old), names(pairs[0].new));
    let words = match () {
        () if !has_substance => "it has no known argument that could tell it from another object",
        () if !has_name && old_keys.len() == new_keys.len() && old_keys != new_keys => {
            "the key is all that differs, so one object may have been dropped and another added"
        }
        () => return None,
    };
    Some((words.into(), Effect::None))
}

/// How the new object differs from the old, if it does.
fn edit<'d>(pairing: &Pairing<'_, 'd>, pair: Pair<'d>, wanted: &Value) -> Option<String> {
    let Pair { old, new } = pair;
    let mask = pairing.mask(new, wanted);
    if pairing.fits(pair) {
        let mut compared = pairing.arguments(new).filter(|(name, _)| *mask.part(name) == Mask::None);
        let (name, _) = compared.find(|(name, value)| {
            old.applied.iter().chain([&old.found]).all(|it| differs_when_empty(value, it.get(name)))
        })?;
        return Some(format!(
            "`{}` also differs in `{name}`, for which the next plan updates or replaces it",
            new.address
        ));
    }

    let differs = |name: &str| wanted.get(name).digest(mask.part(name)) != old.found.get(name).digest(mask.part(name));
    let is_unset = |name: &String| wanted.get(name).is_empty() && !pairing.arguments(new).any(|(set, _)| set == name);

    let names = new.planned.entries().map(|(name, _)| name).filter(|name| differs(name));
    let (unset, edited): (Vec<_>, Vec<_>) =
        names.filter(|name| !(is_unset(name) && pairing.is_default(old, name))).partition(|name| is_unset(name));
    let list = |names: &[&String]| {
        names.iter().take(MAX_LISTED).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
    };
    match (&edited[..], &unset[..]) {
        ([], []) => None,
        ([], _) => Some(format!(
            "`{}` has {}, which may be the server's default or an argument that was removed",
            old.address,
            list(&unset)
        )),
        _ => Some(format!(
            "`{}` also differs in {}, for which the next plan updates or replaces it",
            new.address,
            list(&edited)
        )),
    }
}

/// A match takes all empty values for one, because a null is read back as any of them. Written ones still differ.
fn differs_when_empty(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Map(own), Value::Map(theirs)) => {
            own.keys().chain(theirs.keys()).any(|key| match (own.get(key), theirs.get(key)) {
                (Some(new), Some(old)) => differs_when_empty(new, old),
                (new, old) => new.or(old) != Some(&Value::Null),
            })
        }
        _ => new.is_empty() && new.text().zip(old.text()).is_some_and(|(new, old)| new != old),
    }
}

fn may_change_provider(deployment: &Deployment<'_>, Pair { old, new }: Pair<'_>) -> bool {
    // An object with an ARN and no region in it is global.
    let is_global = old.found.get("arn").text().is_some_and(|arn| arn.split(':').nth(3) == Some(""));
    match deployment.plan.aliased.get(&new.provider) {
        Some(Aliases::Regions) => new.planned.get("region").text().is_none() && !is_global,
        aliases => aliases.is_some(),
    }
}

/// Such a resource is only there for its provisioners, and a plan does not show whether those were edited.
fn runs_when_created(deployment: &Deployment<'_>, new: &Object) -> bool {
    let has_provisioner = |seat: Seat<'_>| seat.is_remote || seat.block.body.block("provisioner").is_some();
    matches!(&*new.resource().type_name, "null_resource" | "terraform_data")
        && deployment.seat(&new.address.0).is_some_and(has_provisioner)
}

fn undecided<'d>(deployment: &Deployment<'d>, Class { olds, news }: &Class<'d>) -> Vec<PlanMatch<'d>> {
    let mut by_block = BTreeMap::new();
    for (seat, new) in news.iter().filter_map(|new| Some((deployment.seat(&new.address.0)?, *new))) {
        by_block.entry(seat.block.header).or_insert((seat, Vec::new())).1.push(new);
    }

    let candidates = match &olds[..] {
        [_] => format!("{}, and so may any of {}", wording::objects(olds, 1), wording::objects(news, MAX_LISTED)),
        _ => format!("any of {}", wording::objects(olds, MAX_LISTED)),
    };
    let report = |(seat, own): (Seat<'d>, Vec<&Object>)| {
        let found = Match::at(seat.block.header)
            .message(format!(
                "{} may be a new address of {candidates}, which the plan destroys",
                wording::objects(&own, 1)
            ))
            .note(Note::NoFix("the plan does not show which object is which".into()))
            .advice("write a `moved` block for each object that is to stay");
        PlanMatch::new(seat, found)
    };
    by_block.into_values().map(report).collect()
}

fn immovable<'d>(deployment: &Deployment<'d>, Pair { old, new }: Pair<'d>) -> Option<PlanMatch<'d>> {
    let seat = deployment.seat(&new.address.0)?;
    let found = Match::at(seat.block.header)
        .message(format!(
            "`{}` seems to be `{}` under a new address, and the plan destroys and creates it",
            new.address, old.address
        ))
        .note(Note::NoFix("Terraform moves nothing from an address that is still declared".into()))
        .advice("run `terraform state mv` for it");
    Some(PlanMatch::new(seat, found))
}

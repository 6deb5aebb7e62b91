//! What the rule's conditions cannot say: that each of Azure's profiles holds a fixed size, and which
//! workload a pod autoscaler means, since it names its target, often without a reference.

use std::collections::HashMap;

use crate::base::source::Span;
use crate::base::truth::Truth;
use crate::module::{Module, Reference, Section, plain};
use crate::rule::identity::Identity;
use crate::rule::{Doubt, Match, Site};
use crate::syntax::{Block, Body, Expr};

const AUTOSCALERS: &str = "kubernetes_horizontal_pod_autoscaler*";
const TARGET_NAME: &str = "spec.scale_target_ref.name";
const TARGET_KIND: &str = "spec.scale_target_ref.kind";
const NAME: &str = "metadata.name";
const NAMESPACE: &str = "metadata.namespace";

/// The headers of the autoscalers, by the name that they target.
struct ByTargetName(HashMap<Identity, Vec<Span>>);

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    if site.block.label(0).starts_with("azurerm_") { scale_set(site) } else { workload(site) }
}

fn scale_set<'m>(site: &Site<'m>) -> Option<Match> {
    let values = site.values();
    let holds_size = |setting: &'m Block| {
        let capacities = values.sections(&setting.body, "profile.capacity").found;
        let is_fixed = |capacity: &Section<'m>| are_equal(site, capacity.body, "minimum", "maximum");
        // Two fixed profiles of different sizes scale by schedule.
        let minimums: Vec<&Expr> = capacities.iter().filter_map(|capacity| capacity.body.value("minimum")).collect();
        let is_one_size = minimums.windows(2).all(|pair| values.same(pair[0], pair[1]) == Truth::Yes);
        !capacities.is_empty() && is_one_size && capacities.iter().all(is_fixed)
    };
    let moves_size = |setting: &'m Block| {
        values.is_set(&setting.body, "profile.rule") == Truth::Yes
            || values.sections(&setting.body, "profile").found.len() > 1
    };

    // Azure allows one setting for a target, so of several we cannot tell which is in force.
    let settings = site.module.referrers(site.block, "azurerm_monitor_autoscale_setting", "target_resource_id");
    if settings.iter().any(|link| holds_size(link.block)) {
        return None;
    }

    let mut rewrite = site.rewrite();
    rewrite.ignore_changes(site.block, "instances");
    Match::at(site.body().attribute("instances").map_or(site.block.header, |size| size.span()))
        .doubt_if(
            !settings.iter().any(|link| moves_size(link.block)),
            "the module does not show a rule or a second profile that moves the size",
        )
        .fix(rewrite)
}

/// Limits that come from the same items of a literal collection are compared item by item.
fn are_equal<'m>(site: &Site<'m>, body: &'m Body, minimum: &str, maximum: &str) -> bool {
    let values = site.values();
    let (Some(minimum), Some(maximum)) = (body.value(minimum), body.value(maximum)) else { return false };
    if let (Some(minimums), Some(maximums)) = (values.constants(minimum), values.constants(maximum)) {
        return minimums.iter().map(plain).eq(maximums.iter().map(plain));
    }
    values.same(minimum, maximum) == Truth::Yes
}

fn holds_replicas<'m>(site: &Site<'m>, autoscaler: &'m Block) -> bool {
    let values = site.values();
    values.sections(&autoscaler.body, "spec").found.iter().any(|spec| {
        // The minimum defaults to 1, so this maximum leaves no room.
        let is_one =
            spec.body.value("max_replicas").and_then(|maximum| values.string(maximum)).is_some_and(|it| it == "1");
        (is_one && values.is_set(spec.body, "min_replicas") == Truth::No)
            || are_equal(site, spec.body, "min_replicas", "max_replicas")
    })
}

fn workload(site: &Site<'_>) -> Option<Match> {
    let replicas = site.values().find(site.body(), "spec.replicas").found.first()?.span;
    let candidates = by_reference(site).into_iter().chain(by_name(site));
    let scaling = candidates.filter(|(autoscaler, _)| agrees(site, autoscaler) && !holds_replicas(site, autoscaler));
    let (autoscaler, always) = scaling.min_by_key(|(_, always)| !always)?;

    let mut rewrite = site.rewrite();
    rewrite.ignore_changes(site.block, "spec.0.replicas");
    Match::at(replicas)
        .message(format!("each apply resets the size that `{}` chose", autoscaler.address()))
        .doubt_if(!always, Doubt::LinkMayNotHold(autoscaler.address()))
        .rests_on(autoscaler)
        .fix(rewrite)
}

/// Each autoscaler comes with whether it scales every instance of the workload.
fn by_reference<'m>(site: &Site<'m>) -> Vec<(&'m Block, bool)> {
    let links = site.module.referrers(site.block, AUTOSCALERS, TARGET_NAME).into_iter();
    let exact = links.filter(|link| reads(site, link.block, TARGET_NAME, "name"));
    exact.map(|link| (link.block, site.module.covers(&link, site.block))).collect()
}

fn by_name<'m>(site: &Site<'m>) -> Vec<(&'m Block, bool)> {
    let module = site.module;
    let index = module.memo(|| {
        let mut index: HashMap<_, Vec<Span>> = HashMap::new();
        for &autoscaler in module.blocks(AUTOSCALERS).all.iter().filter(|block| !module.never_exists(block)) {
            if let Some(name) = identity(module, autoscaler, TARGET_NAME) {
                index.entry(name).or_default().push(autoscaler.header);
            }
        }
        ByTargetName(index)
    });
    let always = |autoscaler: &Block| match (autoscaler.repetition(), site.block.repetition()) {
        (Some(own), Some(theirs)) => module.same_source(&own.value, &theirs.value),
        (own, _) => own.is_none(),
    };
    let headers = identity(module, site.block, NAME).and_then(|name| index.0.get(&name)).into_iter().flatten();
    headers.filter_map(|header| module.block_around(*header)).map(|block| (block, always(block))).collect()
}

/// Whether the kind, the namespace and the cluster match too.
fn agrees<'m>(site: &Site<'m>, autoscaler: &'m Block) -> bool {
    let module = site.module;
    let kind = if site.block.label(0).contains("stateful_set") { "StatefulSet" } else { "Deployment" };
    let namespace = |block| identity(module, block, NAMESPACE).unwrap_or_else(|| Identity::text("default"));
    let cluster = |block| Identity::of_provider(module, block);
    identity(module, autoscaler, TARGET_KIND) == Some(Identity::text(kind))
        && (namespace(autoscaler) == namespace(site.block) || reads(site, autoscaler, NAMESPACE, "namespace"))
        && cluster(autoscaler) == cluster(site.block)
}

/// Whether the value at `path` is exactly this field of the workload's metadata.
fn reads<'m>(site: &Site<'m>, autoscaler: &'m Block, path: &'static str, field: &str) -> bool {
    let resolved = value(site.module, autoscaler, path).and_then(|expr| site.values().resolve(expr));
    resolved.and_then(|expr| Reference::written(expr, site.module)).is_some_and(|reference| {
        reference.address == site.block.address()
            && reference.attribute == Some("metadata")
            && site.module.slice(reference.expr.span).rsplit('.').next() == Some(field)
    })
}

fn value<'m>(module: &'m Module<'m>, block: &'m Block, path: &'static str) -> Option<&'m Expr> {
    module.values().find(&block.body, path).only_value()
}

fn identity<'m>(module: &'m Module<'m>, block: &'m Block, path: &'static str) -> Option<Identity> {
    value(module, block, path).map(|expr| Identity::of(module, block, expr))
}

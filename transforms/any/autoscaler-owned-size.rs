//! The Kubernetes case. A pod autoscaler names its target, often without a reference.

use std::collections::HashMap;

use crate::base::source::Span;
use crate::module::{Module, Reference};
use crate::rule::identity::Identity;
use crate::rule::{Doubt, Match, Site};
use crate::syntax::{Block, Expr};

const AUTOSCALERS: &str = "kubernetes_horizontal_pod_autoscaler*";
const TARGET_NAME: &str = "spec.scale_target_ref.name";
const TARGET_KIND: &str = "spec.scale_target_ref.kind";
const NAME: &str = "metadata.name";
const NAMESPACE: &str = "metadata.namespace";

/// The headers of the autoscalers, by the name that they target.
struct ByTargetName(HashMap<Identity, Vec<Span>>);

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let replicas = site.values().find(site.body(), "spec.replicas").found.first()?.span;
    let candidates = by_reference(site).into_iter().chain(by_name(site));
    let (autoscaler, always) =
        candidates.filter(|(autoscaler, _)| agrees(site, autoscaler)).min_by_key(|(_, always)| !always)?;

    let mut rewrite = site.rewrite();
    rewrite.ignore_changes(site.block, "spec.0.replicas");
    Match::at(replicas)
        .message(format!("each apply resets the size that `{}` chose", autoscaler.address()))
        .doubt_if(!always, Doubt::LinkMayNotHold(autoscaler.address()))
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

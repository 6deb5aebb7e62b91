use super::scaling;
use crate::base::truth::Truth;
use crate::module::{Piece, Reference};
use crate::rule::{Match, Site};
use crate::syntax::{Block, Expr};
use crate::terraform::AddressKind;

/// What a value shows about the cluster that it names.
#[derive(Default)]
struct Cluster<'m> {
    name: Option<String>,
    block: Option<&'m Block>,
    code: Option<&'m Expr>,
}

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let target = site.other?;
    let is_same_cluster = is_same_cluster(site, target);
    if is_same_cluster == Truth::No {
        return None;
    }

    let elsewhere = format!("the module does not show that `{}` names this service's cluster", target.address());
    Some(scaling::ignore_size(site, target, "desired_count")?.doubt_if(is_same_cluster == Truth::Unknown, elsewhere))
}

/// A service's name is unique only within its cluster.
fn is_same_cluster<'m>(site: &Site<'m>, target: &'m Block) -> Truth {
    let own = site.value("cluster").map(|value| cluster(site, value)).unwrap_or_default();
    let theirs = cluster_of_target(site, target).unwrap_or_default();

    let is_managed = |block: &Block| block.address().kind == AddressKind::Resource;
    let reads_own = |code| {
        site.values()
            .mentions(code)
            .iter()
            .any(|it| it.address == site.block.address() && it.attribute == Some("cluster"))
    };
    match (own, theirs) {
        (Cluster { name: Some(a), .. }, Cluster { name: Some(b), .. }) => (a == b).into(),
        (Cluster { block: Some(a), .. }, Cluster { block: Some(b), .. }) if a.header == b.header => Truth::Yes,
        (Cluster { block: Some(a), .. }, Cluster { block: Some(b), .. }) if is_managed(a) && is_managed(b) => Truth::No,
        (_, Cluster { code: Some(code), .. }) if reads_own(code) => Truth::Yes,
        (Cluster { code: Some(a), .. }, Cluster { code: Some(b), .. }) if site.module.same_source(a, b) => Truth::Yes,
        _ => Truth::Unknown,
    }
}

/// The middle of `service/CLUSTER/NAME`.
fn cluster_of_target<'m>(site: &Site<'m>, target: &'m Block) -> Option<Cluster<'m>> {
    match site.values().text(target.body.value("resource_id")?).0.as_slice() {
        [Piece::Fixed(start), Piece::Unknown(_)] => {
            let name = start.strip_prefix("service/")?.strip_suffix('/')?;
            Some(Cluster { name: Some(name.to_owned()), ..Cluster::default() })
        }
        [Piece::Fixed(start), Piece::Unknown(Some(middle)), Piece::Fixed(slash), Piece::Unknown(_)] => {
            (start == "service/" && slash == "/").then(|| cluster(site, middle))
        }
        _ => None,
    }
}

/// `value` is a name or an ARN.
fn cluster<'m>(site: &Site<'m>, value: &'m Expr) -> Cluster<'m> {
    let values = site.values();
    let value = values.resolve(value).unwrap_or(value);
    let reference = Reference::written(value, site.module).filter(|it| it.address.type_name == "aws_ecs_cluster");
    let block = reference.and_then(|it| it.block(site.module)).filter(|block| block.repetition().is_none());

    let own_name = block.and_then(|block| block.body.value("name").or(block.body.value("cluster_name")));
    let code = own_name.map_or(value, |name| values.resolve(name).unwrap_or(name));
    let name = values.string(code).and_then(|text| Some(text.rsplit('/').next()?.to_owned()));
    Cluster { name, block, code: Some(code) }
}

use super::create_first;
use crate::rule::{Effect, Match, Site};
use crate::syntax::{Attribute, Block};
use crate::terraform::AddressKind;

const MAX_TARGET_GROUP_PREFIX: usize = 6;
/// These mention a security group without attaching it to anything.
const GROUP_RULES: [&str; 4] = [
    "aws_security_group",
    "aws_security_group_rule",
    "aws_vpc_security_group_egress_rule",
    "aws_vpc_security_group_ingress_rule",
];

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let user = user(site)?;
    let name = site.body().attribute("name").filter(|name| !name.value.is_null() && !changes_by_itself(site, name));
    let blocked = Match::at(site.block.header)
        .message(format!("a replacement deletes this while `{}` still uses it, and fails", user.address()));

    match (create_first::written(site.module, site.block), name) {
        (None, None) => add_flag(site, blocked),
        (None, Some(name)) => add_flag_and_prefix(site, name, blocked),
        (Some(true), Some(name)) if site.body().attribute("name_prefix").is_none() => Some(
            Match::at(name.span())
                .message("the replacement is created first, and fails because the old object has this name")
                .advice("use `name_prefix`, which replaces the object once"),
        ),
        (Some(_), _) => None,
    }
}

/// A resource that keeps AWS from deleting this one.
fn user<'m>(site: &Site<'m>) -> Option<&'m Block> {
    let types: &[&str] = match site.block.label(0) {
        "aws_security_group" => &["aws_*"],
        "aws_launch_configuration" => &["aws_autoscaling_group"],
        "aws_lb_target_group" | "aws_alb_target_group" => &["aws_*lb_listener", "aws_*lb_listener_rule"],
        _ => &["aws_db_instance", "aws_rds_cluster", "aws_rds_cluster_instance"],
    };
    let links = types.iter().flat_map(|pattern| site.module.referrers(site.block, pattern, ""));
    let mut users = links.filter(|link| matches!(link.reference.attribute, Some("id" | "arn" | "name")));
    users.find(|link| !GROUP_RULES.contains(&link.block.label(0))).map(|link| link.block)
}

/// Whether the name is built so that a replacement gets another.
fn changes_by_itself<'m>(site: &Site<'m>, name: &'m Attribute) -> bool {
    let values = site.values();
    let mentioned = values.mentions(&name.value);
    let family = site.body().value("family").map(|family| values.mentions(family)).unwrap_or_default();
    let family_text = site.body().value("family").and_then(|family| values.string(family));
    mentioned.iter().any(|reference| reference.address.type_name.starts_with("random_"))
        || mentioned.iter().any(|own| family.iter().any(|theirs| site.module.same_source(own.expr, theirs.expr)))
        || family_text.is_some_and(|family| values.text(&name.value).outline().contains(&family))
        || !values.calls(&name.value, &["uuid", "timestamp", "md5", "sha1", "sha256"]).is_empty()
}

fn add_flag(site: &Site<'_>, found: Match) -> Option<Match> {
    if create_first::is_inherited(site.module, site.block) {
        return None;
    }
    let mut rewrite = site.rewrite();
    create_first::add(&mut rewrite, site.block);
    with_spread(site, found).fix(rewrite)
}

fn add_flag_and_prefix<'m>(site: &Site<'m>, name: &'m Attribute, found: Match) -> Option<Match> {
    let mut rewrite = site.rewrite();
    let is_short = |name: String| name.len() <= MAX_TARGET_GROUP_PREFIX;
    if site.body().attribute("name_prefix").is_some() {
        rewrite.withhold("the module does not show whether `name` or `name_prefix` is in use");
    }
    if site.block.label(0).ends_with("target_group") && !site.values().string(&name.value).is_some_and(is_short) {
        rewrite.withhold(format!("a target group's `name_prefix` has at most {MAX_TARGET_GROUP_PREFIX} characters"));
    }
    rewrite.rename(name, "name_prefix");
    create_first::add(&mut rewrite, site.block);
    with_spread(site, found)
        .advice("use `name_prefix` instead of `name`, and add `create_before_destroy = true`")
        .doubt("the object gets a new name, which breaks whatever finds it by the old one")
        .effect(Effect::Replace)
        .fix(rewrite)
}

/// Two VPCs can exist side by side. Other resources may collide with their replacement.
fn with_spread(site: &Site<'_>, found: Match) -> Match {
    let dependencies = site.module.dependencies(site.block);
    let exposed =
        dependencies.iter().filter(|address| address.kind != AddressKind::Data && !address.has_type("aws_vpc"));
    match exposed.min() {
        Some(address) => found.doubt(format!("`create_before_destroy` spreads to `{address}`")),
        None => found,
    }
}

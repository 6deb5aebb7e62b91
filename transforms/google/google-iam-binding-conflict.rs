use std::collections::BTreeSet;

use crate::module::Module;
use crate::rule::duplicates::{self, Write, Writers};
use crate::rule::identity::Identity;
use crate::rule::{Match, Site};
use crate::syntax::{Block, Expr, ExprKind};

/// Every other argument of these resources says whose policy it is.
const NOT_THE_PARENT: [&str; 8] =
    ["role", "member", "members", "policy_data", "count", "for_each", "depends_on", "provider"];

struct Grants;

impl Writers for Grants {
    const TYPES: &[&str] = &["google_*_iam_policy", "google_*_iam_binding", "google_*_iam_member"];

    fn writes<'m>(module: &'m Module<'m>, block: &'m Block) -> Vec<Write> {
        let whole_policy = Write::new(block, parent(module, block));
        let Some(role) = block.body.value("role") else { return vec![whole_policy] };
        let mut setting = whole_policy.setting.clone();
        setting.push(Identity::of(module, block, role));
        setting.extend(condition(module, block));
        vec![Write { setting, entries: members(module, block) }, whole_policy]
    }
}

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let (span, scope) = match site.body().attribute("role") {
        Some(role) => (role.span(), "all members of the role"),
        None => (site.block.header, "the whole policy"),
    };
    let conflict = duplicates::conflict::<Grants>(site)?;

    let message = |rival: &str| format!("this sets {scope}, so each apply revokes the grants of {rival}");
    Some(conflict.finding(Match::at(span), message))
}

fn parent<'m>(module: &'m Module<'m>, block: &'m Block) -> Vec<Identity> {
    let family = block.label(0).rsplit_once("_iam_").map_or("", |(family, _)| family);
    let mut arguments: Vec<_> =
        block.body.attributes.iter().filter(|argument| !NOT_THE_PARENT.contains(&argument.name.as_str())).collect();
    arguments.sort_by_key(|argument| &argument.name);
    let named = arguments
        .into_iter()
        .flat_map(|argument| [Identity::text(&argument.name), Identity::of(module, block, &argument.value)]);
    [Identity::text(family), Identity::of_provider(module, block)].into_iter().chain(named).collect()
}

fn condition<'m>(module: &'m Module<'m>, block: &'m Block) -> BTreeSet<Identity> {
    let conditions = block.body.blocks.iter().filter(|nested| nested.generated_kind() == "condition");
    conditions.flat_map(|nested| nested.body.expressions()).map(|expr| Identity::of(module, block, expr)).collect()
}

fn members<'m>(module: &'m Module<'m>, block: &'m Block) -> BTreeSet<Identity> {
    let items = |written: &'m Expr| match module.values().resolve(written).map(|list| &list.kind) {
        Some(ExprKind::Tuple(items)) => items.as_slice(),
        _ => std::slice::from_ref(written),
    };
    let written = ["member", "members"].into_iter().filter_map(|name| block.body.value(name));
    written.flat_map(items).map(|member| Identity::of(module, block, member)).collect()
}

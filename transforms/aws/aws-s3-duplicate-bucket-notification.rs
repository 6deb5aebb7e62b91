use crate::module::Module;
use crate::rule::duplicates::{self, Write, Writers};
use crate::rule::identity::Identity;
use crate::rule::{Match, Site};
use crate::syntax::Block;

struct Notifications;

impl Writers for Notifications {
    const TYPES: &[&str] = &["aws_s3_bucket_notification"];

    fn writes<'m>(module: &'m Module<'m>, block: &'m Block) -> Vec<Write> {
        let Some(bucket) = block.body.value("bucket") else { return Vec::new() };
        vec![Write::new(block, vec![Identity::of_provider(module, block), Identity::of(module, block, bucket)])]
    }
}

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let found = Match::at(site.body().attribute("bucket")?.span());
    let conflict = duplicates::conflict::<Notifications>(site)?;

    Some(conflict.finding(found, |rival| {
        format!("a bucket has one notification configuration, so this one erases the events of {rival}")
    }))
}

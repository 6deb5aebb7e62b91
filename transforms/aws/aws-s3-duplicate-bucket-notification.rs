use crate::module::Module;
use crate::rule::{Match, Site};
use crate::syntax::Block;
use crate::transforms::any::duplicates::{self, Claim, Writers};
use crate::transforms::any::identity::Identity;

struct Notifications;

impl Writers for Notifications {
    const TYPES: &[&str] = &["aws_s3_bucket_notification"];

    fn claims<'m>(module: &'m Module<'m>, block: &'m Block) -> Vec<Claim> {
        let Some(bucket) = block.body.value("bucket") else { return Vec::new() };
        vec![Claim::new(block, vec![duplicates::provider(module, block, "aws"), Identity::of(module, block, bucket)])]
    }
}

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let finding = || {
        let found = Match::at(site.body().attribute("bucket")?.span());
        Some(duplicates::conflict::<Notifications>(site)?.finding(found, |rival| {
            format!("a bucket has one notification configuration, so this one erases the events of {rival}")
        }))
    };
    finding().into_iter().collect()
}

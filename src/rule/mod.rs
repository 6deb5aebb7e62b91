//! What a rule is given and what it answers, and the code that checks share.

mod answer;
pub(crate) mod duplicates;
pub(crate) mod evidence;
mod grade;
pub(crate) mod identity;
mod remarks;
mod site;

pub(crate) use answer::Match;
pub(crate) use grade::{Effect, Safety};
pub(crate) use remarks::{Caller, Doubt, Note, SkipReason};
pub(crate) use site::Site;

/// A rule's Rust code. It runs on each site that its `.hcl` file matches.
pub(crate) type Check = for<'m> fn(&Site<'m>) -> Vec<Match>;

//! What a rule is given and what it answers, and the code that checks share.

mod answer;
mod built_in;
pub(crate) mod duplicates;
pub(crate) mod evidence;
mod grade;
pub(crate) mod identity;
mod plan_match;
mod remarks;
mod site;

pub(crate) use answer::Match;
pub(crate) use built_in::{Example, RustCheck};
pub(crate) use grade::{Effect, Safety};
pub(crate) use plan_match::PlanMatch;
pub(crate) use remarks::{Aspect, Caller, Doubt, Note, SkipReason, Topic};
pub(crate) use site::Site;

use crate::deployment::Deployment;

/// A rule's Rust code. It runs on each site that its `.hcl` file matches.
pub(crate) type Check = for<'m> fn(&Site<'m>) -> Vec<Match>;

/// The code of a rule that reads a plan. It runs once, on the whole deployment.
pub(crate) type PlanCheck = for<'d> fn(&Deployment<'d>) -> Vec<PlanMatch<'d>>;

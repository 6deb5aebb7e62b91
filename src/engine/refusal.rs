//! What to say about a plan that does not fit the source, or cannot show what was asked. No message has a value in it.

use crate::base::source::Problem;
use crate::deployment::{Deployment, Mismatch, MismatchKind, Request};

/// The summary counts the rest.
const MAX_PLACES: usize = 5;

pub(super) fn unverified(request: &Request) -> Problem {
    Problem::new(&request.plan.path, "the plan cannot be checked against the source until all of that can be read")
}

pub(super) fn stale(request: &Request, mismatches: &[Mismatch<'_>]) -> Vec<Problem> {
    let problem = |Mismatch { module, address, path, span, kind, .. }: &Mismatch<'_>| {
        let subject = if path.is_empty() { format!("`{address}`") } else { format!("`{path}` of `{address}`") };
        let message = match kind {
            MismatchKind::Added => format!("{subject} is not in the plan"),
            MismatchKind::Removed => format!("the plan has {subject}, and the source does not"),
            MismatchKind::Changed { .. } => format!("{subject} is not what the plan was made with"),
        };
        match span {
            Some(span) => module.source(*span).problem(span.start(), message),
            None => Problem::new(&request.plan.path, message),
        }
    };

    let mut problems: Vec<Problem> = mismatches.iter().map(problem).collect();
    problems.sort();
    problems.dedup();
    let more = match problems.len().saturating_sub(MAX_PLACES) {
        0 => String::new(),
        more => format!(", here and in {more} more"),
    };
    problems.truncate(MAX_PLACES);

    let advice = "check that PATH is its root module, or run `terraform plan` and `terraform show -json` again";
    problems.push(Problem::new(&request.plan.path, format!("the plan does not match the source{more}; {advice}")));
    problems
}

pub(super) fn warnings(deployment: &Deployment<'_>, has_no_rule: bool) -> Vec<Problem> {
    let plan = deployment.plan;
    let mut deleted = plan.objects.iter().filter(|it| it.is_deleted() && deployment.request.is_after_apply);

    let messages = [
        has_no_rule.then(|| "no rule that reads a plan is selected; add `--extend-select 'plan-*'`".to_owned()),
        plan.is_refresh_only.then(|| "the plan has no changes to judge; run `plan` without `-refresh-only`".to_owned()),
        deleted.next().map(|object| {
            format!("the plan deletes `{}`, so the apply did not finish or the source was edited since", object.address)
        }),
    ];
    messages.into_iter().flatten().map(|message| Problem::new(&plan.path, message)).collect()
}

use crate::rewrite::{Code, Demand};
use crate::rule::{Match, Site};
use crate::syntax::{Expr, ExprKind};

const FLAGS: [&str; 2] = ["auto_scaling_enabled", "enable_auto_scaling"];

/// For pools whose autoscaling flag is an expression.
pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let values = site.values();
    let flag = FLAGS.iter().find_map(|name| site.body().value(name))?;
    let count = site.body().attribute("node_count")?;
    let is_constant = values.constants(flag).is_some_and(|all| all.windows(2).all(|pair| pair[0] == pair[1]));
    if is_constant || !is_plain_count(site, &count.value) {
        return None;
    }
    let mut rewrite = site.rewrite();
    let old = Code::copy(site.module, count.value.span);
    rewrite.replace(&count.value, &Code::Joined(vec![condition(site, flag), Code::source(" ? null : "), old]));
    Match::at(count.span())
        .doubt("a new autoscaled pool then starts at `min_count`")
        .advice("make `node_count` null while autoscaling is on")
        .fix(rewrite)
}

/// Whether the module itself supplies a number, and makes no choice that could follow the flag.
fn is_plain_count<'m>(site: &Site<'m>, count: &'m Expr) -> bool {
    let values = site.module.values_with_defaults();
    let mut written = values.definitions(count).into_iter().flat_map(Expr::descendants);
    let constants: Vec<_> = values.outcomes(count).iter().filter_map(|outcome| values.constant(outcome)).collect();
    !written.any(|inner| matches!(inner.kind, ExprKind::Conditional(_)))
        && !constants.is_empty()
        && !constants.iter().any(hcl::Value::is_null)
}

/// The provider takes a null flag, but a conditional does not.
fn condition<'m>(site: &Site<'m>, flag: &'m Expr) -> Code {
    let flag = flag.unwrapped();
    let is_operation = |value: &Expr| matches!(value.kind, ExprKind::Operation { .. });
    let code = match site.values().resolve(flag).is_some_and(is_operation) {
        true => Code::copy(site.module, flag.span),
        false => Code::Joined(vec![Code::operand(site.module, flag, Demand::Any), Code::source(" == true")]),
    };

    if site.module.slice(flag.span).contains('\n') { code.parenthesized() } else { code }
}

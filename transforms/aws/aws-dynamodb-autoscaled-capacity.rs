use super::scaling;
use crate::rule::{Match, Site};

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let target = site.other?;
    let dimension = site.module.values_with_defaults().string(target.body.value("scalable_dimension")?)?;

    let argument = if dimension.ends_with(":ReadCapacityUnits") { "read_capacity" } else { "write_capacity" };
    scaling::ignore_size(site, target, argument)
}

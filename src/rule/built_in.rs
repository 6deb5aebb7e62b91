//! What a built-in rule has beside its `.hcl` file.

use super::{Check, PlanCheck};

#[derive(Clone, Copy)]
pub(crate) enum RustCheck {
    Site(Check),
    Plan(PlanCheck),
}

/// A module that a rule fires on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Example {
    pub module: &'static str,
    /// For a rule that reads a plan: that, and the flags that go with it.
    pub plan: Option<(&'static str, &'static str)>,
}

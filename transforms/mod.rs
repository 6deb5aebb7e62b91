//! The built-in rules. The build finds each `PROVIDER/ID.hcl`, with the `ID.rs` beside it if there is one.
//!
//! Every `PROVIDER/NAME.rs` becomes the module `PROVIDER::NAME`, with underscores for hyphens.

use crate::rule::Check;

pub(crate) struct BuiltIn {
    pub path: &'static str,
    pub text: &'static str,
    /// A module that the rule fires on.
    pub example: &'static str,
    pub check: Option<Check>,
}

include!(concat!(env!("OUT_DIR"), "/transforms.rs"));

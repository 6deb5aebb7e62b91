//! Checks for the google provider.

#[path = "google-function-source-redeploy.rs"]
pub(super) mod function_source_redeploy;
#[path = "google-iam-binding-conflict.rs"]
pub(super) mod iam_binding_conflict;

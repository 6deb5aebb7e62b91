//! Checks for the google provider.

#[path = "google-iam-binding-conflict.rs"]
pub(super) mod iam_binding_conflict;

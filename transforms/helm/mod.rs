//! Checks for the helm provider.

#[path = "helm-set-unescaped-annotation-key.rs"]
pub(super) mod set_unescaped_annotation_key;

//! Checks that span providers, and what they share with others.

#[path = "autoscaler-owned-size.rs"]
pub(super) mod autoscaler_owned_size;
#[path = "ignore-changes-block-string-key.rs"]
pub(super) mod ignore_changes_block_string_key;
#[path = "ignore-changes-map-dot-key.rs"]
pub(super) mod ignore_changes_map_dot_key;
#[path = "unstable-function-in-argument.rs"]
pub(super) mod unstable_function_in_argument;

pub(super) mod duplicates;
pub(super) mod identity;
mod ignore_entries;
mod instability;
mod intent;
mod shapes;

//! Has OpenTofu and real providers judge what tfmend writes. Run with `tests/tools/run.sh`.

mod azurerm;
mod docker;
mod fake;
mod files;
mod fixture;
mod fmt;
mod provider;
mod tfmend;
mod tofu;
mod tools;
mod validate;
mod version;

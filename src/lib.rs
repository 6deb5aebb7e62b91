//! tfmend finds Terraform and OpenTofu configuration that validates and still goes wrong, and
//! rewrites it, keeping every other byte.
//!
//! The library's whole API is [`run`]. `docs/architecture.md` describes the inside.

#![forbid(unsafe_code)]

mod catalog;
mod cli;
mod config;
mod edit;
mod engine;
mod lang;
mod lsp;
mod module;
#[cfg(test)]
mod properties;
mod report;
mod rewrite;
mod rule;
mod source;
mod suggest;
mod syntax;
#[path = "../transforms/mod.rs"]
mod transforms;
mod truth;
mod version;
mod workspace;

pub use cli::run;

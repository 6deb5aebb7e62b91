//! tfmend finds Terraform and OpenTofu configuration that validates and still goes wrong, and
//! rewrites it, keeping every other byte.
//!
//! The library's whole API is [`run`]. `docs/architecture.md` describes the inside.

#![forbid(unsafe_code)]

mod base;
mod baseline;
mod cli;
mod deployment;
mod driver;
mod engine;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod lang;
mod lsp;
mod module;
mod plan;
mod project;
#[cfg(test)]
mod properties;
mod report;
mod rewrite;
mod rule;
mod syntax;
mod terraform;
#[path = "../transforms/mod.rs"]
mod transforms;
mod upgrade;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the `tfmend` command line. The first argument is the program's name.
///
/// The exit code is 0 for success, 1 for findings or failed tests, and 2 for an error.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    cli::run(arguments.into_iter().map(Into::into).collect(), lsp::run)
}

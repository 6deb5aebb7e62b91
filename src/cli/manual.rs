//! `rules` and `explain`. Both include the rules that the settings here add.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::Status;
use super::console::Console;
use crate::engine::catalog::Catalog;
use crate::report::explain;
use crate::workspace::{Options, Workspace};

fn catalog_here(options: Options) -> Result<Catalog> {
    Ok(Workspace::new(options).profile(&Path::new(".").canonicalize()?)?.policy.catalog.clone())
}

pub(super) fn rules(options: Options, console: Console) -> Result<Status> {
    console.print(explain::list(&catalog_here(options)?))?;
    Ok(Status::Clean)
}

pub(super) fn explain(id: &str, options: Options, console: Console) -> Result<Status> {
    let catalog = catalog_here(options)?;
    let unknown = || anyhow!("no rule has the id `{id}`; {}", catalog.hint(id));
    console.print(explain::page(&catalog, catalog.get(id).ok_or_else(unknown)?))?;
    Ok(Status::Clean)
}

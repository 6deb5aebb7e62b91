//! The table of maps and blocks that tfmend embeds is what the providers' schemas give.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use serde_json::{Map, json};
use tempfile::NamedTempFile;

use crate::common::{Files, root};
use crate::tofu::Root;
use crate::{provider, tools};

const TABLE: &str = "src/terraform/shapes.bin";

/// Links every installed build, since the script chooses among them.
fn fill_mirror(mirror: &Path) -> Result<()> {
    // A mirror is laid out by full address, which OpenTofu works out from a source.
    let mut providers = Map::new();
    for (source, _) in provider::builds() {
        providers.insert(source.replace('/', "-"), json!({ "source": source }));
    }
    let module = json!({ "terraform": { "required_providers": providers } });
    let requirements = Root::new(&Files::from([("main.tf.json".to_owned(), module.to_string())])).requirements()?;

    for address in requirements[""].keys() {
        for version in address.installed_versions()? {
            address.link_into(mirror, version)?;
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs OpenTofu, providers and Python"]
fn the_table_of_shapes_is_current() -> Result<()> {
    let mirror = tempfile::tempdir()?;
    fill_mirror(mirror.path())?;

    let fresh = NamedTempFile::new()?;
    let mut script = tools::command("python3", mirror.path())?;
    script.env("PATH", tools::directory()?.join("bin"));
    script.arg(root().join("tests/generate_shapes.py")).args([mirror.path(), fresh.path()]);
    tools::stdout(&mut script, &[0])?;

    if fs::read(fresh.path())? != fs::read(root().join(TABLE))? {
        let (_, kept) = fresh.keep()?;
        bail!("the table is stale; run `cp {} {TABLE}`", kept.display());
    }
    Ok(())
}

//! Lists the rule files, so that adding one touches no other file.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=transforms");
    let mut rules = Vec::new();
    for provider in fs::read_dir("transforms")? {
        let provider = provider?.path();
        if provider.is_dir() {
            for file in fs::read_dir(&provider)? {
                rules.push(file?.path());
            }
        }
    }
    rules.retain(|path| path.extension().is_some_and(|extension| extension == "hcl"));
    rules.sort();
    let include = |path: &str| format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))");
    let mut list = String::new();
    for rule in rules {
        let id = rule.file_stem().unwrap_or_default().to_string_lossy();
        let path = rule.to_string_lossy();
        writeln!(list, "({path:?}, {}, {}),", include(&path), include(&format!("testdata/{id}/example/main.tf")))?;
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("rules.rs"), format!("&[{list}]"))?;
    Ok(())
}

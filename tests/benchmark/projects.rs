//! Repositories in which a finding rests on many callers, or on many paths of calls.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

const CONTAINER: &str = r#"
resource "docker_container" "this" {
  name         = "app"
  image        = var.image
  network_mode = "bridge"
}
"#;
const VARIABLE: &str = "variable \"image\" {}\n";

/// Roots that each pass their own image to one module, under one of three versions.
pub fn callers(parent: &Path, roots: usize) -> Result<PathBuf> {
    let repository = repository(parent, &format!("callers-{roots}"))?;
    write(&repository, "app", &format!("{VARIABLE}{CONTAINER}"))?;
    (0..roots).try_for_each(|number| root(&repository, number, "../app"))?;
    Ok(repository)
}

/// Levels of two modules that each call both of the next, so the paths double with every level. Each module has
/// a container, and ten roots call the top.
pub fn diamond(parent: &Path, depth: usize) -> Result<PathBuf> {
    let repository = repository(parent, &format!("diamond-{depth}"))?;
    for level in 0..depth {
        let next = ["left", "right"].map(|side| call(side, &format!("../{side}-{}", level + 1), "var.image")).concat();
        let text = format!("{VARIABLE}{CONTAINER}{}", if level + 1 < depth { &next } else { "" });
        ["left", "right"].iter().try_for_each(|side| write(&repository, &format!("{side}-{level}"), &text))?;
    }

    (0..10).try_for_each(|number| root(&repository, number, ["../left-0", "../right-0"][number % 2]))?;
    Ok(repository)
}

/// Without a `.git`, the search for callers would look at the other inputs, and that fixed cost would hide growth.
pub fn repository(parent: &Path, name: &str) -> Result<PathBuf> {
    fs::create_dir_all(parent.join(name).join(".git"))?;
    Ok(parent.join(name))
}

fn root(repository: &Path, number: usize, source: &str) -> Result<()> {
    let name = format!("root-{number}");
    write(repository, &name, &call("app", source, &format!("\"app:{number}\"")))?;

    let lock =
        format!("provider \"registry.opentofu.org/kreuzwerker/docker\" {{\n  version = \"3.0.{}\"\n}}\n", number % 3);
    Ok(fs::write(repository.join(name).join(".terraform.lock.hcl"), lock)?)
}

fn call(name: &str, source: &str, image: &str) -> String {
    format!("module \"{name}\" {{\n  source = \"{source}\"\n  image  = {image}\n}}\n")
}

fn write(repository: &Path, directory: &str, text: &str) -> Result<()> {
    fs::create_dir(repository.join(directory))?;
    Ok(fs::write(repository.join(directory).join("main.tf"), text)?)
}

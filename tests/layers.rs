//! A folder imports only from lower layers, and the layers below `workspace` do no I/O.

mod common;

use regex_lite::Regex;

/// Lowest first. `docs/architecture.md` says what each is for.
const LAYERS: [&[&str]; 14] = [
    &["base"],
    &["syntax"],
    &["terraform"],
    &["plan"],
    &["module"],
    &["rewrite", "project", "deployment"],
    &["rule"],
    &["lang", "transforms"],
    &["engine", "upgrade"],
    &["baseline"],
    &["workspace", "report"],
    &["driver"],
    &["cli", "lsp"],
    &["properties"],
];

fn layer(folder: &str) -> usize {
    let position = LAYERS.iter().position(|folders| folders.contains(&folder));
    position.unwrap_or_else(|| panic!("`{folder}` is in no layer"))
}

/// What the code at `path`, such as `rule/mod.rs`, does that its layer may not.
fn violations(path: &str, code: &str) -> Vec<String> {
    let (folder, _) = path.split_once('/').unwrap();
    let mut found = Vec::new();

    for import in Regex::new(r"\bcrate::(\w+|\{)").unwrap().captures_iter(code) {
        if &import[1] == "{" || (&import[1] != folder && layer(&import[1]) >= layer(folder)) {
            found.push(format!("{path} imports {}", &import[0]));
        }
    }

    // Enough steps of `super` reach the crate's root, and from there any folder.
    let depth = path.matches('/').count() + usize::from(!path.ends_with("/mod.rs"));
    let outside_tests = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    if Regex::new(&format!(r"\b(super::){{{depth}}}")).unwrap().is_match(outside_tests) {
        found.push(format!("{path} leaves its folder through `super`"));
    }

    let io = r"\b(fs|io|env|process|net)::|\be?print(ln)?!|\.(exists|is_file|is_dir|canonicalize|metadata)\(\)";
    if layer(folder) < layer("workspace") {
        found.extend(Regex::new(io).unwrap().find(code).map(|call| format!("{path} uses {}", call.as_str())));
    }
    found
}

#[test]
fn every_folder_keeps_to_its_layer() {
    let mut files = common::read_tree(&common::root().join("src"));
    let transforms = common::read_tree(&common::root().join("transforms"));
    files.extend(transforms.into_iter().map(|(path, code)| (format!("transforms/{path}"), code)));
    files.retain(|path, _| {
        path.ends_with(".rs") && !["lib.rs", "main.rs", "build.rs", "fuzzing.rs"].contains(&path.as_str())
    });

    assert!(files.len() > 100);
    assert_eq!(files.iter().flat_map(|(path, code)| violations(path, code)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_kind_of_violation_is_seen() {
    for (path, code) in [
        ("module/links.rs", "use crate::engine::Unit;"),
        ("lsp/mod.rs", "crate::cli::run()"),
        ("lang/run.rs", "use crate::{base, engine};"),
        ("rule/mod.rs", "use super::engine;"),
        ("rule/site.rs", "use super::super::engine;"),
        ("engine/gate.rs", "std::fs::read(path)"),
    ] {
        assert_eq!(violations(path, code).len(), 1, "{code}");
    }
}

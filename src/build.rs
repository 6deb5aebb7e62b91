//! Registers the rules and the upgrade tables in `transforms`, so that adding one touches no other file.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=transforms");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let (mut modules, mut rules, mut tables) = (String::new(), String::new(), String::new());

    for folder in sorted_entries(&root.join("transforms"))?.iter().filter(|path| path.is_dir()) {
        let provider = module_name(folder);
        writeln!(modules, "pub(crate) mod {provider} {{")?;
        for file in sorted_entries(folder)? {
            match file.extension().and_then(|extension| extension.to_str()) {
                Some("rs") => writeln!(modules, "#[path = {file:?}] pub(crate) mod {};", module_name(&file))?,
                Some("hcl") => writeln!(rules, "{},", built_in(&root, &provider, &file)?)?,
                None if file.ends_with("upgrades") => tables += &tables_in(&root, &provider, &file)?,
                _ => {}
            }
        }
        writeln!(modules, "}}")?;
    }

    let rules = format!("pub(crate) const RULES: &[BuiltIn] = &[\n{rules}];\n");
    let code = format!("{modules}{rules}pub(crate) const TABLES: &[Table] = &[\n{tables}];\n");
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("transforms.rs"), code)?)
}

/// The code of one `BuiltIn`.
fn built_in(root: &Path, provider: &str, rule: &Path) -> Result<String, Box<dyn Error>> {
    let path = rule.strip_prefix(root)?;
    let case = root.join("testdata").join(rule.file_stem().unwrap_or_default()).join("example");
    let text_of = |name: &str| format!("include_str!({:?})", case.join(name));
    let check = format!("{provider}::{}::check", module_name(rule));

    let (code, plan) = match (provider, rule.with_extension("rs").exists()) {
        ("plan", _) => (
            format!("Some(RustCheck::Plan({check}))"),
            format!("Some(({}, {}))", text_of("plan.json"), text_of("flags")),
        ),
        // A check may return an `Option` or a `Vec`.
        (_, true) => (format!("Some(RustCheck::Site(|site| Vec::from_iter({check}(site))))"), "None".to_owned()),
        (_, false) => ("None".to_owned(), "None".to_owned()),
    };
    let example = format!("Example {{ module: {}, plan: {plan} }}", text_of("main.tf"));
    let (id, text) = (rule.file_stem().unwrap_or_default(), fs::read_to_string(rule)?);
    let index = format!("id: {id:?}, targets: &{:?}", targets(&text));
    Ok(format!("BuiltIn {{ {index}, path: {path:?}, text: include_str!({rule:?}), example: {example}, code: {code} }}"))
}

/// The strings that a rule gives to these arguments, anywhere in its text. One too many only loads the rule sooner,
/// and a test fails on one too few.
fn targets(text: &str) -> Vec<(&'static str, &str)> {
    let mut found = Vec::new();
    for argument in ["resource", "data", "module", "provider_block", "block_words"] {
        for (at, _) in text.match_indices(argument).filter(|(at, _)| text[..*at].ends_with(' ')) {
            let Some(value) = text[at + argument.len()..].trim_start().strip_prefix('=') else { continue };
            let value = value.trim_start();

            let (strings, most) = match value.chars().next() {
                Some('[') => (value.split(']').next().unwrap_or(""), usize::MAX),
                Some('"') => (value, 1),
                _ => continue,
            };
            found.extend(strings.split('"').skip(1).step_by(2).take(most).map(|name| (argument, name)));
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// The code of a `Table` for each file. `4.hcl` comes before `4-web.hcl`.
fn tables_in(root: &Path, provider: &str, folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut files = sorted_entries(folder)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "hcl"));
    files.sort_by_key(|file| file.with_extension(""));

    let mut code = String::new();
    for file in files {
        let path = file.strip_prefix(root)?;
        writeln!(code, "Table {{ provider: {provider:?}, path: {path:?}, text: include_str!({file:?}) }},")?;
    }
    Ok(code)
}

fn module_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_")
}

fn sorted_entries(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

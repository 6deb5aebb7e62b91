//! Seeded property tests over the fixtures. `TFMEND_ROUNDS=100` makes each run that much longer.

mod fuzz;
mod layout;
mod skipping;
mod variants;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use crate::catalog::{Catalog, Selection};
use crate::engine::{Policy, Role, Unit, View};
use crate::module::{Entry, Pins};
use crate::source::Source;
use crate::workspace::{files_in, read};

/// File names and texts.
type Texts = Vec<(PathBuf, String)>;

fn rounds() -> u64 {
    std::env::var("TFMEND_ROUNDS").map_or(1, |rounds| rounds.parse().expect("TFMEND_ROUNDS is a number"))
}

fn fixtures() -> Vec<Texts> {
    let directories = |parent: &Path| files_in(parent).unwrap().into_iter().filter(|path| path.is_dir());
    let module = |case: PathBuf| -> Texts {
        let files = files_in(&case).unwrap().into_iter().filter(|path| path.extension().is_some_and(|end| end == "tf"));
        files.map(|path| (path.clone(), read(&path).unwrap().text)).collect()
    };
    let cases =
        directories(&Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata")).flat_map(|rule| directories(&rule));
    let modules: Vec<Texts> = cases.map(module).filter(|texts| !texts.is_empty()).collect();
    assert!(modules.len() > 50);
    modules
}

/// The texts as one module, under all rules.
fn unit(texts: &Texts) -> Unit {
    static POLICY: LazyLock<Arc<Policy>> = LazyLock::new(|| {
        let all = Selection { select: Some(vec!["all".to_owned()]), ..Selection::default() };
        Arc::new(Policy::new(Catalog::built_in().clone(), &[&all], &[], false))
    });
    let mut unit = Unit::default();
    let entry = |(path, text): &(PathBuf, String)| {
        let id = unit.add_file(Ok(Arc::new(Source::new(path, text))), Role::Walked);
        Entry::new(id, &path.file_name().unwrap().to_string_lossy())
    };
    let entries = texts.iter().map(entry).collect();
    unit.views.push(View { entries, pins: Pins::default(), policy: POLICY.clone() });
    unit
}

/// The texts after every fix, or `None` when the module has a problem, in which case nothing may change.
fn fixed(texts: &Texts) -> Option<Texts> {
    let result = unit(texts).fix(&mut |_| true);
    let failed = result.remaining.problems.iter().find(|problem| problem.message.starts_with("the fixes of"));
    assert!(failed.is_none(), "{failed:?} in {texts:#?}");
    let after = |(path, text): &(PathBuf, String)| {
        let changed = result.files.iter().find(|file| file.before.path == *path);
        (path.clone(), changed.map_or(text, |file| &file.after.text).clone())
    };
    result.remaining.problems.is_empty().then(|| texts.iter().map(after).collect())
}

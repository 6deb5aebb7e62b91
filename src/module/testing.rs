//! Modules for unit tests.

use std::sync::Arc;

use super::{File, Module, ModuleFile, Pins};
use crate::base::source::{FileId, Source};
use crate::syntax::Block;

/// Runs `test` on a module of one file, and on the block in it that is named `this`.
pub(crate) fn with_module<T>(text: &str, test: impl for<'m> FnOnce(&'m Module<'m>, &'m Block) -> T) -> T {
    // A module borrows from itself, so it cannot be dropped while a test's closure may hold it.
    let files = Box::leak(Box::new([File::new(FileId(0), Ok(Arc::new(Source::new("main.tf", text))))]));
    let entries = Box::leak(Box::new([ModuleFile::new(FileId(0), "main.tf")]));
    let module = Box::leak(Box::new(Module::new(files, entries, Box::leak(Box::<Pins>::default()))));

    let tree = files[0].tree().unwrap_or_else(|| panic!("{:?}", files[0].problem()));
    test(module, tree.body.blocks.iter().find(|block| block.name() == "this").expect("a block named `this`"))
}

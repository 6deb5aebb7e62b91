//! What a run found and changed.

use crate::engine::{Analysis, FixedFile};

#[derive(Debug, Default)]
pub(crate) struct Results {
    pub files_read: usize,
    /// The files that changed, or would.
    pub files: Vec<FixedFile>,
    /// What is left after those changes.
    pub analysis: Analysis,
}

impl Results {
    pub(super) fn absorb(&mut self, other: Self) {
        self.files_read += other.files_read;
        self.files.extend(other.files);
        self.analysis.absorb(other.analysis);
    }

    pub(super) fn sort(&mut self) {
        self.files.sort_by(|a, b| a.before.path.cmp(&b.before.path));
        self.analysis.sort();
    }
}

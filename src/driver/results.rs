//! What a run found and changed.

use std::collections::HashSet;
use std::path::Path;

use super::coverage::SeenCall;
use crate::engine::{Analysis, FixedFile, Related};
use crate::lang::Rule;
use crate::report::passed_over::PassedOver;
use crate::terraform::AddressKind;

#[derive(Debug, Default)]
pub(crate) struct Results {
    pub files_read: usize,
    /// The files that changed, or would.
    pub files: Vec<FixedFile>,
    /// What is left after those changes.
    pub analysis: Analysis,
    pub passed_over: PassedOver,
    pub(super) calls: Vec<SeenCall>,
}

impl Results {
    pub(super) fn absorb(&mut self, other: Self) {
        self.files_read += other.files_read;
        self.calls.extend(other.calls);
        self.files.extend(other.files);
        self.analysis.absorb(other.analysis);
    }

    /// A rule that also looks at calls says the same there, where it can be fixed.
    pub(super) fn drop_echoes(&mut self) {
        let applied = self.files.iter().flat_map(|file| &file.applied);
        let at_calls = self.analysis.findings.iter().chain(applied).filter(|it| it.address.kind == AddressKind::Module);
        let key = |rule: &Rule, file: &Path, call: &str| {
            (rule.id.clone(), file.parent().map(Path::to_owned), call.to_owned())
        };
        let reported: HashSet<_> = at_calls.map(|it| key(&it.rule, &it.source.path, &it.address.name)).collect();

        self.analysis.findings.retain(|finding| {
            let call = |it: &Related| Some(key(&finding.rule, &it.location.source.path, it.caller.call.as_ref()?));
            let is_echo = |causes: &[Related]| causes.iter().filter_map(call).any(|call| reported.contains(&call));
            finding.related.is_empty() || !finding.related.chunk_by(|a, b| a.caller == b.caller).all(is_echo)
        });
    }

    pub(super) fn sort(&mut self) {
        self.files.sort_by(|a, b| a.before.path.cmp(&b.before.path));
        self.analysis.sort();
    }
}

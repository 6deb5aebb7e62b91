//! What stays the same about a finding while its code moves, is reformatted or gets another value.
//!
//! Users store these, so a change to how they are made needs a new format version.

use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::engine::Finding;
use crate::syntax;

/// This much of a block is enough to tell it from its siblings.
const MAX_CODE_BYTES: usize = 2048;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// The directory and not the file, because Terraform does not care which file holds a block.
    pub module: String,
    pub address: String,
    pub rule: String,
    /// Empty for a finding on the block as a whole.
    pub argument: String,
    /// A digest of all the above, and a number from 1 among the findings that share it.
    pub fingerprint: String,
    /// Tells those apart. It is too short to give a value away.
    pub code: String,
}

impl Entry {
    pub(super) fn place(&self) -> [&str; 4] {
        [&self.module, &self.address, &self.rule, &self.argument]
    }
}

/// Takes each finding with its module, in the order of the source.
pub(crate) fn entries<'a>(findings: impl Iterator<Item = (&'a Finding, &'a str)>) -> Vec<Entry> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut entries = Vec::new();

    for (finding, module) in findings {
        let code = finding.source.slice(finding.section);
        let tokens = syntax::fingerprint(&code[..code.floor_char_boundary(MAX_CODE_BYTES)]);
        let mut entry = Entry {
            module: module.to_owned(),
            address: finding.address.to_string(),
            rule: finding.rule.id.clone(),
            argument: finding.argument.clone(),
            fingerprint: String::new(),
            code: digest(&[&tokens])[..4].to_owned(),
        };

        let place = digest(&entry.place());
        let count = counts.entry(place.clone()).or_default();
        *count += 1;
        entry.fingerprint = format!("{place}:{count}");
        entries.push(entry);
    }
    entries
}

/// 64-bit FNV-1a of the parts, each ended by a zero byte, in hexadecimal.
pub(crate) fn digest(parts: &[&str]) -> String {
    let mut hasher = FnvHasher::default();
    for part in parts {
        hasher.write(part.as_bytes());
        hasher.write(&[0]);
    }
    format!("{:016x}", hasher.finish())
}

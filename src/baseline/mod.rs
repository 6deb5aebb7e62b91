//! The findings that a team has put up with, so that only new ones fail. `docs/adopting.md` has the file's format.

mod entry;
mod file;

use std::collections::{HashMap, VecDeque};

pub(crate) use entry::{Entry, digest, entries};
pub(crate) use file::{Baseline, render};

/// How the findings of a run stand to a baseline.
pub(crate) struct Comparison {
    /// For each finding, whether the baseline has it.
    pub is_known: Vec<bool>,
    /// For each of the baseline's entries, whether a finding is left for it.
    pub is_found: Vec<bool>,
}

/// An entry excuses one finding in its place. Where a place has several, those with the same code pair up first,
/// so that the one left over is the one that was added.
pub(crate) fn compare(known: &[Entry], found: &[&Entry]) -> Comparison {
    let mut comparison = Comparison { is_known: vec![false; found.len()], is_found: vec![false; known.len()] };

    for needs_same_code in [true, false] {
        let key = |entry| (Entry::place(entry), needs_same_code.then_some(&entry.code));

        let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (index, entry) in known.iter().enumerate().filter(|(index, _)| !comparison.is_found[*index]) {
            waiting.entry(key(entry)).or_default().push_back(index);
        }

        for (entry, is_known) in found.iter().zip(&mut comparison.is_known).filter(|(_, is_known)| !**is_known) {
            let Some(index) = waiting.get_mut(&key(entry)).and_then(VecDeque::pop_front) else { continue };
            (*is_known, comparison.is_found[index]) = (true, true);
        }
    }
    comparison
}

//! Applies fixes, parses again, and repeats until nothing changes.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::claims::Claims;
use super::{Analysis, Finding, Surroundings, Unit};
use crate::base::edit::{self, Edit};
use crate::base::source::{FileId, MAX_FILE_BYTES, Problem, Source};
use crate::module::File;

/// Fixes of the same text wait for one another, a pass each.
const MAX_PASSES: usize = 200;

#[derive(Debug)]
pub(crate) struct FixedFile {
    pub before: Arc<Source>,
    pub after: Arc<Source>,
    /// The findings whose fixes changed this file. Their positions are those of their own pass.
    pub applied: Vec<Finding>,
}

#[derive(Debug, Default)]
pub(crate) struct Fixed {
    pub files: Vec<FixedFile>,
    /// What is left after the fixes. Its skipped matches and warnings have original positions.
    pub remaining: Analysis,
}

impl Unit {
    /// Applies each fix that `approve` accepts. It is asked in order, and again in later passes
    /// about findings that it declined. If anything goes wrong, no file changes.
    pub fn fix(mut self, surroundings: Surroundings<'_>, approve: &mut dyn FnMut(&Finding) -> bool) -> Fixed {
        let mut original = self.analyze(surroundings);
        let mut latest: Option<Analysis> = None;
        let mut changed: BTreeMap<FileId, FixedFile> = BTreeMap::new();
        let (hasher, mut states) = (RandomState::new(), HashSet::new());

        for pass in 0.. {
            let chosen = choose(&latest.as_ref().unwrap_or(&original).findings, approve);
            let Some(first) = chosen.first() else { break };
            let state = hasher.hash_one(self.files.iter().map(|file| &file.source.text).collect::<Vec<_>>());

            let applied = if !states.insert(state) {
                Err(failure(&first.source, &chosen, "never settle"))
            } else if pass == MAX_PASSES {
                Err(failure(&first.source, &chosen, "never settle within the limit of 200 passes"))
            } else {
                self.apply(&chosen, &mut changed)
            };
            if let Err(problem) = applied {
                original.problems.push(problem);
                return Fixed { files: Vec::new(), remaining: original };
            }
            latest = Some(self.analyze(surroundings));
        }

        if let Some(latest) = latest {
            original.findings = latest.findings;
            original.problems.extend(latest.problems);
        }
        Fixed {
            files: changed.into_values().filter(|file| file.before.text != file.after.text).collect(),
            remaining: original,
        }
    }

    fn apply(&mut self, chosen: &[&Finding], changed: &mut BTreeMap<FileId, FixedFile>) -> Result<(), Problem> {
        let mut by_file: BTreeMap<FileId, (Vec<&Edit>, Vec<&Finding>)> = BTreeMap::new();
        for &finding in chosen {
            for file in finding.fix.iter().flat_map(|fix| &fix.files) {
                let (edits, findings) = by_file.entry(file.edits[0].span.file).or_default();
                edits.extend(&file.edits);
                findings.push(finding);
            }
        }

        self.has_edits = true;
        for (id, (edits, findings)) in by_file {
            let before = self.files[id.index()].source.clone();
            let text = edit::apply(&before.text, 0, edits).ok_or_else(|| failure(&before, &findings, "overlap"))?;
            if text.len() > MAX_FILE_BYTES {
                return Err(failure(&before, &findings, "grow the file past the limit of 16 MiB"));
            }

            let after = Arc::new(Source::new(&before.path, text));
            self.files[id.index()] = File::new(id, Ok(after.clone()));
            self.files[id.index()]
                .tree()
                .ok_or_else(|| failure(&before, &findings, "give text that does not parse"))?;

            let file = changed.entry(id).or_insert(FixedFile { before, after: after.clone(), applied: Vec::new() });
            file.after = after;
            file.applied.extend(findings.into_iter().cloned());
        }
        Ok(())
    }
}

/// At most one fix for each claim, so that two rules never both add a `lifecycle` to a block.
fn choose<'a>(findings: &'a [Finding], approve: &mut dyn FnMut(&Finding) -> bool) -> Vec<&'a Finding> {
    let mut claims = Claims::default();
    let mut chosen = Vec::new();
    for finding in findings {
        let Some(fix) = finding.applicable_fix(true) else { continue };
        if fix.claims.iter().all(|claim| claims.is_free(&finding.rule.id, claim)) && approve(finding) {
            fix.claims.iter().for_each(|claim| claims.take(&finding.rule.id, claim));
            chosen.push(finding);
        }
    }
    chosen
}

fn failure(source: &Source, findings: &[&Finding], what: &str) -> Problem {
    let rules: BTreeSet<&str> = findings.iter().map(|finding| finding.rule.id.as_str()).collect();
    let rules = rules.into_iter().collect::<Vec<_>>().join(", ");
    Problem::new(
        &source.path,
        format!("the fixes of {rules} {what}, so the module is left as it was; use `--ignore` to fix the rest"),
    )
}

//! The baseline as JSON Lines. No line depends on another, so keeping both sides of a conflict is a valid merge.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::base::source::{BYTE_ORDER_MARK, Position, Problem, Source};
use crate::syntax::lexer::CONFLICT_MARKERS;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    tfmend_baseline: u64,
}

#[derive(Default)]
pub(crate) struct Baseline {
    pub entries: Vec<Entry>,
    /// Where each stands.
    pub positions: Vec<Position>,
    /// The first of Git's markers. The entries are those of both sides.
    pub conflict: Option<Problem>,
}

impl Baseline {
    /// An empty file has no entries.
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let text = source.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&source.text);
        let (mut baseline, mut has_header, mut seen) = (Self::default(), false, HashSet::new());

        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let position = Position { line: index + 1, column: 1 };
            let problem = |message: &str| Problem { position: Some(position), ..Problem::new(&source.path, message) };

            if CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker)) {
                let message = "this is a Git conflict marker; delete the markers and keep the lines of both sides";
                baseline.conflict.get_or_insert(problem(message));
                continue;
            }

            if let Ok(Header { tfmend_baseline: version }) = serde_json::from_str(line) {
                if version != VERSION {
                    return Err(problem(&format!("this baseline has version {version}, which needs a later tfmend")));
                }
                has_header = true;
                continue;
            }

            // The file may be anything, so the message quotes none of it.
            if !has_header {
                return Err(problem("this is no tfmend baseline, which starts with `{\"tfmend_baseline\":1}`"));
            }
            let entry: Entry =
                serde_json::from_str(line).map_err(|_| problem("this line is no whole entry; restore or delete it"))?;
            if seen.insert(entry.fingerprint.clone()) {
                baseline.entries.push(entry);
                baseline.positions.push(position);
            }
        }
        Ok(baseline)
    }
}

/// Sorted, so that a change to one module touches only its own lines.
pub(crate) fn render(mut entries: Vec<Entry>) -> String {
    fn line(value: &impl Serialize) -> String {
        serde_json::to_string(value).expect("it holds only strings and numbers") + "\n"
    }

    entries.sort();
    line(&Header { tfmend_baseline: VERSION }) + &entries.iter().map(line).collect::<String>()
}

//! The line of source that is shown for a place.

use std::ops::Range;
use std::sync::LazyLock;

use annotate_snippets::{AnnotationKind, Element, Snippet};
use regex_lite::Regex;

use super::{one_line, shown};
use crate::base::source::Location;

/// In characters. A file that is all on one line needs an end somewhere.
const MAX_LENGTH: usize = 200;

/// Perhaps a block's header, and then only names and punctuation.
static WITHOUT_VALUES: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"^(\s*\w+ +"[\w-]+" *\{)?([\s=:,.{}()\[\]]|[A-Za-z_][\w-]*)*$"#;
    Regex::new(pattern).expect("the pattern is valid")
});
static OWN_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"("[\w-]+"|[A-Za-z_][\w-]*)\s*[=:]\s*$"#).expect("the pattern is valid"));

pub(super) struct Excerpt {
    path: String,
    line_number: usize,
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    /// The whole line on which the place starts.
    pub fn in_line(place: &Location) -> Self {
        let Location { source, span } = place;
        let start = source.line_start(span.start());
        let line = source.text[start..source.next_line_start(start)].trim_end();

        let marked = (span.start() - start).min(line.len())..(span.end() - start).min(line.len());
        Self { path: one_line(&shown(&source.path)), line_number: place.position().line, text: line.to_owned(), marked }
    }

    /// Likewise, but without the other values on that line, which may be another variable's secret.
    pub fn alone(place: &Location) -> Self {
        let line = Self::in_line(place);
        let (before, after) = (&line.text[..line.marked.start], &line.text[line.marked.end..]);
        let marked: String = line.text[line.marked.clone()].chars().take(MAX_LENGTH).collect();

        let nearby = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_LENGTH))..];
        let before = match OWN_NAME.find(nearby) {
            _ if before == nearby && WITHOUT_VALUES.is_match(before) => before.to_owned(),
            name => {
                let name = name.map_or("", |name| name.as_str());
                " ".repeat(before[..before.len() - name.len()].chars().count()) + name
            }
        };
        let after = if after.len() <= MAX_LENGTH && WITHOUT_VALUES.is_match(after) { after } else { "" };
        Self { marked: before.len()..before.len() + marked.len(), text: [&before, &marked, after].concat(), ..line }
    }

    pub fn element(&self, kind: AnnotationKind, label: String) -> Element<'_> {
        let snippet = Snippet::source(&self.text).path(&self.path).line_start(self.line_number);
        snippet.annotation(kind.span(self.marked.clone()).label(one_line(&label))).into()
    }
}

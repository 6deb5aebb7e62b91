//! Finds a plan's sensitive values wherever else they are. The plan's own masks miss copies, such as `tags_all`.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use aho_corasick::{AhoCorasick, MatchKind};
use serde_json::Value as Json;

use super::Mask;
use crate::syntax;

/// A shorter secret would be found in anything, so it counts only as a whole value.
const MIN_SEARCHED: usize = 4;
/// Likewise for one line of a longer secret, such as a key.
const MIN_LINE: usize = 12;
/// Likewise for the written start or end of a secret that a template makes.
const MIN_EDGE: usize = 6;

#[derive(Default)]
pub(super) struct Collected(BTreeSet<String>);

impl Collected {
    pub fn add(&mut self, json: &Json, sensitive: &Mask) {
        match json {
            _ if *sensitive == Mask::None => {}
            Json::Array(items) => items.iter().for_each(|item| self.add(item, sensitive.item())),
            Json::Object(items) => items.iter().for_each(|(key, item)| self.add(item, sensitive.part(key))),
            Json::String(text) if !text.trim().is_empty() => _ = self.0.insert(text.clone()),
            Json::Number(number) if number.as_u64() != Some(0) => _ = self.0.insert(number.to_string()),
            _ => {}
        }
    }
}

/// It can tell where a secret is, and cannot give one out.
pub(crate) struct Secrets {
    short: HashSet<String>,
    /// The lines of the longer ones, without their indent. Each counts as a whole value and as a whole line.
    lines: HashSet<String>,
    in_values: AhoCorasick,
    /// Also has each as HCL spells it, and line by line.
    in_text: AhoCorasick,
    forwards: BTreeSet<String>,
    backwards: BTreeSet<String>,
}

impl Secrets {
    pub(super) fn new(Collected(all): Collected) -> Option<Self> {
        let (short, long): (Vec<_>, Vec<_>) = all.into_iter().partition(|text| text.chars().count() < MIN_SEARCHED);
        let lines = long.iter().flat_map(|text| text.lines()).map(str::trim).filter(|it| it.len() >= MIN_SEARCHED);
        let lines = lines.map(str::to_owned).collect();
        let forwards: BTreeSet<String> = long.iter().map(|text| escaped(text)).collect();
        let backwards = forwards.iter().map(|text| reversed(text)).collect();

        let trimmed = long.iter().map(|text| text.trim()).filter(|text| text.len() >= MIN_SEARCHED);
        let long: BTreeSet<String> = long.iter().map(String::as_str).chain(trimmed).flat_map(in_json).collect();
        let mut spellings: BTreeSet<String> = short.iter().map(|text| syntax::quote(text)).collect();
        for text in &long {
            let lines = text.lines().map(str::trim).filter(|line| line.len() >= MIN_LINE || *line == text.trim());
            spellings.extend(lines.map(str::to_owned).chain([text.clone(), escaped(text)]));
        }

        let in_text = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(spellings).ok()?;
        let in_values = AhoCorasick::new(long).ok()?;
        Some(Self { short: short.into_iter().collect(), lines, in_values, in_text, forwards, backwards })
    }

    pub fn is_empty(&self) -> bool {
        self.in_text.patterns_len() == 0
    }

    pub(super) fn are_in_value(&self, value: &str) -> bool {
        self.short.contains(value)
            || self.lines.contains(value)
            || (self.in_values.patterns_len() > 0 && self.in_values.is_match(value))
    }

    pub fn are_in_text(&self, text: &str) -> bool {
        self.places(text).next().is_some()
    }

    /// In code or in a message. They may overlap.
    fn places<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let searched = if self.is_empty() { "" } else { text };
        self.spelled_out(searched).chain(self.whole_lines(searched)).chain(self.template_edges(searched))
    }

    /// A plain word, such as the user name `postgres`, counts only within quotes.
    fn spelled_out<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        self.in_text.find_iter(text).map(|found| found.range()).filter(|range| {
            let line = text[..range.start].rsplit('\n').next().unwrap_or("");
            let is_word = range.len() < MIN_LINE && text[range.clone()].bytes().all(|byte| byte.is_ascii_lowercase());
            !is_word || line.matches('"').count() % 2 == 1
        })
    }

    fn whole_lines<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let lines = text.lines().map(str::trim).filter(|line| self.lines.contains(*line));
        lines.map(|line| range_in(text, line))
    }

    /// The `abc` and `xyz` of `"abc${…}xyz"`, where a secret starts or ends so.
    fn template_edges<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let has_start = |secrets: &BTreeSet<String>, start: String| {
            start.len() >= MIN_EDGE && secrets.range(start.clone()..).next().is_some_and(|it| it.starts_with(&start))
        };

        let parts = text.lines().filter(|line| line.contains("${")).flat_map(|line| line.split('"'));
        let edges = parts.flat_map(move |part| {
            // Every URL starts with a scheme.
            let start = part.split_once("${").map(|(start, _)| start).filter(|start| !start.ends_with("://"));
            let end = part.rsplit_once('}').map(|(_, end)| end);
            [
                start.filter(|start| has_start(&self.forwards, (*start).to_owned())),
                end.filter(|end| has_start(&self.backwards, reversed(end))),
            ]
        });
        edges.flatten().map(|edge| range_in(text, edge))
    }

    /// The text with stars for each secret, and every line and offset in its place. `None` when it has none.
    pub fn masked(&self, text: &str) -> Option<String> {
        let mut places = self.places(text).peekable();
        places.peek()?;

        let mut bytes = text.as_bytes().to_vec();
        for place in places {
            bytes[place].iter_mut().filter(|byte| !matches!(byte, b'\n' | b'\r')).for_each(|byte| *byte = b'*');
        }
        Some(String::from_utf8(bytes).expect("each place holds whole characters"))
    }
}

/// `part` is a slice of `text`.
fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// As it stands between quotes in HCL.
fn escaped(text: &str) -> String {
    let quoted = syntax::quote(text);
    quoted[1..quoted.len() - 1].to_owned()
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}

/// The text, and what `jsonencode` and other encoders make of it, also within a document in a document.
fn in_json(text: &str) -> Vec<String> {
    let plain = |text: &str| {
        let quoted = Json::from(text).to_string();
        quoted[1..quoted.len() - 1].to_owned()
    };
    let by_terraform = |text: &str| plain(text).replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026");
    vec![text.to_owned(), plain(text), plain(&plain(text)), by_terraform(text), by_terraform(&by_terraform(text))]
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn secrets(values: Json) -> Secrets {
        let mut collected = Collected::default();
        collected.add(&values, &Mask::All);
        Secrets::new(collected).unwrap()
    }

    #[test]
    fn a_secret_is_masked_however_hcl_spells_it() {
        let secrets = secrets(json!(["a\"b${c}", "first line of key\nsecond line of key\n", "xy", "postgres"]));
        for (text, expected) in [
            (r#"a = "a\"b$${c}""#, r#"a = "*********""#),
            ("  second line of key\r\n", "  ******************\r\n"),
            (r#"xy = ["xy", "xyz"]"#, r#"xy = [****, "xyz"]"#),
            (r#"a = [db.postgres.id, "postgres"]"#, r#"a = [db.postgres.id, "********"]"#),
        ] {
            assert_eq!(secrets.masked(text).as_deref(), Some(expected));
        }
    }

    #[test]
    fn the_written_parts_of_a_secret_are_masked() {
        let secrets = secrets(json!(["user\nk3y=é1\n", "Spring-eu-Autumn9", "https://host/?key"]));
        for (text, expected) in [
            ("  k3y=é1\n  user = 1\n", "  *******\n  user = 1\n"),
            (r#"a = "Spring-${var.region}-Autumn9""#, r#"a = "*******${var.region}********""#),
            (
                r#"a = ["https://${b}", "Winter-${b}", "Spring-${b}"]"#,
                r#"a = ["https://${b}", "Winter-${b}", "*******${b}"]"#,
            ),
        ] {
            assert_eq!(secrets.masked(text).as_deref(), Some(expected));
        }
    }

    #[test]
    fn a_line_of_a_secret_and_its_trimmed_text_are_secrets() {
        let secrets = secrets(json!(["one-line\n", "first\n  second\n"]));
        let found = ["Bearer one-line", "second", "second thoughts"].map(|value| secrets.are_in_value(value));
        assert_eq!(found, [true, true, false]);
    }

    #[test]
    fn a_secret_is_found_in_encoded_json() {
        assert!(secrets(json!("pa\"ss<9&z")).are_in_value(r#"{"key":"pa\"ss\u003c9\u0026z"}"#));
    }

    #[test]
    fn a_short_secret_counts_only_as_a_whole_value() {
        let secrets = secrets(json!({ "pin": 42, "password": "hunter2", "empty": "" }));
        let found = ["42", "eu-42", "db://u:hunter2@host", ""].map(|value| secrets.are_in_value(value));
        assert_eq!(found, [true, false, true, false]);
    }
}

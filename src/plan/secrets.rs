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
    in_values: AhoCorasick,
    /// Also has each as HCL spells it, and line by line.
    in_text: AhoCorasick,
}

impl Secrets {
    pub(super) fn new(Collected(all): Collected) -> Option<Self> {
        let (short, long): (Vec<_>, Vec<_>) = all.into_iter().partition(|text| text.chars().count() < MIN_SEARCHED);
        let long: Vec<String> =
            long.iter().flat_map(|text| in_json(text)).collect::<BTreeSet<_>>().into_iter().collect();
        let mut spellings: BTreeSet<String> = short.iter().map(|text| syntax::quote(text)).collect();
        for text in &long {
            let quoted = syntax::quote(text);
            let lines = text.lines().map(str::trim).filter(|line| line.len() >= MIN_LINE || *line == text.trim());
            spellings.extend(lines.chain([&**text, &quoted[1..quoted.len() - 1]]).map(str::to_owned));
        }

        let in_text = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(spellings).ok()?;
        Some(Self { short: short.into_iter().collect(), in_values: AhoCorasick::new(long).ok()?, in_text })
    }

    pub fn is_empty(&self) -> bool {
        self.in_text.patterns_len() == 0
    }

    pub(super) fn are_in_value(&self, value: &str) -> bool {
        self.short.contains(value) || (self.in_values.patterns_len() > 0 && self.in_values.is_match(value))
    }

    pub fn are_in_text(&self, text: &str) -> bool {
        self.places(text).next().is_some()
    }

    /// In code or in a message. A plain word, such as the user name `postgres`, counts only within quotes.
    pub fn places<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let searched = if self.is_empty() { "" } else { text };
        self.in_text.find_iter(searched).map(|found| found.range()).filter(|range| {
            let line = text[..range.start].rsplit('\n').next().unwrap_or("");
            let is_word = range.len() < MIN_LINE && text[range.clone()].bytes().all(|byte| byte.is_ascii_lowercase());
            !is_word || line.matches('"').count() % 2 == 1
        })
    }

    /// The text with stars for each secret, and every line and offset in its place. `None` when it has none.
    pub fn masked(&self, text: &str) -> Option<String> {
        let (mut masked, mut copied) = (String::new(), 0);
        for place in self.places(text) {
            masked.push_str(&text[copied..place.start]);
            let star = |byte: u8| if matches!(byte, b'\n' | b'\r') { char::from(byte) } else { '*' };
            masked.extend(text[place.clone()].bytes().map(star));
            copied = place.end;
        }
        (copied > 0).then(|| masked + &text[copied..])
    }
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

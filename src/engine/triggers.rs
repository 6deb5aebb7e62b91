//! One search for all the words that rules need, so that most files and most rules are never parsed.
//!
//! An automaton for a thousand words is slow to build and to run. So the search looks only for the few stems that
//! they start with, such as `aws_`, and each hit is looked up among the sorted words.

use aho_corasick::{AhoCorasick, AhoCorasickKind, Input, MatchKind};

/// Words that start with this many equal bytes share a stem.
const STEM_BYTES: usize = 4;

/// Which words a text contains, by their sorted indexes.
pub(super) struct Words(Vec<usize>);

impl Words {
    pub fn has_any(&self, group: &[usize]) -> bool {
        group.iter().any(|word| self.0.binary_search(word).is_ok())
    }
}

pub(super) struct Triggers {
    /// Sorted.
    words: Vec<String>,
    /// For each word, the longest other one that it starts with.
    prefixes: Vec<Option<usize>>,
    /// Each word with each rule that it can set off, in order.
    rules: Vec<(usize, usize)>,
    stems: AhoCorasick,
}

impl Triggers {
    /// Takes the words of each rule.
    pub fn new(each_rule: impl Iterator<Item = Vec<String>>) -> Self {
        let pairs = each_rule.enumerate().flat_map(|(rule, words)| words.into_iter().map(move |word| (word, rule)));
        let mut pairs = Vec::from_iter(pairs);
        pairs.sort();

        let (mut words, mut prefixes, mut rules) = (Vec::<String>::new(), Vec::new(), Vec::new());
        for (word, rule) in pairs {
            if words.last() != Some(&word) {
                prefixes.push(longest_start(word.as_bytes(), &words, &prefixes));
                words.push(word);
            }
            rules.push((words.len() - 1, rule));
        }

        let alike = words.chunk_by(|a, b| shared_start(a, b).len() >= STEM_BYTES);
        let stems = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostFirst)
            .kind(Some(AhoCorasickKind::NoncontiguousNFA))
            .build(alike.map(|group| shared_start(&group[0], &group[group.len() - 1])))
            .expect("rule files are too small to overflow the automaton");
        Self { words, prefixes, rules, stems }
    }

    pub fn index_of(&self, word: &str) -> Option<usize> {
        self.words.binary_search_by(|known| known.as_str().cmp(word)).ok()
    }

    pub fn scan(&self, text: &str) -> Words {
        let from = |start: usize| self.stems.find(Input::new(text).range(start..)).map(|hit| hit.start());

        let mut found = Vec::new();
        for at in std::iter::successors(from(0), |at| from(at + 1)) {
            let longest = longest_start(&text.as_bytes()[at..], &self.words, &self.prefixes);
            found.extend(std::iter::successors(longest, |&longer| self.prefixes[longer]));
        }
        Words(sorted(found))
    }

    /// The rules that have one of these words, in order.
    pub fn rules_for(&self, words: &Words) -> Vec<usize> {
        let rules_of = |word: usize| {
            let first = self.rules.partition_point(|pair| pair.0 < word);
            self.rules[first..].iter().take_while(move |pair| pair.0 == word).map(|pair| pair.1)
        };
        sorted(words.0.iter().copied().flat_map(rules_of).collect())
    }
}

/// The longest word that `text` starts with. It is the last one that sorts before `text`, or a prefix of that.
fn longest_start(text: &[u8], words: &[String], prefixes: &[Option<usize>]) -> Option<usize> {
    let last = words.partition_point(|word| word.as_bytes() <= text).checked_sub(1);
    std::iter::successors(last, |&longer| prefixes[longer]).find(|&word| text.starts_with(words[word].as_bytes()))
}

fn shared_start<'a>(a: &'a str, b: &str) -> &'a [u8] {
    &a.as_bytes()[..a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()]
}

fn sorted(mut indexes: Vec<usize>) -> Vec<usize> {
    indexes.sort_unstable();
    indexes.dedup();
    indexes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scan_finds_just_the_words_that_a_text_contains() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = |longest| -> String {
            (0..random.usize(1..longest)).map(|_| random.choice(['a', 'b', 'é', 'è']).unwrap()).collect()
        };

        for _ in 0..300 {
            let (words, text) = (Vec::from_iter((0..30).map(|_| text(7))), text(40));
            let triggers = Triggers::new(words.iter().map(|word| vec![word.clone()]));

            let expected = Vec::from_iter((0..words.len()).filter(|&rule| text.contains(&words[rule])));
            assert_eq!(triggers.rules_for(&triggers.scan(&text)), expected, "{text} {words:?}");
        }
    }
}

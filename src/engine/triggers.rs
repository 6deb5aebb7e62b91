//! One search for all the words that rules need, so that most files are never parsed.

use aho_corasick::{AhoCorasick, AhoCorasickKind, Input, MatchKind};

use crate::lang::Case;

/// Which words a text contains, by their index.
pub(super) struct Words(Vec<bool>);

impl Words {
    fn has_any(&self, group: &[usize]) -> bool {
        group.iter().any(|&word| self.0[word])
    }
}

struct Needs {
    in_file: Vec<usize>,
    in_module: Vec<Vec<usize>>,
}

pub(super) struct Triggers {
    words: Vec<String>,
    search: AhoCorasick,
    /// One for each case.
    needs: Vec<Needs>,
}

impl Triggers {
    pub fn new<'a>(cases: impl Iterator<Item = &'a Case>) -> Self {
        let mut words: Vec<String> = Vec::new();
        let mut indexes = |group: Vec<String>| -> Vec<usize> {
            let index = |word: String| {
                words.iter().position(|known| *known == word).unwrap_or_else(|| {
                    words.push(word);
                    words.len() - 1
                })
            };
            group.into_iter().map(index).collect()
        };
        let needs = cases
            .map(|case| Needs {
                in_file: indexes(case.file_words()),
                in_module: case.module_words().into_iter().map(&mut indexes).collect(),
            })
            .collect();
        let search = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostLongest)
            .kind(Some(AhoCorasickKind::DFA))
            .build(&words)
            .expect("rule files are too small to overflow the automaton");
        Self { words, search, needs }
    }

    /// The longest word at each offset. The others there are its prefixes.
    fn hits(&self, text: &str) -> impl Iterator<Item = usize> {
        let from = move |start: usize| self.search.find(Input::new(text).range(start..));
        std::iter::successors(from(0), move |hit| from(hit.start() + 1)).map(|hit| hit.pattern().as_usize())
    }

    fn prefixes(&self, word: usize) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(move |&other| self.words[word].starts_with(&self.words[other]))
    }

    pub fn scan(&self, text: &str) -> Words {
        let mut found = vec![false; self.words.len()];
        for word in self.hits(text) {
            if !found[word] {
                self.prefixes(word).for_each(|prefix| found[prefix] = true);
            }
        }
        Words(found)
    }

    pub fn may_match(&self, text: &str) -> bool {
        let mut words = self.hits(text).flat_map(|word| self.prefixes(word));
        words.any(|word| self.needs.iter().any(|needs| needs.in_file.contains(&word)))
    }

    /// The cases whose words are somewhere in the module.
    pub fn cases_in_module(&self, files: &[Words]) -> Vec<usize> {
        let present = |group: &Vec<usize>| files.iter().any(|words| words.has_any(group));
        (0..self.needs.len()).filter(|&case| self.needs[case].in_module.iter().all(present)).collect()
    }

    pub fn case_in_file(&self, case: usize, file: &Words) -> bool {
        file.has_any(&self.needs[case].in_file)
    }
}

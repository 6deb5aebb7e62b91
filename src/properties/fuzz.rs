//! Random input for everything that we parse ourselves.

use fastrand::Rng;

use super::{fixed, fixtures, rounds};
use crate::lang::{self, Origin};
use crate::source::{FileId, Source};
use crate::syntax::{self, Expr};
use crate::transforms::azurerm::shell;
use crate::version::{Version, VersionSet};

const HCL: &[&str] = &[
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "\"",
    "${",
    "%{",
    "$${",
    "~}",
    "=",
    ":",
    ",",
    "?",
    "=>",
    "...",
    ".",
    "*",
    "+",
    "-",
    "!",
    "&&",
    "<",
    "\n",
    "\r\n",
    "\r",
    " ",
    "\t",
    "<<E\n",
    "<<-E\n",
    "\nE\n",
    "E",
    "#",
    "//",
    "/*",
    "*/",
    "\\",
    "for ",
    " in ",
    "if ",
    "endif",
    "k",
    "k = 1\n",
    "1",
    "null",
    "é",
    "\u{feff}",
    "\u{a0}",
    "local.a",
    "each.value",
    "/",
];
const DIRECTIVES: &[&str] =
    &["# tfmend:ignore", "/* tfmend:ignore", "-file", " ", ",", "all", "a-b", "*", "*/", "\n", "é", "#"];

fn soup(pieces: &[&str], most: usize, rng: &mut Rng) -> String {
    (0..rng.usize(1..=most)).map(|_| *rng.choice(pieces).unwrap()).collect()
}

fn mutated(text: &str, pieces: &[&str], rng: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.usize(1..3) {
        let start = text.floor_char_boundary(rng.usize(..=text.len()));
        let end = text.floor_char_boundary(start + rng.choice([0, 0, 1, 8]).unwrap());
        text.replace_range(start..end, &soup(pieces, 3, rng));
    }
    text
}

fn repeat(times: u64, mut check: impl FnMut(&mut Rng)) {
    (0..times * rounds()).for_each(|seed| check(&mut Rng::with_seed(seed)));
}

#[test]
fn a_constraint_means_the_same_as_all_its_clauses() {
    let pieces =
        ["~>", ">=", "<", "!=", "=", ">", ",", ", ", "0", "1", "3.", "2.0", ".", "-rc", "v", "4294967294", "é", " "];
    repeat(5000, |rng| {
        let text = soup(&pieces, 8, rng);
        let Ok(set) = text.parse::<VersionSet>() else { return };
        let random = Version([rng.u32(..4), rng.u32(..3), rng.u32(..2)]);
        for version in set.newest().into_iter().chain([random]) {
            let in_each = text.split(',').all(|clause| clause.parse::<VersionSet>().unwrap().contains(version));
            assert_eq!(set.contains(version), in_each, "{text:?} and {version}");
        }
    });
}

#[test]
fn shell_words_lie_in_order_within_the_script() {
    let pieces = ["a", " ", "\"", "'", "\\", "\n", "&&", ";", ">", "#", "é", "sudo ", "(", "-", "="];
    repeat(5000, |rng| {
        let script = soup(&pieces, 12, rng);
        let mut end = 0;
        for word in shell::commands(&script).iter().flat_map(|command| &command.words) {
            assert!(
                end <= word.range.start
                    && script.get(word.range.clone()).is_some_and(|raw| raw.len() >= word.text.len()),
                "{script:?}"
            );
            end = word.range.end;
        }
    });
}

#[test]
fn the_spans_of_a_repaired_file_fit_the_original() {
    repeat(20_000, |rng| {
        let text = format!("a = {}\n", soup(HCL, 9, rng));
        let Ok(tree) = syntax::parse(&Source::new("", &text), FileId(0)) else { return };
        for expr in tree.body.expressions().into_iter().flat_map(Expr::descendants) {
            assert!(text.get(expr.span.range()).is_some_and(|source| !source.is_empty()), "{text:?}");
            assert!(expr.children().iter().all(|child| expr.span.contains(child.span)), "{text:?}");
        }
    });
}

#[test]
fn damaged_modules_and_ignore_comments_are_refused_or_fixed_soundly() {
    let modules = fixtures();
    repeat(500, |rng| {
        let mut texts = rng.choice(&modules).unwrap().clone();
        let index = rng.usize(..texts.len());
        texts[index].1 = mutated(&texts[index].1, rng.choice([HCL, DIRECTIVES]).unwrap(), rng);
        if let Some(after) = fixed(&texts) {
            assert_eq!(fixed(&after).as_ref(), Some(&after));
        }
    });
}

#[test]
fn a_damaged_rule_file_loads_or_has_a_position() {
    let manual = include_str!("../../docs/writing-rules.md");
    let rules: Vec<&str> = manual.split("```hcl\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let pieces = [HCL, &["1 % 0", "self.", "other", "copy(", "value(", "1e999", "-1"]].concat();
    repeat(3000, |rng| {
        let text = mutated(rng.choice(&rules).unwrap(), &pieces, rng);
        if let Err(problem) = lang::load(&Source::new("rule.hcl", &text), Origin::User) {
            assert!(problem.position.is_some(), "{text}");
        }
    });
}

//! Random input for everything that we parse ourselves.

use std::sync::Arc;

use fastrand::Rng;

use super::{Floor, for_each_fixture, rounds};
use crate::base::source::{FileId, Source};
use crate::base::version::{Version, VersionSet};
use crate::engine::catalog::Catalog;
use crate::engine::{Policy, Unit, no_surroundings};
use crate::syntax::{self, Expr};
use crate::transforms::azurerm::shell;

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
    let parsed = Floor::default();
    repeat(5000, |rng| {
        let text = soup(&pieces, 8, rng);
        let Ok(set) = text.parse::<VersionSet>() else { return };
        let random = Version([rng.u32(..4), rng.u32(..3), rng.u32(..2)]);
        for version in set.newest().into_iter().chain([random]) {
            let in_each = text.split(',').all(|clause| clause.parse::<VersionSet>().unwrap().contains(version));
            assert_eq!(set.contains(version), in_each, "{text:?} and {version}");
        }
        parsed.count();
    });
    parsed.demand(500);
}

#[test]
fn shell_words_lie_in_order_within_the_script() {
    let pieces = ["a", " ", "\"", "'", "\\", "\n", "&&", ";", ">", "#", "é", "sudo ", "(", "-", "="];
    let words = Floor::default();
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
            words.count();
        }
    });
    words.demand(2000);
}

#[test]
fn the_spans_of_a_repaired_file_fit_the_original() {
    let parsed = Floor::default();
    repeat(20_000, |rng| {
        let text = format!("a = {}\n", soup(HCL, 9, rng));
        let Ok(tree) = syntax::parse(&Source::new("", &text), FileId(0)) else { return };
        for expr in tree.body.expressions().into_iter().flat_map(Expr::descendants) {
            assert!(text.get(expr.span.range()).is_some_and(|source| !source.is_empty()), "{text:?}");
            assert!(expr.children().iter().all(|child| expr.span.contains(child.span)), "{text:?}");
        }
        parsed.count();
    });
    parsed.demand(200);
}

#[test]
fn damaged_modules_and_ignore_comments_are_refused_or_fixed_soundly() {
    let accepted = Floor::default();
    for_each_fixture(|fixture| {
        for round in 0..2 * rounds() {
            let rng = &mut Rng::with_seed(fixture.seed() + round);
            let mut texts = fixture.texts.clone();
            let index = rng.usize(..texts.len());
            texts[index].1 = mutated(&texts[index].1, rng.choice([HCL, DIRECTIVES]).unwrap(), rng);

            let Some(after) = fixture.fixed(&texts) else { continue };
            assert_eq!(fixture.fixed(&after).as_ref(), Some(&after));
            accepted.count();
        }
    });
    accepted.demand(80);
}

/// The manual's rules, each with the module that the manual shows it on.
fn documented_rules() -> Vec<(&'static str, String)> {
    let fenced = |opening| {
        let manual = include_str!("../../docs/writing-rules.md");
        manual.split(opening).skip(1).map(|rest| rest.split("```").next().unwrap())
    };
    let before = |diff: &str| {
        let lines = diff.lines().filter(|line| !line.starts_with('+'));
        lines.map(|line| format!("{}\n", line.get(1..).unwrap_or(""))).collect()
    };
    fenced("```hcl\n").zip(fenced("```diff\n").map(before)).collect()
}

#[test]
fn a_damaged_rule_is_refused_at_its_own_lines_or_fixes_soundly() {
    let rules = documented_rules();
    let pieces = [HCL, &["1 % 0", "self.", "other", "copy(", "value(", "1e999", "-1"]].concat();
    let (refused, applied) = (Floor::default(), Floor::default());
    repeat(3000, |rng| {
        let (rule, module) = rng.choice(&rules).unwrap();
        // The intact rule comes first, and no error may be blamed on it.
        let intact = rule.replacen("rule \"", "rule \"intact-", 1);
        let text = format!("{intact}{}", mutated(rule, &pieces, rng));

        let mut catalog = Catalog::built_in().clone();
        if let Err(problem) = catalog.add(&Source::new("rule.hcl", &text)) {
            let damaged_lines = intact.lines().count() + 1..=text.lines().count() + 1;
            assert!(damaged_lines.contains(&problem.position.unwrap().line), "{problem} in\n{text}");
            return refused.count();
        }

        let policy = Arc::new(Policy::only(catalog, "team-*"));
        let fix = |text: &str| {
            Unit::single(Source::new("main.tf", text), policy.clone()).fix(&no_surroundings, &mut |_| true)
        };
        let result = fix(module);
        assert_eq!(result.remaining.problems, [], "{text}");
        let Some(file) = result.files.first() else { return };
        assert!(fix(&file.after.text).files.is_empty(), "a second run changes more:\n{text}");
        applied.count();
    });
    refused.demand(1500);
    applied.demand(50);
}

//! Skipping files, blocks and rules changes no result.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Fixture, Floor, Texts, for_each_fixture};
use crate::base::source::{FileId, Source};
use crate::driver::{Driver, Task};
use crate::engine::catalog::{Catalog, Selection};
use crate::engine::{Analysis, Policy};
use crate::syntax;

fn results(fixture: &mut Fixture, texts: &Texts) -> Vec<String> {
    described(&fixture.check(texts))
}

fn described(analysis: &Analysis) -> Vec<String> {
    let findings = analysis.findings.iter().map(|finding| {
        let fix =
            finding.fix.as_ref().map(|fix| (fix.safety, fix.effect, &fix.doubts, fix.edits().collect::<Vec<_>>()));
        format!("{} {:?} {} {:?} {fix:?}", finding.rule.id, finding.span, finding.message, finding.notes)
    });
    findings.chain(analysis.problems.iter().map(ToString::to_string)).collect()
}

/// A last comment with every word that a rule or a lookup searches for turns all skipping off.
#[test]
fn findings_and_edits_are_the_same_with_skipping_off() {
    let cases = Catalog::built_in().rules().flat_map(|rule| &rule.cases);
    let rule_words: BTreeSet<String> =
        cases.flat_map(|case| [case.file_words(), case.module_words().concat()].concat()).collect();

    let with_findings = Floor::default();
    for_each_fixture(|fixture| {
        let texts = fixture.texts.clone();
        let own_words =
            texts.iter().flat_map(|(_, text)| text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-'));
        let words: BTreeSet<&str> = rule_words.iter().map(String::as_str).chain(own_words).collect();
        let comment = format!("\n\n# {}\n", words.into_iter().collect::<Vec<_>>().join(" "));
        let unskippable: Texts = texts.iter().map(|(path, text)| (path.clone(), format!("{text}{comment}"))).collect();

        let expected = results(fixture, &texts);
        assert_eq!(expected, results(fixture, &unskippable), "{}", fixture.directory.display());
        if !expected.is_empty() {
            with_findings.count();
        }
    });
    with_findings.demand(200);
}

/// A policy that lists its misses looks at every block, whatever words it has.
#[test]
fn a_rule_finds_the_same_when_it_looks_at_every_block() {
    let with_findings = Floor::default();
    for_each_fixture(|fixture| {
        let Some(rule) = fixture.rule() else { return };
        let files = Vec::from_iter(fixture.texts.iter().map(|(path, _)| path.clone()));
        let under = |policy| {
            described(&Driver::on_fixture(&fixture.directory, &files, policy).unwrap().run(Task::Check).analysis)
        };

        let selection = Selection { select: Some(vec![rule.to_owned()]), ..Selection::default() };
        let expected = under(Policy::only(Catalog::built_in().clone(), rule));
        assert_eq!(under(Policy::new(Catalog::built_in().clone(), &[&selection], &[], false)), expected);
        if !expected.is_empty() {
            with_findings.count();
        }
    });
    with_findings.demand(200);
}

#[test]
fn an_outline_gives_the_tree_of_the_whole_file() {
    let outlined = Floor::default();
    for_each_fixture(|fixture| {
        let saved_otherwise = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
        for text in fixture.texts.iter().flat_map(|(_, text)| [text.clone(), saved_otherwise(text)]) {
            let source = Arc::new(Source::new("main.tf", text));
            let Some(outline) = syntax::outline(&source, FileId(3)) else { continue };
            let Ok(whole) = syntax::parse(&source, FileId(3)) else { continue };

            assert_eq!(format!("{outline:?}"), format!("{whole:?}"), "{}", fixture.directory.display());
            outlined.count();
        }
    });
    outlined.demand(1000);
}

//! Layout changes neither what is found nor what a fix means, and a cut-off file does no harm.

use fastrand::Rng;

use super::variants::relaid;
use super::{Fixture, Floor, Texts, for_each_fixture, rounds};
use crate::base::source::{FileId, Source};
use crate::driver::Task;
use crate::rewrite::Obstacle;
use crate::rule::Note;
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{self, Block};

const SEEDS: u64 = 2;

fn for_each_seed(check: impl Fn(&mut Fixture, &Texts, &mut Rng) + Sync) {
    for_each_fixture(|fixture| {
        let (original, own) = (fixture.texts.clone(), fixture.seed());
        (0..SEEDS * rounds()).for_each(|seed| check(fixture, &original, &mut Rng::with_seed(own + seed)));
    });
}

fn findings(fixture: &mut Fixture, texts: &Texts) -> Vec<String> {
    let describe = |finding: &crate::engine::Finding| {
        let fix = finding.fix.as_ref().map(|fix| (fix.safety, fix.effect));
        // Declining to drop a comment is the one way in which layout may decide.
        let keeps_comment = finding.notes.contains(&Note::NoFix(Obstacle::DropsComment));
        (format!("{} {}", finding.rule.id, finding.address), fix, keeps_comment)
    };
    let all: Vec<_> = fixture.check(texts).findings.iter().map(describe).collect();
    all.iter()
        .map(|(name, fix, keeps_comment)| if *keeps_comment { name.clone() } else { format!("{name} {fix:?}") })
        .collect()
}

/// The code without its layout. Sorted, because layout decides where a new argument goes.
fn code(text: &str) -> Vec<String> {
    let tokens =
        Lexer::new(text).filter(|token| !token.kind.is_comment() && !matches!(token.kind, Kind::Newline | Kind::Comma));
    let mut words: Vec<String> = tokens.map(|token| text[token.range].replace('\r', "")).collect();
    words.sort();
    words
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    Lexer::new(text).filter(|token| token.kind.is_comment()).map(|token| &text[token.range])
}

#[test]
fn layout_changes_no_result() {
    let changed = Floor::default();
    for_each_seed(|fixture, original, rng| {
        let variant: Texts = original.iter().map(|(path, text)| (path.clone(), relaid(text, rng))).collect();
        let context =
            || variant.iter().map(|(path, text)| format!("{}:\n{text}\n", path.display())).collect::<String>();
        let (expected, found) = (findings(fixture, original), findings(fixture, &variant));
        let agree =
            expected.len() == found.len() && expected.iter().zip(&found).all(|(a, b)| a.starts_with(b.as_str()));
        assert!(agree, "{expected:#?} became {found:#?} in {}", context());

        let after = fixture.fixed(&variant).unwrap_or_else(|| panic!("a problem in {}", context()));
        assert_eq!(fixture.fixed(&after).as_ref(), Some(&after), "a second run changes {}", context());
        let withheld = fixture
            .check(&after)
            .findings
            .iter()
            .any(|finding| finding.notes.contains(&Note::NoFix(Obstacle::DropsComment)));
        for (((_, before), (_, after)), (_, plain)) in variant.iter().zip(&after).zip(fixture.fixed(original).unwrap())
        {
            assert!(
                withheld || code(after) == code(&plain),
                "layout changed the fix:\n{before}\nbecame\n{after}\nand not\n{plain}"
            );
            assert!(
                comments(before).all(|comment| comments(after).any(|kept| kept == comment)),
                "lost a comment:\n{before}\n{after}"
            );
            let bare_line_feeds = |text: &str| text.matches('\n').count() > text.matches("\r\n").count();
            assert!(!before.contains('\r') || !bare_line_feeds(after), "mixed line endings:\n{after:?}");
        }
        assert_untouched_outside_edits(fixture, &variant, &after);
        if after != variant {
            changed.count();
        }
    });
    changed.demand(400);
}

/// The text around the blocks that a fix names stays the same, byte for byte and in order.
fn assert_untouched_outside_edits(fixture: &mut Fixture, before: &Texts, after: &Texts) {
    let result = fixture.run(before, Task::Preview { allow_unsafe: true });
    for ((path, before), (_, after)) in before.iter().zip(after) {
        let applied = result.files.iter().filter(|file| file.before.path == *path).flat_map(|file| &file.applied);
        let edited =
            applied.flat_map(|finding| finding.fix.iter().flat_map(|fix| &fix.files).map(move |file| (finding, file)));
        let mut addresses = Vec::new();
        for (finding, file) in edited {
            let tree = syntax::parse(&file.source, file.edits[0].span.file).unwrap();
            addresses
                .extend(file.edits.iter().filter_map(|edit| tree.body.block_around(edit.span)).map(Block::address));
            addresses.push(finding.address.clone());
        }
        let tree = syntax::parse(&Source::new(path, before), FileId(0)).unwrap();
        let (mut start, mut rest) = (0, after.as_str());
        let named = tree
            .body
            .blocks
            .iter()
            .filter(|block| addresses.contains(&block.address()))
            .map(|block| block.span().range());
        for block in named.chain(std::iter::once(before.len()..before.len())) {
            // A block may be added at the start of any line between two others.
            for line in before[start..block.start].trim_start_matches('\u{feff}').split_inclusive('\n') {
                rest = rest.split_once(line).unwrap_or_else(|| panic!("{line:?} changed:\n{before}\n{after}")).1;
            }
            start = block.end;
        }
    }
}

#[test]
fn a_cut_off_file_is_refused_or_fixed_soundly() {
    let (refused, accepted) = (Floor::default(), Floor::default());
    for_each_seed(|fixture, original, rng| {
        let mut cut = original.clone();
        let text = &mut cut[rng.usize(..original.len())].1;
        text.truncate(text.floor_char_boundary(rng.usize(..=text.len())));
        let broken = cut.iter().find(|(path, text)| syntax::parse(&Source::new(path, text), FileId(0)).is_err());
        let result = fixture.run(&cut, Task::Preview { allow_unsafe: true });
        assert!(result.files.iter().all(|file| Some(&file.before.path) != broken.map(|(path, _)| path)));

        let Some(after) = fixture.fixed(&cut) else { return refused.count() };
        assert_eq!(fixture.fixed(&after).as_ref(), Some(&after));
        accepted.count();
    });
    refused.demand(300);
    accepted.demand(50);
}

//! A check's `writes` lists all that its fixes edit. Without that, a second run refuses the plan of the first.

use super::{Floor, for_each_fixture};
use crate::rewrite::TouchKind;
use crate::syntax;

/// It edits any argument of any resource, and a list of that would excuse every edit.
const EXEMPT: &str = "unstable-function-in-argument";

#[test]
fn each_check_declares_what_it_edits() {
    let floor = Floor::default();
    for_each_fixture(|fixture| {
        for finding in fixture.check(&fixture.texts.clone()).findings.iter().filter(|it| it.rule.id != EXEMPT) {
            let Some(fix) = finding.fix.as_ref().filter(|_| finding.rule.cases.iter().all(|case| case.has_check()))
            else {
                continue;
            };
            let edits = fix.touches.iter().filter(|it| matches!(it.kind, TouchKind::Sets | TouchKind::Removes));

            for touch in edits.filter(|touch| touch.path.first_name() != Some("lifecycle")) {
                let file = fix.files.iter().find(|file| file.edits[0].span.file == touch.block.file).unwrap();
                let tree = syntax::parse(&file.source, touch.block.file).unwrap();
                let block = tree.body.block_around(touch.block).unwrap();

                let is_declared =
                    block.kind == "module" || finding.rule.cases.iter().any(|it| it.check_writes(block, &touch.path));
                assert!(is_declared, "{} edits {}.{}", finding.rule.id, block.label(0), touch.path);
                floor.count();
            }
        }
    });
    floor.demand(100);
}

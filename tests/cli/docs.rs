//! The manual says what the binary does.

use std::fs;

use crate::common::{Project, read_tree, root};

fn fenced<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

/// The lines of a diff without those that start with `dropped`.
fn side(diff: &str, dropped: char) -> String {
    diff.lines()
        .filter(|line| !line.starts_with(dropped))
        .map(|line| format!("{}\n", line.get(1..).unwrap_or("")))
        .collect()
}

#[test]
fn each_rule_in_the_manual_makes_the_change_shown_below_it() {
    let page = fs::read_to_string(root().join("docs/writing-rules.md")).unwrap();
    let (rules, diffs) = (fenced(&page, "hcl"), fenced(&page, "diff"));
    assert!(rules.len() >= 3 && rules.len() == diffs.len());
    for (rule, diff) in rules.into_iter().zip(diffs) {
        let project = Project::new([
            (".tfmend.hcl", "rule_dirs = [\"rules\"]"),
            ("rules/a.hcl", rule),
            ("main.tf", &side(diff, '+')),
        ]);
        project.run("fix --unsafe --select team-*").expect(0);
        assert_eq!(project.read("main.tf"), side(diff, '-'));
    }
}

#[test]
fn the_documented_settings_work() {
    let page = |name| fs::read_to_string(root().join(name)).unwrap();
    let (readme, usage) = (page("README.md"), page("docs/usage.md"));
    let demo = Project::new(read_tree(&root().join("testdata/demo")));
    let everything = demo.run("diff --unsafe").expect(0).stdout;

    demo.write(".tfmend.hcl", fenced(&readme, "hcl")[0]);
    assert_eq!(demo.run("diff").expect(0).stdout, everything);
    demo.write(".tfmend.hcl", fenced(&usage, "hcl")[0]);
    assert!(demo.run("diff").expect(0).stdout.contains("+  package_file"));
}

#[test]
fn the_readmes_picture_is_real_output() {
    let command = "check edge-proxy";
    let demo = Project::new(read_tree(&root().join("testdata/demo")));
    let output = demo.run(&format!("{command} --color always")).expect(1);
    let picture =
        anstyle_svg::Term::new().render_svg(&format!("$ tfmend {command}\n{}{}", output.stdout, output.stderr));

    let path = root().join("docs/check.svg");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(&path, &picture).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == picture, "run `INSTA_UPDATE=always cargo test --test cli picture`");
}

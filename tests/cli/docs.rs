//! The manual says what the binary does.

use std::fs;

use crate::common::{Files, Project, read_tree, root};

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
fn the_readme_shows_a_real_diff_and_the_documented_settings_work() {
    let page = |name| fs::read_to_string(root().join(name)).unwrap();
    let (readme, usage) = (page("README.md"), page("docs/usage.md"));
    let demo = Project::new(read_tree(&root().join("testdata/demo")));
    let everything = demo.run("diff --unsafe").expect(0).stdout;
    assert!(everything.contains(fenced(&readme, "diff")[0]));

    demo.write(".tfmend.hcl", fenced(&readme, "hcl")[0]);
    assert_eq!(demo.run("diff").expect(0).stdout, everything);
    demo.write(".tfmend.hcl", fenced(&usage, "hcl")[0]);
    assert!(demo.run("diff").expect(0).stdout.contains("+  package_file"));
}

/// `INSTA_UPDATE=always` rewrites the page, as it does snapshots.
#[test]

fn the_rule_reference_is_current() {
    let project = Project::new(Files::new());
    let mut table = String::new();
    let mut pages = String::new();
    for line in project.run("rules").expect(0).stdout.lines().skip(1) {
        let cells: Vec<&str> = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
        table += &format!("| [{0}](#{0}) | {1} |\n", cells[0], cells[1..].join(" | "));
        let page = project.run(&format!("explain {}", cells[0])).expect(0).stdout;
        pages += &format!("\n#{}", page.replace("\n\n## ", "\n\n### "));
    }
    let expected = format!(
        "# Rules\n\nGenerated from `transforms/` and `testdata/`; `tfmend explain RULE` prints the same. Fix is the best case: a safe\n\
         fix becomes unsafe where the module leaves a doubt.\n\n| Rule | On | Fix | Problem |\n|---|---|---|---|\n{table}{pages}"
    );
    let path = root().join("docs/rules.md");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(&path, &expected).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == expected,
        "docs/rules.md is stale; run `INSTA_UPDATE=always cargo test --test cli docs`"
    );
}

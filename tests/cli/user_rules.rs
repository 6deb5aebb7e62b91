use crate::common::Project;

const RULE: &str =
    "rule \"team-a\" {\n  summary  = \"s\"\n  resource = \"x_*\"\n  ignore_changes { names = [\"tags\"] }\n}\n";
const MODULE: &str = "resource \"x_y\" \"a\" {}\n";
const FIXED: &str = "resource \"x_y\" \"a\" {\n  lifecycle {\n    ignore_changes = [tags]\n  }\n}\n";

fn project(rule: &str) -> Project {
    Project::new([(".tfmend.hcl", "rule_dirs = [\"rules\"]\n"), ("rules/a.hcl", rule), ("app/main.tf", MODULE)])
}

#[test]
fn a_users_rule_is_listed_explained_selected_and_applied() {
    let project = project(RULE);
    assert!(project.run("rules").expect(0).stdout.contains("team-a"));
    assert!(project.run("explain team-a").expect(0).stdout.contains("`x_*`"));
    project.run("fix --unsafe --select team-*").expect(0);
    assert_eq!(project.read("app/main.tf"), FIXED);
}

#[test]
fn a_users_rule_replaces_a_built_in_one_but_not_another_of_theirs() {
    let project = project(&RULE.replace("team-a", "docker-container-image"));
    assert_eq!(project.findings("")[0]["message"], "s");
    project.write("rules/b.hcl", project.read("rules/a.hcl"));
    assert!(project.run("check").expect(2).stderr.contains("rules/b.hcl:1:6: another rule already has the id"));
}

#[test]
fn a_mistake_in_a_rule_is_an_error_with_its_place_and_a_hint() {
    for (line, expected) in [
        ("wen = []", "5:3: unknown name `wen`; did you mean `when`?"),
        ("when = [sett(self.a)]", "5:11: unknown function `sett`; did you mean `set`?"),
        ("when = [set(slef.a)]", "5:15: `slef` names nothing here; did you mean `self`?"),
        ("when = [set(other.a)]", "5:15: `other` names nothing here; it needs a join"),
        ("when = [set(\"self.a\")]", "5:15: expected a path without quotes"),
        ("when = [\"set(self.a)\"]", "5:11: expected a condition"),
        ("when = [self.a == 1]", "5:11: a path needs a function around it, as in `value(self.a)`"),
        ("when = [value(self.a) == 1 % 0]", "5:28: conditions have no arithmetic"),
        ("when = [set(self.a) == \"yes\"]", "5:11: the two sides have different types"),
        ("when = [text(self.a) > 1]", "5:11: expected a number"),
        ("when = [matches(text(self.a), \"(\")]", "5:33: this is no regular expression"),
        ("when = [refers(self.a, \"aws_vpc\")]", "5:11: `aws_vpc` needs an attribute"),
        ("when = [has(self.a)]", "5:11: write this as has(PATH, VALUE)"),
        ("safety = \"save\"", "5:12: unknown variant `save`, expected `safe` or `unsafe`"),
        ("affected = \"^3\"", "5:14: `^3` is not a version"),
        ("data = \"x\"", "1:1: give exactly one of"),
        ("remove { name = \"a\" }", "1:1: `effect` is missing"),
        ("rename { name = \"a\" }", "5:3: `to` is missing"),
        ("referenced_by { via = \"a\" }", "5:3: name a type"),
        ("referenced_by \"x\" { vai = \"a\" }", "5:23: unknown name `vai`; did you mean `via`?"),
        ("ignore_changes { names = [\"a b\"] }", "5:29: `a b` is not a path"),
        ("check = \"container_image\"", "5:3: unknown name `check`"),
    ] {
        let project = project(&RULE.replace("\n}\n", &format!("\n  {line}\n}}\n")));
        let stderr = project.run("fix --unsafe").expect(2).stderr;
        assert!(stderr.contains(&format!("rules/a.hcl:{expected}")), "{line}: {stderr}");
        assert_eq!(project.read("app/main.tf"), MODULE);
    }
}

#[test]
fn rules_that_never_settle_are_named_and_change_nothing() {
    let rename = |from: &str, to: &str| {
        format!(
            "rule \"{from}-{to}\" {{\nsummary = \"s\"\nresource = \"x_y\"\neffect = \"none\"\nrename {{\nname = \"{from}\"\nto = \"{to}\"\n}}\n}}\n"
        )
    };
    let grow = RULE.replace("ignore_changes { names = [\"tags\"] }", "effect = \"none\"\nadd_block \"b\" {}");
    for (rules, culprit) in [(rename("a", "b") + &rename("b", "a"), "a-b"), (grow, "team-a")] {
        let project = project(&rules);
        let module = "resource \"x_y\" \"a\" {\n  a = 1\n}\n";
        project.write("app/main.tf", module);
        assert!(project.run("fix --unsafe").expect(2).stderr.contains(&format!("the fixes of {culprit} never settle")));
        assert_eq!(project.read("app/main.tf"), module);
    }
}

#[test]
fn test_passes_good_fixtures_and_explains_each_kind_of_failure() {
    let project = project(RULE);
    let failure = || project.run("test rules").expect(1).stdout;
    assert!(failure().contains("no fixture shows that it fires"));
    project.write("rules/team-a/example/main.tf", MODULE);
    assert!(failure().contains("+    ignore_changes = [tags]"));
    project.write("rules/team-a/example/main.tf.fixed", FIXED);
    project.write("rules/team-a/quiet/main.tf", FIXED);
    assert_eq!(project.run("test rules").expect(0).stderr, "2 passed, 0 failed\n");

    project.write("rules/team-a/quiet-wrong/main.tf", MODULE);
    project.write("rules/team-a/silent/main.tf", FIXED);
    project.write("rules/team-b/example/main.tf", MODULE);
    let stdout = failure();
    for reason in
        ["a quiet case has a finding", "silent: no finding", "no rule has the id `team-b`; did you mean `team-a`?"]
    {
        assert!(stdout.contains(reason), "{stdout}");
    }
    project.run("test app").expect(2);
    project.run("test nowhere").expect(2);
}

#[test]
fn a_run_leaves_the_fixtures_in_rule_dirs_alone() {
    let project = project(RULE);
    project.write("rules/team-a/example/main.tf", MODULE);
    project.run("fix --unsafe . rules/team-a/example/main.tf").expect(0);
    assert_eq!([project.read("rules/team-a/example/main.tf"), project.read("app/main.tf")], [MODULE, FIXED]);
}

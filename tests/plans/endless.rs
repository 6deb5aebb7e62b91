use serde_json::json;

use crate::made_up::{planned, update};
use crate::{NOTHING, fix, outline, widget};

const AFTER_APPLY: &str = "--plan plan.json --after-apply --unsafe";
const IGNORED: &str = "lifecycle {\n    ignore_changes = [value]";

#[test]
fn each_kind_of_difference_gets_its_cure() {
    let (port, parts) = (|number: u32| json!({ "port": number }), "value {\n  port = 2\n}\nvalue {\n  port = 1\n}");
    for (written, wanted, found, kind, cured) in [
        ("value = \"Ab\"", json!("Ab"), json!("AB"), "letter case", "value = \"AB\""),
        (
            "value = \"${local.word}-X\"",
            json!("Ab-X"),
            json!("ab-x"),
            "letter case",
            "value = lower(\"${local.word}-X\")",
        ),
        ("value = \"a/\"", json!("a/"), json!("a"), "trailing slash", "value = \"a\""),
        (
            "value = \"${local.word}.\"",
            json!("Ab."),
            json!("Ab"),
            "trailing dot",
            "trimsuffix(\"${local.word}.\", \".\")",
        ),
        ("value = local.word", json!("Ab"), json!("Ab/"), "trailing slash", "word = \"Ab/\""),
        ("value = \"a/${local.word}\"", json!("a/Ab"), json!("a/Ab/"), "trailing slash", "\"a/${local.word}/\""),
        ("value = [local.word, \"A\"]", json!(["Ab", "A"]), json!(["A", "Ab"]), "order", "value = [\"A\", local.word]"),
        (
            parts,
            json!([port(2), port(1)]),
            json!([port(1), port(2)]),
            "order",
            "port = 1\n  }\n  value {\n    port = 2",
        ),
        ("value = <<-J\n  [1, 2]\nJ", json!("[1, 2]\n"), json!("[1,2]"), "JSON layout", "jsonencode(jsondecode(<<-J"),
        ("value = jsonencode([1, 2])", json!("[1,2]"), json!("[1, 2]"), "JSON layout", "value = \"[1, 2]\""),
        ("value = \"1m\"", json!("1m"), json!("1m0s"), "notation", "value = \"1m0s\""),
        ("name = \"a\"", json!(null), json!("auto"), "fills in", "value = \"auto\""),
        ("value = [\"a\"]", json!(["a"]), json!(["a", "b"]), "fills in", "value = [\"a\", \"b\"]"),
        ("name  = \"a\"\nvalue = \"a\"", json!("a"), json!(""), "drops", "name = \"a\"\n}"),
        ("name = \"a\"\nvalue {\n  port = 1\n}", json!([port(1)]), json!([]), "drops", "name = \"a\"\n}"),
        ("name = \"a\"", json!([]), json!([port(1)]), "fills in", IGNORED),
        ("value = \"app:1\"", json!("app:1"), json!("sha256:0a"), "another value", IGNORED),
        ("value = \"1.10\"", json!("1.10"), json!("1.1"), "notation", "value = \"1.1\""),
    ] {
        let source = format!("{}locals {{\n  word = \"Ab\"\n}}\n", widget("a", written));
        let project =
            planned(&source, [update("example_widget.a", json!({ "value": found }), json!({ "value": wanted }))]);
        assert_eq!(outline(&project, "--plan plan.json"), NOTHING, "without the flag it may be an edit");

        let findings = project.findings(AFTER_APPLY);
        assert!(
            findings.len() == 1 && findings[0]["message"].as_str().unwrap().contains(kind),
            "{written}: {findings:?}"
        );
        assert_eq!(findings[0]["fix"]["safety"], "unsafe");

        fix(&project, AFTER_APPLY);
        let fixed = project.read("main.tf");
        assert!(fixed.contains(cured) && fixed.contains(IGNORED) == (cured == IGNORED), "{written}: {fixed}");
        assert_eq!(outline(&project, AFTER_APPLY), NOTHING, "{written}");
    }
}

#[test]
fn a_change_that_follows_from_another_is_left_out() {
    let source = [widget("a", "value = \"A\""), widget("b", "value = example_widget.a.stamp")].concat();
    let cause = update("example_widget.a", json!({ "value": "a" }), json!({ "value": "A" }));
    let mut effect = update("example_widget.b", json!({ "value": "1" }), json!({}));
    effect.0["change"]["after_unknown"] = json!({ "value": true });

    assert_eq!(outline(&planned(&source, [cause, effect]), AFTER_APPLY), ["plan-endless-diff main.tf:2 unsafe"]);
}

#[test]
fn another_rules_fix_comes_first() {
    let source = "resource \"aws_instance\" \"a\" {\n  security_groups = [\"sg-0123abcd\"]\n}\n";
    let groups = |group| json!({ "security_groups": [group] });
    let project = planned(source, [update("aws_instance.a", groups("web"), groups("sg-0123abcd"))]);

    assert_eq!(outline(&project, AFTER_APPLY), ["aws-instance-security-group-ids main.tf:2 safe"]);
    fix(&project, AFTER_APPLY);
    assert_eq!(project.read("main.tf"), source.replace("security_groups", "vpc_security_group_ids"));
}

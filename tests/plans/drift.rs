use serde_json::{Value, json};

use crate::common::Project;
use crate::made_up::{Change, drift, edit_plan, keep, planned, write_plan};
use crate::{ADOPT, NOTHING, fix, outline, widget};

fn grown(address: &str) -> Change {
    drift(address, json!({ "size": 2 }), json!({ "size": 1 }))
}

fn notes(project: &Project, arguments: &str) -> String {
    project.findings(arguments).iter().map(|finding| finding["notes"].to_string()).collect()
}

#[test]
fn drift_is_edited_only_with_both_flags() {
    let project = planned(&widget("a", "size = 1"), [grown("example_widget.a")]);
    for flags in ["", "--unsafe", "--drift adopt"] {
        assert_eq!(project.run(&format!("diff --plan plan.json {flags}")).expect(0).stdout, "");
    }

    fix(&project, ADOPT);
    assert_eq!(project.read("main.tf"), widget("a", "size = 2"));
}

#[test]
fn interactive_offers_to_adopt_and_then_to_ignore() {
    for (answers, expected) in
        [("y\n", "size = 2\n}"), ("n\ny\n", "ignore_changes = [size]"), ("n\nn\n", "size = 1\n}")]
    {
        let project = planned(&widget("a", "size = 1"), [grown("example_widget.a")]);
        let output = project.pipe("fix --interactive --plan plan.json", answers).expect(0);

        assert_eq!(output.stderr.matches("Apply?").count(), answers.lines().count());
        assert_eq!(output.stderr.contains("Left: 1 finding (1 fixable)"), answers == "n\nn\n");
        assert!(project.read("main.tf").contains(expected), "{answers}");
    }
}

#[test]
fn an_ignore_comment_silences_it() {
    let project = planned(&widget("a", "size = 1 # tfmend:ignore plan-drift"), [grown("example_widget.a")]);
    assert_eq!(outline(&project, ADOPT), NOTHING);
}

#[test]
fn a_found_string_stays_text() {
    let text = "a \"b\" ${c} %{d} \\ é\n";
    let project = planned(
        &widget("a", "note = \"n\""),
        [drift("example_widget.a", json!({ "note": text }), json!({ "note": "n" }))],
    );
    fix(&project, ADOPT);
    assert_eq!(project.read("main.tf"), widget("a", r#"note = "a \"b\" $${c} %%{d} \\ é\n""#));
}

#[test]
fn a_local_is_adopted_only_when_no_reader_would_change() {
    for (reader, is_adopted) in [
        ("size = local.sizes.b", true),
        ("size = max(local.sizes.b, 0)", true),
        ("size = length(local.sizes)", true),
        ("size = local.sizes.a", false),
        ("size = max(local.sizes.a, 0)", false),
        ("size = local.twice", false),
        ("note = yamlencode(local.sizes)", false),
        ("note = \"%{ if local.sizes.a > 1 }big%{ endif }\"", false),
        ("count = local.sizes.a", false),
        ("dynamic \"part\" {\nfor_each = range(local.sizes.a)\ncontent {}\n}", false),
    ] {
        let locals = "locals {\n  sizes = { a = 1, b = 1 }\n  twice = 2 * local.sizes.a\n}\n";
        let source = [locals, &widget("a", "size = local.sizes.a"), &widget("b", reader)].concat();
        let project = planned(&source, [grown("example_widget.a")]);

        assert_eq!(notes(&project, ADOPT).contains("would also change `example_widget.b`"), !is_adopted, "{reader}");
        fix(&project, ADOPT);
        assert_eq!(project.read("main.tf").contains("{ a = 2, b = 1 }"), is_adopted, "{reader}");
    }
}

#[test]
fn a_local_is_adopted_when_all_its_readers_drifted_alike() {
    let source =
        ["locals {\n  size = 1\n}\n", &widget("a", "size = local.size"), &widget("b", "size = local.size")].concat();
    let project = planned(&source, [grown("example_widget.a"), grown("example_widget.b")]);
    fix(&project, ADOPT);
    assert_eq!(project.read("main.tf"), source.replace("size = 1", "size = 2"));
}

#[test]
fn a_tag_is_adopted_as_it_was_added_changed_or_removed() {
    let tags = |tags: Value| json!({ "tags": tags });
    let change = drift("example_widget.a", tags(json!({ "A": "x", "C": "" })), tags(json!({ "A": "a", "B": "b" })));
    let project = planned(&widget("a", "tags = {\n  A = \"a\"\n  B = \"b\"\n}"), [change]);
    fix(&project, ADOPT);
    assert_eq!(project.read("main.tf"), widget("a", "tags = {\n  A = \"x\"\n  C = \"\"\n}"));
}

/// `prod` calls `app`, whose size is this expression.
fn repository(size: &str) -> Project {
    let call = "module \"app\" {\n  source = \"../app\"\n  size   = 1\n}\n";
    let app = format!("variable \"size\" {{}}\n{}", widget("a", &format!("size = {size}")));
    let project = Project::new([(".git/HEAD", ""), ("prod/main.tf", call), ("app/main.tf", &app)]);
    write_plan(&project, "prod", [grown("module.app.example_widget.a")]);
    project
}

#[test]
fn a_callers_argument_is_adopted_whoever_else_calls_the_module() {
    let project = repository("var.size");
    project.write("dev/main.tf", project.read("prod/main.tf"));
    fix(&project, &format!("{ADOPT} prod"));
    assert!(project.read("prod/main.tf").contains("size   = 2") && project.read("dev/main.tf").contains("size   = 1"));
}

#[test]
fn a_module_outside_the_paths_is_reported_and_changed_only_when_named() {
    let project = repository("1");
    assert_eq!(outline(&project, &format!("{ADOPT} prod")), ["plan-drift app/main.tf:3 unsafe"]);
    assert!(project.run(&format!("fix {ADOPT} prod")).expect(0).stderr.contains("was not named"));
    assert!(project.read("app/main.tf").contains("size = 1"));

    fix(&project, &format!("{ADOPT} prod app"));
    assert!(project.read("app/main.tf").contains("size = 2"));
}

#[test]
fn a_literal_that_another_root_gets_is_not_adopted() {
    let project = repository("1");
    project.write("dev/main.tf", project.read("prod/main.tf"));
    assert!(notes(&project, &format!("{ADOPT} prod app")).contains("other roots call the module too"));
}

#[test]
fn one_instance_decides_nothing_for_the_others() {
    let changes = [grown("example_widget.a[0]"), keep("example_widget.a[1]", json!({ "size": 1 }))];
    let project = planned(&widget("a", "count = 2\nsize  = 1"), changes);
    for how in ["adopt", "ignore"] {
        assert_eq!(outline(&project, &format!("--plan plan.json --drift {how}")), ["plan-drift main.tf:3 none"]);
    }
}

#[test]
fn a_remote_modules_resource_is_reported_at_the_call() {
    let project =
        planned("module \"app\" {\n  source = \"example/app/any\"\n}\n", [grown("module.app.example_widget.a")]);
    let [finding] = <[Value; 1]>::try_from(project.findings(ADOPT)).unwrap();

    assert_eq!((&finding["address"], &finding["fix"]), (&json!("module.app"), &Value::Null));
    assert!(
        finding["message"].as_str().unwrap().starts_with("`size` of `module.app.example_widget.a` was changed to 2")
    );
}

#[test]
fn a_value_that_another_resource_reads_is_not_adopted() {
    for (reader, is_adopted) in [("size = example_widget.a.size", false), ("size = example_widget.a.id", true)] {
        let project = planned(&[widget("a", "size = 1"), widget("b", reader)].concat(), [grown("example_widget.a")]);
        assert_eq!(notes(&project, ADOPT).contains("`example_widget.b` reads the value"), !is_adopted, "{reader}");
    }
}

#[test]
fn a_value_that_a_variable_would_refuse_is_not_adopted() {
    let project = repository("var.size");
    let validated = "{\n  validation {\n    condition = var.size < 2\n  }\n}";
    project.write("app/main.tf", project.read("app/main.tf").replace("{}", validated));
    assert!(notes(&project, &format!("{ADOPT} prod")).contains("`module.app.var.size` would refuse the value"));
}

#[test]
fn ignoring_hides_no_edit_that_is_waiting() {
    let spec = |size, kind| json!({ "spec": { "size": size, "kind": kind } });
    let project = planned(
        &widget("a", "spec = { size = 1, kind = \"new\" }"),
        [drift("example_widget.a", spec(2, "old"), spec(1, "new"))],
    );
    edit_plan(&project, |plan| plan["resource_drift"][0]["change"]["before"] = spec(1, "old"));
    assert!(notes(&project, "--plan plan.json --drift ignore").contains("would also hide an edit"));
}

#[test]
fn drift_under_an_override_is_still_reported() {
    let project = planned(&widget("a", "size = 1"), [grown("example_widget.a")]);
    project.write("override.tf", widget("a", "size = 1"));
    assert_eq!(outline(&project, ADOPT), ["plan-drift main.tf:2 none"]);
}

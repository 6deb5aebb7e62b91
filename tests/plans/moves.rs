use serde_json::json;

use crate::common::Project;
use crate::made_up::{Change, create, delete, edit_plan, keep, planned, replace, write_plan};
use crate::{NOTHING, fix, outline, widget};

const PLAN: &str = "--plan plan.json";

fn moved(from: &str, to: &str) -> String {
    format!("moved {{\n  from = {from}\n  to   = {to}\n}}\n")
}

fn rename(from: &str, to: &str, name: &str) -> [Change; 2] {
    [delete(from, json!({ "name": name, "note": "" })), create(to, json!({ "name": name, "note": null }))]
}

fn renamed() -> Project {
    planned(&widget("new", "name = \"a\""), rename("example_widget.old", "example_widget.new", "a"))
}

#[test]
fn the_file_ends_as_it_did() {
    let (block, statement) = (widget("new", "name = \"a\""), moved("example_widget.old", "example_widget.new"));
    for ending in ["", "\n", "\n\n"] {
        let project = renamed();
        project.write("main.tf", format!("{}{ending}", block.trim_end()));
        fix(&project, PLAN);
        assert_eq!(project.read("main.tf"), format!("{block}\n{}{ending}", statement.trim_end()));
    }
}

#[test]
fn a_file_of_moves_takes_the_new_one() {
    let project = renamed();
    let earlier = moved("example_widget.first", "example_widget.old");
    project.write("moved.tf", &earlier);
    fix(&project, PLAN);
    assert_eq!(project.read("moved.tf"), format!("{earlier}\n{}", moved("example_widget.old", "example_widget.new")));
}

#[test]
fn a_second_move_to_one_target_is_not_written() {
    let project = renamed();
    project.write("moved.tf", moved("example_widget.other", "example_widget.new"));
    assert_eq!(outline(&project, PLAN), ["plan-move main.tf:1 none"]);
}

#[test]
fn a_removed_object_is_not_moved() {
    let project = renamed();
    project.write("removed.tf", "removed {\n  from = example_widget.old\n}\n");
    assert_eq!(outline(&project, PLAN), NOTHING);
}

#[test]
fn a_move_that_may_cross_accounts_is_unsafe() {
    let project = renamed();
    let account =
        |name: &str| json!({ "full_name": "example", "expressions": { "profile": { "constant_value": name } } });
    edit_plan(&project, |plan| {
        plan["configuration"]["provider_config"] = json!({ "a": account("a"), "b": account("b") })
    });
    assert_eq!(outline(&project, PLAN), ["plan-move main.tf:1 unsafe"]);
}

#[test]
fn a_key_stays_text() {
    let (key, to) = (r#""a \"b\" $${c}""#, r#"example_widget.a["a \"b\" $${c}"]"#);
    let project = planned(
        &widget("a", &format!("for_each = {{ {key} = 1 }}\nname = \"a\"")),
        rename("example_widget.a", to, "a"),
    );
    edit_plan(&project, |plan| {
        _ = plan["configuration"]["root_module"]["resources"][0].as_object_mut().unwrap().remove("for_each_expression")
    });
    project.write("main.tf", project.read("main.tf").replace(&format!("{{ {key} = 1 }}"), &format!("toset([{key}])")));

    fix(&project, PLAN);
    assert!(project.read("main.tf").ends_with(&moved("example_widget.a", to)));
}

#[test]
fn keys_that_only_one_root_has_are_moved_in_that_root() {
    let call = "module \"app\" {\n  source = \"../app\"\n}\n";
    let app = widget("a", "for_each = { x = 1 }\nname = each.key");
    let project =
        Project::new([(".git/HEAD", ""), ("prod/main.tf", call), ("dev/main.tf", call), ("app/main.tf", &app)]);
    let (from, to) = ("module.app.example_widget.a[0]", "module.app.example_widget.a[\"x\"]");
    write_plan(&project, "prod", rename(from, to, "x"));

    fix(&project, "--plan plan.json prod app");
    assert_eq!(
        (project.read("prod/main.tf"), project.read("app/main.tf")),
        (format!("{call}\n{}", moved(from, to)), app)
    );
}

#[test]
fn a_list_that_was_put_back_in_order_is_not_converted() {
    let source = format!(
        "locals {{\n  names = [\"b\", \"a\"]\n}}\n{}",
        widget("a", "count = length(local.names)\nname = local.names[count.index]")
    );
    let name = |name| json!({ "name": name });
    let swapped = [("0", "a", "b"), ("1", "b", "a")]
        .map(|(at, old, new)| replace(&format!("example_widget.a[{at}]"), "name", name(old), name(new)));
    let project = planned(&source, swapped);
    assert_eq!(outline(&project, PLAN), ["plan-shifted-list main.tf:5 unsafe"]);

    project.write("main.tf", source.replace("\"b\", \"a\"", "\"a\", \"b\""));
    assert_eq!(outline(&project, PLAN), NOTHING);
}

#[test]
fn a_value_that_only_the_old_object_has_is_an_edit_unless_it_is_plainly_a_default() {
    for (mode, other_mode, safety) in [("default", "", "safe"), ("fast", "fast", "safe"), ("fast", "slow", "unsafe")] {
        let changes = [
            delete("example_widget.old", json!({ "name": "a", "mode": mode })),
            create("example_widget.new", json!({ "name": "a", "mode": null })),
            keep("example_widget.other", json!({ "mode": other_mode })),
        ];
        let project = planned(&[widget("new", "name = \"a\""), widget("other", "")].concat(), changes);
        assert_eq!(outline(&project, PLAN), [format!("plan-move main.tf:1 {safety}")]);
    }
}

fn calling(calls: &[&str], child: &str) -> Project {
    let call = |name: &&str| format!("module \"{name}\" {{\n  source = \"./app\"\n}}\n");
    Project::new([("main.tf", calls.iter().map(call).collect()), ("app/main.tf", child.to_owned())])
}

#[test]
fn a_block_in_a_child_must_hold_for_each_of_its_instances() {
    let project = calling(&["x", "y"], &widget("a", "for_each = var.names\nname = each.key"));
    let keys = [("x", 0, "p"), ("x", 1, "q"), ("y", 0, "q"), ("y", 1, "r")];
    let ends = keys.map(|(call, index, key)| {
        [index.to_string(), format!("\"{key}\"")].map(|it| format!("module.{call}.example_widget.a[{it}]"))
    });
    write_plan(&project, ".", ends.iter().zip(keys).flat_map(|([from, to], (.., key))| rename(from, to, key)));

    fix(&project, PLAN);
    assert!(ends.iter().all(|[from, to]| project.read("main.tf").contains(&moved(from, to))));
    assert!(!project.read("app/main.tf").contains("moved"));
}

#[test]
fn a_childs_own_moves_take_an_object_the_rest_of_the_way() {
    let project = calling(&["y"], &(widget("b", "name = \"a\"") + &moved("example_widget.a", "example_widget.b")));
    write_plan(&project, ".", rename("module.x.example_widget.a", "module.y.example_widget.b", "a"));
    fix(&project, PLAN);
    assert!(project.read("main.tf").ends_with(&format!("}}\n\n{}", moved("module.x", "module.y"))));
}

#[test]
fn a_move_is_unsafe_when_a_value_is_new_on_each_plan() {
    let mut changes = rename("example_widget.old", "example_widget.new", "a");
    changes[1].0["change"]["after_unknown"] = json!({ "stamp": true });
    let project = planned(&widget("new", "name  = \"a\"\nstamp = timestamp()"), changes);
    assert_eq!(outline(&project, "--plan plan.json --select plan-move"), ["plan-move main.tf:1 unsafe"]);
}

#[test]
fn a_move_is_unsafe_when_a_chosen_name_is_no_longer_set() {
    for (name, safety) in [("billing", "unsafe"), ("terraform-20240102030405060700000001", "safe")] {
        let mut new = create("example_widget.new", json!({ "size": 3 }));
        new.0["change"]["after_unknown"] = json!({ "name": true });
        let old = delete("example_widget.old", json!({ "name": name, "size": 3 }));
        assert_eq!(
            outline(&planned(&widget("new", "size = 3"), [old, new]), PLAN),
            [format!("plan-move main.tf:1 {safety}")]
        );
    }
}

#[test]
fn a_move_is_unsafe_when_an_ignored_name_differs() {
    let source = widget("new", "name = \"b\"\nsize = 3\nlifecycle {\n  ignore_changes = [name]\n}");
    let changes = [
        delete("example_widget.old", json!({ "name": "a", "size": 3 })),
        create("example_widget.new", json!({ "name": "b", "size": 3 })),
    ];
    assert_eq!(outline(&planned(&source, changes), PLAN), ["plan-move main.tf:1 unsafe"]);
}

#[test]
fn one_instance_of_a_module_vouches_for_an_edited_object_in_another() {
    let project = calling(&["x", "y"], &widget("new", "size = var.size"));
    let changes = [("x", 1, 1), ("y", 2, 3)].into_iter().flat_map(|(call, old, new)| {
        [
            delete(&format!("module.{call}.example_widget.old"), json!({ "size": old })),
            create(&format!("module.{call}.example_widget.new"), json!({ "size": new })),
        ]
    });
    write_plan(&project, ".", changes);
    assert_eq!(outline(&project, PLAN), ["plan-move app/main.tf:1 unsafe"]);

    fix(&project, "--plan plan.json --unsafe");
    assert!(project.read("app/main.tf").ends_with(&moved("example_widget.old", "example_widget.new")));
}

#[test]
fn a_list_is_not_converted_from_a_plan_of_a_part_of_it() {
    let source = format!(
        "locals {{\n  names = [\"b\", \"a\", \"c\"]\n}}\n{}",
        widget("a", "count = length(local.names)\nname = local.names[count.index]")
    );
    let name = |name| json!({ "name": name });
    let swapped = [("0", "a", "b"), ("1", "b", "a")]
        .map(|(at, old, new)| replace(&format!("example_widget.a[{at}]"), "name", name(old), name(new)));
    let project = planned(&source, swapped);
    let left_out = json!({ "address": "example_widget.a[2]", "mode": "managed", "values": name("c") });
    edit_plan(&project, |plan| {
        plan["prior_state"] = json!({ "values": { "root_module": { "resources": [left_out] } } })
    });

    assert_eq!(outline(&project, PLAN), ["plan-shifted-list main.tf:5 none"]);
}

#[test]
fn an_accent_may_be_written_as_a_character_of_its_own() {
    let source = |key: &str| widget("a", &format!("for_each = toset([\"{key}\"])\nname = each.key\nnote = \"{key}\""));
    let (to, values) = ("example_widget.a[\"caf\u{e9}\"]", json!({ "name": "caf\u{e9}", "note": "caf\u{e9}" }));
    let project = planned(&source("caf\u{e9}"), [delete("example_widget.a", values.clone()), create(to, values)]);
    project.write("main.tf", source("cafe\u{301}"));

    fix(&project, PLAN);
    assert_eq!(project.read("main.tf"), format!("{}\n{}", source("cafe\u{301}"), moved("example_widget.a", to)));
}

//! What other rules learn from a plan.

use serde_json::json;

use crate::common::Project;
use crate::made_up::{Change, drift, keep, planned, replace, update};
use crate::{NOTHING, fix, outline, widget};

const PLAN: &str = "--plan plan.json --ignore plan-*";

fn with_rule(source: &str, when: &str, changes: impl IntoIterator<Item = Change>) -> Project {
    let rule = format!(
        r#"rule "team-size" {{
  summary  = "The size does not stay"
  resource = "example_widget"
  when     = [{when}]
  safety   = "safe"
  effect   = "none"

  add {{
    name  = "pinned"
    value = true
  }}
}}"#
    );
    let project = planned(source, changes);
    project.write(".tfmend.hcl", "rule_dirs = [\"rules\"]");
    project.write("rules/size.hcl", rule);
    project
}

#[test]
fn a_rule_can_ask_what_changes_what_replaces_and_what_drifted() {
    let (address, size) = ("example_widget.a", |size| json!({ "size": size, "name": "a" }));
    for (when, expected) in [
        ("changes(self.size)", [false, true, true, true]),
        ("changes(self)", [false, true, true, true]),
        ("replaces(self.size)", [false, false, true, false]),
        ("drifted(self.size)", [false, false, false, true]),
        ("changes(self.name)", [false; 4]),
        ("!changes(self.size)", [true, false, false, false]),
    ] {
        let changes = [
            keep(address, size(1)),
            update(address, size(2), size(1)),
            replace(address, "size", size(2), size(1)),
            drift(address, size(2), size(1)),
        ];
        for (change, fires) in changes.into_iter().zip(expected) {
            let project = with_rule(&widget("a", "size = 1"), when, [change]);
            assert_eq!(outline(&project, PLAN).len(), usize::from(fires), "{when}");
            assert_eq!(outline(&project, ""), NOTHING, "without a plan, {when} is unknown");

            fix(&project, PLAN);
            assert_eq!(project.read("main.tf").contains("pinned"), fires);
        }
    }
}

#[test]
fn a_fix_needs_all_instances_to_agree() {
    let size = |size| json!({ "size": size });
    let changes = [drift("example_widget.a[0]", size(2), size(1)), keep("example_widget.a[1]", size(1))];
    let project = with_rule(&widget("a", "count = 2\nsize = 1"), "drifted(self.size)", changes);
    assert_eq!(outline(&project, PLAN), ["team-size main.tf:1 none"]);
}

fn container(found: &str, wanted: &str) -> Project {
    let source = "variable \"image\" {}\n\nresource \"docker_container\" \"a\" {\n  image        = var.image\n  network_mode = \"bridge\"\n}\n";
    planned(source, [replace("docker_container.a", "image", json!({ "image": found }), json!({ "image": wanted }))])
}

#[test]
fn a_change_lets_an_undecided_rule_fire() {
    let (project, flags) =
        (container("sha256:0a", "nginx:1"), "--plan plan.json --unsafe --provider-version docker=3.0.2");
    assert_eq!(outline(&project, "--provider-version docker=3.0.2"), NOTHING);
    assert_eq!(outline(&project, flags), ["docker-container-image main.tf:4 unsafe"]);

    fix(&project, &format!("{flags} --after-apply"));
    assert!(project.read("main.tf").contains("docker_image.a.image_id") && !project.read("main.tf").contains("ignore"));
}

#[test]
fn a_deliberate_change_does_not() {
    assert_eq!(
        outline(&container("sha256:0a", "sha256:0b"), "--plan plan.json --provider-version docker=3.0.2"),
        NOTHING
    );
}

#[test]
fn a_change_lets_an_undecided_rule_in_hcl_fire() {
    let source = "variable \"groups\" {}\nresource \"aws_instance\" \"a\" {\n  security_groups = var.groups\n}\n";
    let groups = |group| json!({ "security_groups": [group] });

    let project = planned(source, [drift("aws_instance.a", groups("web"), groups("sg-0a"))]);
    assert_eq!(outline(&project, "--plan plan.json"), ["aws-instance-security-group-ids main.tf:3 unsafe"]);
    let project = planned(source, [update("aws_instance.a", groups("web"), groups("api"))]);
    assert_eq!(outline(&project, "--plan plan.json"), NOTHING);
}

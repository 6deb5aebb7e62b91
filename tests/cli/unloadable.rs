//! Rules on modules that the OpenTofu of the provider tests would not load, and so cannot be fixtures.

use crate::common::Project;

#[test]
fn files_that_declare_one_address_twice_are_not_in_conflict() {
    let binding = |label: &str, group: &str| {
        format!(
            "resource \"google_project_iam_binding\" \"{label}\" {{\n  project = \"shop\"\n  role    = \"roles/viewer\"\n  members = [\"group:{group}@example.com\"]\n}}\n"
        )
    };
    let conflicts = |second_label| {
        let files = [("run.tf", binding("viewers", "run")), ("sql.tf", binding(second_label, "sql"))];
        Project::new(files).findings("--select google-iam-binding-conflict").len()
    };
    assert_eq!(conflicts("viewers"), 0);
    assert_eq!(conflicts("more_viewers"), 2);
}

#[test]
fn a_dotted_map_key_is_right_on_terraform_0_11() {
    let findings = |constraint: &str| {
        let versions = format!("terraform {{\n  required_version = \"{constraint}\"\n}}\n");
        let main = "resource \"aws_vpc\" \"main\" {\n  lifecycle {\n    ignore_changes = [\"tags.Owner\"]\n  }\n}\n";
        Project::new([("versions.tf", versions.as_str()), ("main.tf", main)])
            .findings("--select ignore-changes-map-dot-key")
            .len()
    };
    assert_eq!(findings("< 0.12"), 0);
    assert_eq!(findings(">= 0.12"), 1);
}

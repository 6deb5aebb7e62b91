use crate::common::{self, Project};
use crate::{CONTAINER, DOCKER_3_0, safeties};

fn lock(host: &str, version: &str) -> String {
    format!("provider \"{host}/kreuzwerker/docker\" {{\n  version = \"{version}\"\n}}\n")
}

fn constrained(constraint: &str) -> Project {
    Project::new([("m/main.tf", CONTAINER), ("m/versions.tf", &DOCKER_3_0.replace("3.0.2", constraint))])
}

#[test]
fn the_newest_allowed_version_decides() {
    for (constraint, expected) in
        [("~> 3.0.1", &["safe"][..]), ("~> 2.0", &["safe"]), ("~> 3.0", &["unsafe"]), (">= 3.4", &[]), ("< 2.7", &[])]
    {
        assert_eq!(safeties(&constrained(constraint), ""), expected, "{constraint}");
    }
}

#[test]
fn the_nearest_lock_file_with_an_allowed_version_counts() {
    let project = constrained("~> 3.0");
    project.write(".terraform.lock.hcl", lock("registry.opentofu.org", "3.0.2"));
    assert_eq!(safeties(&project, ""), ["safe"]);
    project.write("m/.terraform.lock.hcl", lock("registry.terraform.io", "4.2.0"));
    assert_eq!(safeties(&project, ""), ["safe"]);
    project.write("m/.terraform.lock.hcl", lock("registry.terraform.io", "3.6.0"));
    assert!(safeties(&project, "").is_empty());
    assert_eq!(safeties(&project, "--provider-version docker=3.0.2"), ["safe"]);
}

#[test]
fn a_lock_file_outside_the_repository_does_not_count() {
    let project = constrained("~> 3.0");
    project.write(".terraform.lock.hcl", lock("registry.terraform.io", "3.0.2"));
    project.write("m/.git/HEAD", "");
    assert_eq!(safeties(&project, ""), ["unsafe"]);
}

#[test]
fn all_versions_proposes_unsafe_edits_and_the_summary_says_so() {
    let project = constrained("4.2.0");
    let stderr = project.run("fix --unsafe").expect(0).stderr;
    assert!(
        stderr.contains("--all-versions would also take:\n    1  docker-container-image: docker 4.2.0 is not affected"),
        "{stderr}"
    );
    assert_eq!(safeties(&project, "--all-versions"), ["unsafe"]);
}

#[test]
fn all_versions_never_proposes_an_edit_that_would_be_wrong() {
    let project = Project::new(common::read_tree(&common::root().join("testdata/azurerm-registry-url-scheme/example")));
    assert_eq!(safeties(&project, "--all-versions --provider-version azurerm=3.41.0"), ["none"]);
}

#[test]
fn the_summary_counts_what_an_opt_in_rule_would_take() {
    let project =
        Project::new(common::read_tree(&common::root().join("testdata/azurerm-app-image-ignore-changes/example")));
    assert!(
        project
            .run("check")
            .expect(0)
            .stderr
            .contains("--extend-select would also take:\n    1  azurerm-app-image-ignore-changes")
    );
    assert!(!project.run("check --ignore azurerm-app-*").stderr.contains("would also take"));
}

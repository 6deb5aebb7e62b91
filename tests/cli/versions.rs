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
    assert!(stderr.contains("Passed over: 1 match that needs --all-versions."), "{stderr}");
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
            .contains("1 match that needs --extend-select azurerm-app-image-ignore-changes")
    );
    assert!(!project.run("check --ignore azurerm-app-*").stderr.contains("--extend-select"));
}

/// A `terraform` block with these lines in `required_providers`.
fn requiring(entries: &[&str]) -> String {
    format!("terraform {{\n  required_providers {{\n    {}\n  }}\n}}\n", entries.join("\n    "))
}

/// The version that tfmend takes for the container's provider, told by what the container's image becomes.
#[derive(Debug, PartialEq)]
enum Taken {
    Docker2,
    Docker3,
    /// The newest is not affected, so the fix is unsafe.
    Unpinned,
    Unaffected,
}

fn taken(project: &Project, arguments: &str) -> Taken {
    let findings = project.findings(&format!("--select docker-container-image {arguments}"));
    let Some(finding) = findings.first() else { return Taken::Unaffected };

    let fix = &finding["fix"];
    match fix["safety"].as_str().unwrap() {
        "unsafe" => Taken::Unpinned,
        _ if fix["edits"].to_string().contains("latest") => Taken::Docker2,
        _ => Taken::Docker3,
    }
}

const KREUZWERKER_2: &str = r#"docker = { source = "kreuzwerker/docker", version = "2.20.0" }"#;
const KREUZWERKER_ANY: &str = r#"docker = { source = "kreuzwerker/docker" }"#;

#[test]
fn an_override_entry_replaces_the_whole_requirement() {
    let project = Project::new([("main.tf", CONTAINER), ("versions.tf", &requiring(&[KREUZWERKER_2]))]);

    for (entry, expected) in [
        (KREUZWERKER_ANY, Taken::Unpinned),
        ("docker = {}", Taken::Unpinned),
        (r#"docker = "3.0.2""#, Taken::Docker3),
        (r#"random = { source = "hashicorp/random" }"#, Taken::Docker2),
    ] {
        project.write("override.tf", requiring(&[entry]));
        assert_eq!(taken(&project, ""), expected, "{entry}");
    }

    // Without its source, this is another provider than the locked one.
    project.write("override.tf", requiring(&[r#"docker = { version = ">= 2.0" }"#]));
    project.write(".terraform.lock.hcl", lock("registry.opentofu.org", "2.20.0"));
    assert_eq!(taken(&project, ""), Taken::Unpinned);
}

#[test]
fn an_override_of_a_provider_block_replaces_only_that_blocks_version() {
    let block = |arguments: &[&str]| format!("provider \"docker\" {{\n  {}\n}}\n", arguments.join("\n  "));
    let (old, wide) = (r#"version = "2.20.0""#, r#"version = ">= 2.0""#);

    for (base, overriding, expected) in [
        (block(&[old]), block(&[wide]), Taken::Unpinned),
        (block(&[old]), block(&["host = var.host"]), Taken::Docker2),
        (block(&[old, r#"alias = "old""#]), block(&[wide]), Taken::Docker2),
        (block(&[old]), requiring(&[r#"docker = ">= 2.0""#]), Taken::Docker2),
        (requiring(&[KREUZWERKER_2]), block(&[wide]), Taken::Docker2),
    ] {
        let project = Project::new([("main.tf", CONTAINER), ("versions.tf", &base), ("override.tf", &overriding)]);
        assert_eq!(taken(&project, ""), expected, "{base}{overriding}");
    }
}

#[test]
fn an_override_files_required_versions_replace_earlier_ones_but_not_each_other() {
    let (old, any) = (r#"terraform { required_version = "< 0.12" }"#, r#"terraform { required_version = ">= 0.11" }"#);

    // The fix cannot be written for Terraform 0.11.
    for (base, overriding, expected) in [(old, vec![any], "safe"), (any, vec![old, any], "none")] {
        let project = Project::new([("main.tf", CONTAINER), ("versions.tf", base)]);
        project.write("override.tf", overriding.join("\n"));
        assert_eq!(safeties(&project, "--provider-version docker=2.20.0"), [expected]);
    }
}

const DOCKERS_OWN: &str = r#"hub = { source = "docker/docker", version = ">= 0.5" }"#;
const TWO_LOCKED: &str = r#"
provider "registry.opentofu.org/docker/docker" {
  version = "2.20.0"
}

provider "registry.example.com/kreuzwerker/docker" {
  version = "2.20.0"
}

provider "registry.opentofu.org/kreuzwerker/docker" {
  version = "3.0.2"
}
"#;

#[test]
fn another_provider_of_the_same_type_lends_no_constraint_lock_or_pin() {
    let pinned = requiring(&[KREUZWERKER_2, r#"hub = { source = "docker/docker", version = "~> 0.5" }"#]);
    let project = Project::new([("main.tf", CONTAINER), ("versions.tf", &pinned)]);
    assert_eq!(taken(&project, ""), Taken::Docker2);

    project.write("versions.tf", requiring(&[KREUZWERKER_ANY, DOCKERS_OWN]));
    for (name, expected) in [
        ("docker", Taken::Docker3),
        ("kreuzwerker/docker", Taken::Docker3),
        ("registry.terraform.io/KreuzWerker/docker", Taken::Docker3),
        ("hub", Taken::Unpinned),
        ("docker/docker", Taken::Unpinned),
    ] {
        assert_eq!(taken(&project, &format!("--provider-version {name}=3.0.2")), expected, "{name}");
    }

    project.write(".terraform.lock.hcl", TWO_LOCKED);
    assert_eq!(taken(&project, ""), Taken::Docker3);
}

#[test]
fn a_type_names_a_provider_only_when_it_is_no_local_name() {
    let container = CONTAINER.replace("  name ", "  provider     = engine\n  name ");
    let engine = r#"engine = { source = "kreuzwerker/docker" }"#;
    let project = Project::new([("main.tf", container), ("versions.tf", requiring(&[engine]))]);
    assert_eq!(taken(&project, "--provider-version docker=3.0.2"), Taken::Docker3);

    project.write("versions.tf", requiring(&[engine, r#"docker = { source = "docker/docker" }"#]));
    assert_eq!(taken(&project, "--provider-version docker=3.0.2"), Taken::Unpinned);

    project.write(".terraform.lock.hcl", TWO_LOCKED);
    assert_eq!(taken(&project, ""), Taken::Docker3);
}

#[test]
fn the_constraints_under_all_names_of_one_provider_hold_together() {
    let entries = [KREUZWERKER_ANY, r#"second = { source = "Kreuzwerker/docker", version = "3.0.2" }"#];
    let project = Project::new([("main.tf", CONTAINER), ("versions.tf", &requiring(&entries))]);
    assert_eq!(taken(&project, ""), Taken::Docker3);
}

#[test]
fn a_pin_by_address_holds_for_a_module_that_names_no_source() {
    let project =
        Project::new([("main.tf", CONTAINER), (".tfmend.hcl", r#"provider_versions = { docker = "4.2.0" }"#)]);

    assert_eq!(taken(&project, ""), Taken::Unaffected);
    assert_eq!(taken(&project, "--provider-version kreuzwerker/docker=3.0.2"), Taken::Docker3);
}

/// An unpinned module, with one more file, below a lock on docker 3.0.2.
fn below_a_lock(name: &str, text: &str) -> Project {
    let project = constrained(">= 2.0");
    project.write(".terraform.lock.hcl", lock("registry.opentofu.org", "3.0.2"));
    project.write(&format!("m/{name}"), text);
    project
}

/// Why the container's fix is unsafe, if it is.
fn risks(project: &Project, arguments: &str) -> String {
    project.findings(arguments)[0]["fix"]["risks"].to_string()
}

const NO_LOCK: &str = "the docker version in use may not be affected";
const DOUBTED_LOCK: &str = "comes from a parent's lock file";
const CONFIGURED: &str = r#"provider "docker" { host = var.host }"#;

#[test]
fn a_module_with_a_backend_inherits_no_lock_file() {
    let backend = r#"
terraform {
  backend "local" {}
}
"#;
    let cloud = r#"
terraform {
  cloud { organization = "team" }
}
"#;

    for (name, text) in [
        ("state.tf", backend),
        ("state.tf", cloud),
        ("state.tofu", backend),
        ("state_override.tf", backend),
        ("state.tf.json", r#"{"terraform": {"backend": {"s3": {}}}}"#),
        ("override.tf.json", r#"{"terraform": [{"cloud": [{}]}]}"#),
    ] {
        let project = below_a_lock(name, text);
        assert!(risks(&project, "").contains(NO_LOCK), "{name}: {text}");

        project.write("m/.terraform.lock.hcl", lock("registry.opentofu.org", "3.0.2"));
        assert!(!risks(&project, "").contains(NO_LOCK), "{name}: {text}");
    }
}

#[test]
fn a_module_that_configures_a_provider_doubts_a_parents_lock_file() {
    let nested = r#"
provider "azurerm" {
  features {}
}
"#;

    for (name, text) in [
        ("providers.tf", CONFIGURED),
        ("providers.tf", nested),
        ("providers.tf", r#"provider "docker" {}"#),
        ("providers.tf.json", r#"{"provider": {"docker": [{"host": "${var.host}"}]}}"#),
    ] {
        let project = below_a_lock(name, text);
        assert!(risks(&project, "").contains(DOUBTED_LOCK), "{text}");
        assert!(!risks(&project, "--provider-version docker=3.0.2").contains(DOUBTED_LOCK), "{text}");
    }
}

#[test]
fn a_doubted_lock_file_costs_only_the_fixes_that_depend_on_it() {
    for (constraint, locked, expected) in [
        ("3.0.2", "3.0.2", "safe"),
        ("~> 3.0.1", "3.0.2", "safe"),
        ("~> 3.0", "3.0.2", "unsafe"),
        // All of these are affected, but 3.0 removed `latest`.
        (">= 2.7, < 3.4", "2.20.0", "unsafe"),
    ] {
        let project = constrained(constraint);
        project.write(".terraform.lock.hcl", lock("registry.opentofu.org", locked));
        project.write("m/providers.tf", CONFIGURED);
        assert_eq!(safeties(&project, ""), [expected], "{constraint}");
    }
}

#[test]
fn what_only_looks_like_a_root_inherits_a_lock_file() {
    let remote_state = r#"
# The caller has the terraform backend "s3" block.
data "terraform_remote_state" "network" {
  backend = "s3"
}
"#;

    for (name, text) in [
        ("extra.tf", remote_state),
        ("extra.tf", r#"provider "docker" { alias = "remote" }"#),
        ("extra.tf.json", r#"{"variable": {"backend": {}}, "provider": {"docker": {"alias": "remote"}}}"#),
    ] {
        let risks = risks(&below_a_lock(name, text), "");
        assert!(!risks.contains(NO_LOCK) && !risks.contains(DOUBTED_LOCK), "{text}: {risks}");
    }
}

#[test]
fn no_lock_file_reaches_past_a_root_or_into_a_directory_that_was_initialised() {
    for trace in ["terraform.tfstate", ".terraform/environment"] {
        assert!(risks(&below_a_lock(trace, ""), "").contains(NO_LOCK), "{trace}");
    }

    let project =
        Project::new([("root/m/main.tf", CONTAINER), ("root/m/versions.tf", &DOCKER_3_0.replace("3.0.2", ">= 2.0"))]);
    project.write(".terraform.lock.hcl", lock("registry.opentofu.org", "3.0.2"));
    assert_eq!(safeties(&project, ""), ["safe"]);
    project.write("root/state.tf", "terraform {\n  backend \"local\" {}\n}\n");
    assert!(risks(&project, "").contains(NO_LOCK));
}

#[test]
fn a_lock_file_with_two_versions_of_one_provider_settles_nothing() {
    let project = constrained(">= 2.0");
    project.write(
        "m/.terraform.lock.hcl",
        lock("registry.opentofu.org", "3.0.2") + &lock("registry.terraform.io", "3.6.2"),
    );
    assert!(risks(&project, "").contains(NO_LOCK));
}

#[test]
fn a_json_override_replaces_a_constraint() {
    let project = constrained("2.20.0");
    let docker = r#"{"docker": {"source": "kreuzwerker/docker", "version": "3.0.2"}}"#;
    project.write("m/override.tf.json", format!(r#"{{"terraform": {{"required_providers": {docker}}}}}"#));

    assert!(project.run("diff").expect(0).stdout.contains("docker_image.web.image_id"));
}

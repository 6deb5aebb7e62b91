use std::fs;

use crate::common::{Output, Project};
use crate::{DOCKER, NOTHING, add_root, call, container, lock, outline, remarks, repository};

const CHILD: &str = "modules/app/main.tf";

fn called_with(versions: &[(&str, &str)]) -> Project {
    let project = repository("\"nginx:1.25\"", "");
    versions.iter().for_each(|(root, version)| add_root(&project, root, version, ""));
    project
}

fn saved(project: &Project) -> Output {
    project.pipe(&format!("fix --stdin-filename {CHILD}"), project.read(CHILD)).expect(0)
}

#[test]
fn the_roots_version_decides_wherever_tfmend_starts() {
    for is_repository in [true, false] {
        let project = called_with(&[("envs/prod", "2.20.0")]);
        if !is_repository {
            fs::remove_dir_all(project.path(".git")).unwrap();
        }

        let inside = Output::of(project.tfmend().arg("diff").current_dir(project.path("modules/app")), b"");
        for output in [project.run("diff"), project.run("diff modules"), project.run(&format!("diff {CHILD}")), inside]
        {
            assert!(output.expect(0).stdout.contains("+  image        = docker_image.app.latest\n"));
        }
        assert!(saved(&project).stdout.contains("docker_image.app.latest"));
    }
}

#[test]
fn versions_come_through_any_depth_and_from_every_module_of_the_root() {
    let project = called_with(&[]);
    project.write("modules/stack/main.tf", call("app", "../app", ""));
    project.write("root/main.tf", call("stack", "../modules/stack", "") + &call("other", "./other", ""));

    for (constraint, expected) in
        [("~> 3.0.1", &["modules/app/main.tf:2 safe <- modules/stack/main.tf:1"][..]), (">= 4", &[])]
    {
        project.write("root/other/main.tf", DOCKER.replace("\" }", &format!("\", version = \"{constraint}\" }}")));
        assert_eq!(outline(&project, ""), expected);
    }
}

#[test]
fn callers_that_need_different_edits_get_none_and_are_named() {
    let project = called_with(&[("envs/new", "3.0.2"), ("envs/old", "2.20.0")]);

    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 none <- envs/new/main.tf:1 <- envs/old/main.tf:1"]);
    insta::assert_snapshot!(remarks(&project));
    assert_eq!(project.run("diff --unsafe").expect(0).stdout, "");
    assert_eq!(saved(&project).stdout, project.read(CHILD));
}

#[test]
fn an_edit_that_is_valid_for_an_unaffected_caller_is_unsafe() {
    let project = called_with(&[("envs/a", "3.0.2"), ("envs/b", "4.2.0")]);

    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 unsafe <- envs/a/main.tf:1"]);
    insta::assert_snapshot!(remarks(&project));
}

#[test]
fn a_call_with_no_instances_still_needs_the_edit_to_be_valid() {
    let project = crate::takes_image();
    add_root(&project, "envs/a", "3.0.2", "image = \"nginx\"");

    for (version, safety) in [("2.23.1", "unsafe"), ("2.20.0", "none")] {
        add_root(&project, "envs/off", version, "count = 0");
        assert!(outline(&project, "")[0].starts_with(&format!("{CHILD}:2 {safety}")), "{version}");
    }
}

#[test]
fn an_example_can_withhold_a_fix_and_never_make_one_safe() {
    for (root, version, expected) in [
        ("examples/basic", "3.0.2", "unsafe"),
        ("test/basic", "3.0.2", "unsafe"),
        ("examples/basic", "2.20.0", "none"),
        ("envs/test", "3.0.2", "safe"),
    ] {
        assert_eq!(
            outline(&called_with(&[(root, version)]), ""),
            [format!("{CHILD}:2 {expected} <- {root}/main.tf:1")]
        );
    }
}

#[test]
fn a_childs_own_lock_counts_only_if_it_is_deployed_too() {
    let project = called_with(&[("envs/prod", "4.2.0")]);
    project.write("modules/app/.terraform.lock.hcl", lock("3.0.2"));
    assert_eq!(outline(&project, ""), NOTHING);

    project.write("modules/app/backend.tf", "terraform {\n  backend \"local\" {}\n}\n");
    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 unsafe"]);
}

#[test]
fn a_roots_settings_and_required_version_count() {
    let project = called_with(&[("envs/prod", "4.2.0")]);
    project.write("envs/prod/.tfmend.hcl", "provider_versions = { docker = \"3.0.2\" }\n");
    assert!(outline(&project, "")[0].contains(" safe"));
    assert_eq!(outline(&project, "--provider-version docker=4.2.0"), NOTHING);

    project.write("envs/prod/versions.tf", "terraform {\n  required_version = \"~> 0.11.0\"\n}\n");
    assert!(remarks(&project).contains("Terraform 0.11"));
}

#[test]
fn an_override_redirects_a_call() {
    let project = called_with(&[("envs/a", "3.0.2"), ("envs/b", "2.20.0")]);
    project.write("envs/b/override.tf", call("app", "./own", ""));
    project.write("envs/b/own/main.tf", "");

    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 safe <- envs/a/main.tf:1"]);
}

#[test]
fn a_broken_caller_is_named_and_its_lock_still_counts() {
    let project = called_with(&[("envs/a", "3.0.2"), ("envs/b", "2.20.0")]);
    project.write("envs/b/main.tf", format!("<<<<<<< HEAD\n{}", project.read("envs/b/main.tf")));

    let output = saved(&project);
    assert_eq!(output.stdout, project.read(CHILD));
    assert!(output.stderr.contains("warning: envs/b/main.tf:1:1: `<<<<<<<` is a Git conflict marker"), "{output:?}");
}

/// The warning shows that the callers were read.
#[test]
fn a_save_looks_for_callers_only_when_a_fix_needs_their_versions() {
    let project = crate::takes_image();
    project.write("root/main.tf", call("app", "../modules/app", "image = ["));

    assert!(project.run(&format!("check {CHILD}")).stderr.contains("root/main.tf"));
    assert!(!saved(&project).stderr.contains("root/main.tf"));

    project.write(CHILD, container("\"nginx\""));
    assert!(saved(&project).stderr.contains("root/main.tf"));
}

#[test]
fn a_caller_with_twin_files_is_two_callers() {
    let project = called_with(&[]);
    project.write("root/main.tf", call("app", "../modules/app", ""));
    for (name, version) in [("versions.tf", "2.20.0"), ("versions.tofu", "3.0.2")] {
        project.write(&format!("root/{name}"), DOCKER.replace("\" }", &format!("\", version = \"{version}\" }}")));
    }
    assert!(remarks(&project).contains("docker 2.20.0"));
}

#[test]
fn a_caller_counts_in_another_encoding_and_with_locals_in_its_source() {
    let computed = call("app", "${local.modules}/app", "") + "locals {\n  modules = \"../../modules\"\n}\n";
    for text in [[b"# \xe9\n", call("app", "../../modules/app", "").as_bytes()].concat(), computed.into_bytes()] {
        let project = called_with(&[("envs/a", "3.0.2"), ("envs/b", "2.20.0")]);
        project.write("envs/b/main.tf", text);
        assert_eq!(saved(&project).stdout, project.read(CHILD));
    }
}

#[test]
fn a_source_that_cannot_be_worked_out_may_be_any_modules_caller() {
    let project = called_with(&[("envs/a", "3.0.2")]);
    project.write("envs/b/main.tf", call("app", "git::${var.host}/app", ""));
    assert!(outline(&project, "")[0].contains(" safe"));

    project.write("envs/b/main.tf", call("app", "${var.modules}/app", ""));
    assert!(outline(&project, "")[0].contains(" unsafe"));
    assert!(project.run("check").stderr.contains("1 call with an unknown source"));
}

#[test]
fn a_modules_own_setting_yields_to_a_callers_lock() {
    let project = called_with(&[("envs/a", "2.20.0")]);
    project.write("modules/app/.tfmend.hcl", "provider_versions = { docker = \"3.0.2\" }\n");
    assert!(saved(&project).stdout.contains(".latest"));

    fs::remove_file(project.path("envs/a/.terraform.lock.hcl")).unwrap();
    assert!(saved(&project).stdout.contains(".image_id"));
}

#[test]
#[cfg(unix)]
fn a_file_that_another_module_links_to_gets_no_safe_fix_without_that_module() {
    let project = called_with(&[("envs/a", "3.0.2")]);
    project.write("other/.terraform.lock.hcl", lock("2.20.0"));
    std::os::unix::fs::symlink("../modules/app/main.tf", project.path("other/main.tf")).unwrap();

    assert_eq!(saved(&project).stdout, project.read(CHILD));
    assert!(project.run("check modules").stdout.contains("`other` links to this file"));
}

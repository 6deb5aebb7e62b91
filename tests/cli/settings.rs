use crate::common::Project;
use crate::{CONTAINER, FIXED_CONTAINER, docker_project, safeties};

#[test]
fn the_nearest_settings_apply_and_flags_win() {
    let project = Project::new([("a/main.tf", CONTAINER), ("b/deep/main.tf", CONTAINER)]);
    project.write(".tfmend.hcl", "ignore = [\"docker-*\"]\n");
    project.write("b/.tfmend.hcl", "\u{feff}provider_versions = { docker = \"3.0.2\" }\r\n");
    assert_eq!(safeties(&project, ""), ["safe"]);
    assert_eq!(safeties(&project, "--select docker-container-image"), ["unsafe", "safe"]);
    assert_eq!(safeties(&project, "--extend-select docker-container-image"), ["unsafe", "safe"]);
    assert!(safeties(&project, "--provider-version docker=4.2.0").is_empty());
    assert!(safeties(&project, "--select all --ignore docker-*").is_empty());
}

#[test]
fn safe_lets_an_unsafe_fix_run_without_the_flag() {
    let project = Project::new([("main.tf", CONTAINER)]);
    assert_eq!(project.pipe("fix --stdin-filename main.tf", CONTAINER).stdout, CONTAINER);
    project.write(".tfmend.hcl", "safe = [\"docker-container-image\"]\n");
    assert_eq!(project.pipe("fix --stdin-filename main.tf", CONTAINER).stdout, FIXED_CONTAINER);
}

#[test]
fn exclude_holds_for_named_files_too() {
    let project = Project::new(
        ["vendor/a/main.tf", "gen/x.gen.tf", "old/b/main.tf", "kept/main.tf"].map(|path| (path, CONTAINER)),
    );
    project.write(".tfmend.hcl", "exclude = [\"vendor\", \"*.gen.tf\", \"./old/**\"]\n");
    assert_eq!(project.findings("").len(), 1);
    assert!(project.findings("vendor/a/main.tf gen/x.gen.tf old/b/main.tf").is_empty());
}

#[test]
fn a_bad_setting_names_its_place_and_stops_its_modules() {
    for (text, expected) in [
        ("\nselct = []", ".tfmend.hcl:2:1: unknown name `selct`; did you mean `select`?"),
        (
            "safe = [\"docker-container-imag\"]",
            ".tfmend.hcl:1:9: no rule matches `docker-container-imag`; did you mean",
        ),
        ("select = [1 % 0]", ".tfmend.hcl:1:11: expected a plain value"),
        ("exclude = [{}]", ".tfmend.hcl:1:12: invalid type: map, expected a string"),
        ("provider_versions = { docker = \"~> 3\" }", ".tfmend.hcl:1:32: `~> 3` is not a version"),
        ("provider_versions {}", ".tfmend.hcl:1:1: `provider_versions` is an argument"),
        ("rule_dirs = [\"nowhere\"]", ".tfmend.hcl:1:14: `nowhere` is no directory"),
    ] {
        let project = docker_project();
        project.write(".tfmend.hcl", text);
        let stderr = project.run("fix").expect(2).stderr;
        assert_eq!(stderr.matches(expected).count(), 1, "{text}: {stderr}");
        assert_eq!(project.read("main.tf"), CONTAINER);
    }
}

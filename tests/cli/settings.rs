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

#[test]
fn extends_takes_what_the_file_does_not_say_itself() {
    let project = Project::new(["a/main.tf", "a/vendor/main.tf", "a/old/main.tf"].map(|path| (path, CONTAINER)));
    project.write("common/first.hcl", "safe = [\"docker-*\"]\nexclude = [\"vendor\"]\nignore = [\"docker-*\"]\n");
    project.write("common/base.hcl", "extends = \"first.hcl\"\nprovider_versions = { docker = \"4.2.0\" }\n");
    let found = |own: &str| {
        project.write("a/.tfmend.hcl", format!("extends = \"../common/base.hcl\"\n{own}"));
        let each = project.findings("").into_iter().map(|it| format!("{} {}", it["path"], it["fix"]["accepted"]));
        each.map(|line| line.replace('"', "")).collect::<Vec<_>>()
    };
    let (version, selected) = ("provider_versions = { docker = \"3.0.2\" }\n", "extend_select = [\"docker-*\"]\n");

    assert_eq!(found(version), [""; 0]);
    assert_eq!(found(selected), [""; 0]);
    assert_eq!(found(&format!("{version}{selected}exclude = [\"old\"]")), ["a/main.tf true"]);
    assert_eq!(
        found(&format!("{version}{selected}safe = []\nexclude = [\"old\", \"!vendor\"]")),
        ["a/main.tf false", "a/vendor/main.tf false"]
    );
}

#[test]
fn an_extended_files_paths_start_at_its_own_directory() {
    let rule =
        "rule \"team-a\" {\n  summary  = \"A\"\n  resource = \"docker_container\"\n  when = [written(self.name)]\n}\n";
    let project = Project::new([
        (".tfmend.hcl", "rule_dirs = [\"rules\"]\nexclude = [\"/a/old\"]\nselect = [\"team-*\"]\n"),
        ("rules/a.hcl", rule),
        ("a/.tfmend.hcl", "extends = \"../.tfmend.hcl\"\nrule_dirs = [\"../rules\"]\n"),
        ("a/main.tf", CONTAINER),
        ("a/old/main.tf", CONTAINER),
    ]);
    assert_eq!(project.findings("").iter().map(|it| &it["path"]).collect::<Vec<_>>(), ["a/main.tf"]);
}

#[test]
fn a_cycle_or_a_missing_base_is_an_error() {
    for (first, second, expected) in [
        (
            ".tfmend.hcl",
            "",
            ".tfmend.hcl:1:11: the settings extend each other in a cycle: `.tfmend.hcl` extends `.tfmend.hcl`",
        ),
        (
            "b/x.hcl",
            "../.tfmend.hcl",
            "b/x.hcl:1:11: the settings extend each other in a cycle: `../.tfmend.hcl` extends `b/x.hcl` extends `../.tfmend.hcl`",
        ),
        ("b/x.hcl", "y.hcl", "b/x.hcl:1:11: `y.hcl` is no file"),
        ("b", "", ".tfmend.hcl:1:11: `b` is no file"),
    ] {
        let project = docker_project();
        project.write(".tfmend.hcl", format!("extends = \"{first}\""));
        project.write("b/x.hcl", format!("extends = \"{second}\""));

        let stderr = project.run("fix").expect(2).stderr;
        assert_eq!(stderr.matches(expected).count(), 1, "{stderr}");
        assert_eq!(project.read("main.tf"), CONTAINER);
    }
}

#[test]
fn config_takes_the_place_of_every_settings_file() {
    let project = Project::new([("a/main.tf", CONTAINER), ("vendor/main.tf", CONTAINER), ("a/.tfmend.hcl", "broken")]);
    project.write("ci/strict.hcl", "provider_versions = { docker = \"3.0.2\" }\nexclude = [\"/vendor\"]\n");

    assert_eq!(safeties(&project, "--config ci/strict.hcl"), ["safe"]);
    let filtered = project.pipe("fix --config ci/strict.hcl --stdin-filename a/main.tf", CONTAINER);
    assert_eq!(filtered.expect(0).stdout, FIXED_CONTAINER);

    for command in ["check", "fix", "rules", "explain plan-drift", "upgrade docker"] {
        let stderr = project.run(&format!("{command} --config missing.hcl")).expect(2).stderr;
        assert_eq!(stderr.matches("missing.hcl: cannot be read").count(), 1, "{command}: {stderr}");
    }
}

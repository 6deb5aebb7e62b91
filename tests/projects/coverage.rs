use crate::common::Project;
use crate::{NOTHING, add_root, call, container, outline, takes_image};

#[test]
fn the_summary_says_what_was_passed_over() {
    let calls =
        call("a", "team/vpc/aws", "") + &call("b", "../network", "") + "# module \"c\" { source = \"x/y/z\" }\n";
    let project = Project::new([
        ("root/main.tf", calls.as_bytes()),
        ("root/latin.tf", b"# \xe9"),
        ("root/prod.tfvars", b""),
        ("network/main.tf", b""),
        ("docs/README.md", b""),
    ]);

    insta::assert_snapshot!(project.run("check root docs").expect(2).stderr);
    assert_eq!(project.run("check root docs --format json").json()["passed_over"]["other_modules"][0], "network");
    assert!(project.run("fix root").stderr.contains("1 call of a remote module"));
    assert_eq!(project.run("check network").expect(0).stderr, "Read 1 file: no findings.\n");
}

#[test]
fn a_named_file_brings_what_it_causes_in_siblings_and_no_more() {
    let project = Project::new([
        ("main.tf", container("local.image")),
        ("old.tf", container("\"caddy\"").replace("\"app\"", "\"old\"")),
        ("new.tf", "locals {\n  image = \"nginx\"\n}\n".to_owned()),
        ("other.tf", String::new()),
    ]);
    let before = project.files();

    assert_eq!(outline(&project, "new.tf"), ["main.tf:2 unsafe"]);
    assert_eq!(outline(&project, "other.tf"), NOTHING);
    project.run("fix --unsafe new.tf").expect(0);
    assert_eq!(project.files(), before);
}

#[test]
fn a_named_caller_brings_what_it_causes_in_the_module_and_nothing_is_written_there() {
    let project = takes_image();
    add_root(&project, "bad", "3.0.2", "image = \"nginx\"");
    add_root(&project, "good", "3.0.2", "count = 0");
    let before = project.files();

    for path in ["bad", "bad/main.tf"] {
        assert_eq!(outline(&project, path), ["modules/app/main.tf:2 unsafe <- bad/main.tf:3"]);
        assert!(project.run(&format!("check --unsafe {path}")).stderr.contains("1 in a file that was not named"));
        project.run(&format!("fix --unsafe {path}")).expect(0);
    }
    assert_eq!(outline(&project, "good"), NOTHING);
    assert_eq!(project.files(), before);
}

#[test]
fn a_cycle_and_a_missing_directory_get_a_warning_and_lose_no_finding() {
    let project = takes_image();
    add_root(&project, "root", "3.0.2", "image = \"nginx\"");
    project.write("modules/app/calls.tf", call("next", "../next", "") + &call("gone", "./gone", ""));
    project.write("modules/next/main.tf", call("back", "../app", "image = module.back.image"));

    for path in ["", "root", "modules/app"] {
        assert_eq!(outline(&project, path), ["modules/app/main.tf:2 unsafe <- root/main.tf:3"], "{path}");
        let warnings = project.run(&format!("check {path}")).expect(1).stderr;
        assert!(warnings.contains("modules/app/calls.tf:1:1: this call is part of a cycle"), "{warnings}");
        assert!(warnings.contains("modules/app/calls.tf:5:1: the source `./gone` is no directory"), "{warnings}");
    }
}

#[test]
fn calls_past_the_depth_limit_get_a_warning_and_no_safe_fix() {
    let project = crate::repository("\"nginx\"", "");
    (0..210)
        .for_each(|depth| project.write(&format!("{depth}/main.tf"), call("next", &format!("../{}", depth + 1), "")));
    project.write("210/main.tf", call("app", "../modules/app", ""));

    assert!(project.run("check modules").expect(1).stderr.contains("deeper than the limit of 200"));
    assert_eq!(outline(&project, "modules"), ["modules/app/main.tf:2 unsafe"]);
}

#[test]
fn a_named_file_brings_what_its_output_or_its_pin_causes() {
    let project = Project::new([
        ("main.tf", container("module.images.name") + &call("images", "./images", "")),
        ("images/outputs.tf", "output \"name\" { value = \"nginx\" }\n".to_owned()),
        ("versions.tf", crate::DOCKER.replace("\" }", "\", version = \"3.0.2\" }")),
    ]);

    for path in ["images/outputs.tf", "versions.tf"] {
        assert_eq!(outline(&project, path), ["main.tf:2 unsafe <- images/outputs.tf:1 <- main.tf:5"], "{path}");
    }
}

#[test]
fn a_callers_file_that_cannot_be_read_is_no_all_clear() {
    for (name, value) in [("locals.tf", "local.image"), ("terraform.tfvars", "var.image")] {
        let project = takes_image();
        add_root(&project, "root", "3.0.2", &format!("image = {value}"));
        project.write(&format!("root/{name}"), "locals {\n  image = \n");

        for path in ["", "modules", "root"] {
            let summary = project.run(&format!("check {path}")).expect(0).stderr;
            assert!(summary.contains(&format!("warning: root/{name}:")), "{summary}");
            assert!(summary.contains("Passed over: 1 file that could not be read"), "{summary}");
        }
    }
}

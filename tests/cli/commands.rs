use crate::common::{self, Output, Project};
use crate::{CONTAINER, FIXED_CONTAINER, docker_project};

fn demo() -> Project {
    Project::new(common::read_tree(&common::root().join("testdata/demo")))
}

#[test]
fn check_reads_like_a_compiler() {
    let output = demo().run("check").expect(1);
    insta::assert_snapshot!(format!("{}--- stderr\n{}", output.stdout, output.stderr));
}

#[test]
fn the_demo_shows_the_five_founding_rewrites() {
    let output = demo().run("diff --unsafe").expect(0);
    insta::assert_snapshot!(format!("{}--- stderr\n{}", output.stdout, output.stderr));
}

#[test]
fn json_has_the_documented_shape() {
    insta::assert_snapshot!(docker_project().run("check --format json").expect(1).stdout);
}

#[test]
fn the_edits_in_json_are_what_fix_writes() {
    let findings = docker_project().findings("");
    let mut text = CONTAINER.to_owned();
    for edit in findings[0]["fix"]["edits"].as_array().unwrap().iter().rev() {
        let offset = |name: &str| edit[name].as_u64().unwrap() as usize;
        text.replace_range(offset("start")..offset("end"), edit["text"].as_str().unwrap());
    }
    assert_eq!(text, FIXED_CONTAINER);
}

#[test]
fn fix_applies_safe_fixes_and_names_those_that_wait() {
    let project = demo();
    let output = project.run("fix --verbose").expect(0);
    assert_eq!(output.stdout, "");
    assert!(
        output.stderr.contains("Waiting for --unsafe:\n    1  azurerm-gallery-package-file: it forces a new version")
    );
    assert!(project.read("orders-api/main.tf").contains("\"https://"));
    assert!(!project.read("vm-fleet/agent.tf").contains("package_file"));

    project.run("fix --unsafe").expect(0);
    assert_eq!(project.run("check").expect(0).stdout, "");
}

#[test]
fn walking_honours_gitignore_and_skips_caches() {
    let paths = [
        "a/main.tf",
        "b/main.tofu",
        "ignored/main.tf",
        ".terraform/m/main.tf",
        "a/.terragrunt-cache/main.tf",
        "a/main.txt",
        "a/.#main.tf",
    ];
    let project = Project::new(paths.map(|path| (path, CONTAINER)));
    project.write(".gitignore", "ignored/\n");
    let paths = |arguments| {
        project.findings(arguments).iter().map(|finding| finding["path"].to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(paths(""), r#""a/main.tf" "b/main.tofu""#);
    assert_eq!(paths("ignored/main.tf ./a a/../a/main.tf"), r#""a/main.tf" "ignored/main.tf""#);
}

#[test]
fn a_gitignore_above_the_repository_does_not_count() {
    let project = Project::new([(".gitignore", "*\n"), ("repo/.git/HEAD", ""), ("repo/main.tf", CONTAINER)]);
    assert_eq!(project.findings("repo").len(), 1);
}

#[test]
fn a_named_file_is_the_only_one_written_and_still_sees_its_siblings() {
    let project = docker_project();
    let other = CONTAINER.replace("web", "api").replace("nginx", "httpd");
    project.write("other.tf", &other);
    project.run("fix main.tf").expect(0);
    assert_eq!((project.read("main.tf").as_str(), project.read("other.tf")), (FIXED_CONTAINER, other));
}

#[test]
fn colour_follows_the_flag_and_no_color() {
    let project = docker_project();
    assert!(!project.run("diff").stdout.contains('\x1b'));
    assert!(project.run("diff --color always").stdout.contains("\x1b[7m"), "changed words are inverted");
    let coloured = |variables: &[(&str, &str)]| {
        Output::of(project.tfmend().arg("check").envs(variables.iter().copied()), b"").stdout.contains('\x1b')
    };
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn verbose_gives_the_reason_for_each_skipped_match() {
    let project = docker_project();
    project.write("main.tf", CONTAINER.replace("\"nginx:1.25\"", "var.image"));
    let line = "skipped[docker-container-image]: main.tf:3:3: the image may be a name or an ID";
    assert!(project.run("check --verbose").expect(0).stderr.contains(line));
    assert!(!project.run("check").stderr.contains(line));
}

#[test]
fn one_thread_and_many_give_the_same_output() {
    let run = |threads: &str, command: &[&str]| {
        let mut tfmend = std::process::Command::new(env!("CARGO_BIN_EXE_tfmend"));
        Output::of(
            tfmend
                .current_dir(common::root())
                .env("RAYON_NUM_THREADS", threads)
                .args(command)
                .args(["--select", "all", "--unsafe", "-v", "testdata"]),
            b"",
        )
    };
    for command in [&["check", "--format", "json"][..], &["diff"]] {
        let single = run("1", command);
        assert!(single.stdout.len() > 100_000, "{}", single.stderr);
        assert!(single == run("8", command));
    }
}

#[test]
fn a_call_is_found_whatever_stands_before_its_parenthesis() {
    for call in ["timestamp()", "timestamp  ()", "uuid\t()", "timestamp/* now */()"] {
        let project = Project::new([(
            "main.tf",
            format!("resource \"aws_instance\" \"a\" {{\n  tags = {{ At = {call} }}\n}}\n"),
        )]);
        assert_eq!(project.findings("--select unstable-function-in-argument").len(), 1, "{call}");
    }
}

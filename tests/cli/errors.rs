use crate::common::Project;
use crate::{CONTAINER, DOCKER_3_0, FIXED_CONTAINER, docker_project};

const BROKEN: &str = "resource \"docker_container\" \"x\" {\n  image = = 1\n}\n";

#[test]
fn a_broken_file_is_named_and_left_while_other_modules_are_fixed() {
    let project = docker_project();
    project.write("bad/main.tf", BROKEN);
    let output = project.run("fix").expect(2);
    assert!(output.stderr.starts_with("error: bad/main.tf:2:11: invalid expression"), "{}", output.stderr);
    assert_eq!((project.read("bad/main.tf").as_str(), project.read("main.tf").as_str()), (BROKEN, FIXED_CONTAINER));

    let errors = &project.run("check --format json").expect(2).json()["errors"];
    assert_eq!((&errors[0]["path"], &errors[0]["line"]), (&"bad/main.tf".into(), &2.into()));
}

#[test]
fn a_walked_file_is_parsed_only_if_a_rule_needs_it_and_a_named_one_always() {
    let project = Project::new([("main.tf", "output \"x\" {")]);
    project.run("check").expect(0);
    assert!(project.run("check main.tf").expect(2).stderr.contains("main.tf:1:12: this bracket has no closing `}`"));
}

#[test]
fn a_conflict_marker_is_named_in_every_kind_of_file() {
    let conflict = r#"resource "docker_container" "api" {
<<<<<<< HEAD
  image = "httpd:2"
=======
  image = "httpd:3"
>>>>>>> topic
}
"#;

    for name in ["api.tf", ".terraform.lock.hcl", ".tfmend.hcl", "rules/team.hcl"] {
        let project = docker_project();
        if name.starts_with("rules") {
            project.write(".tfmend.hcl", r#"rule_dirs = ["rules"]"#);
        }
        project.write(name, conflict);

        let stderr = project.run("check").expect(2).stderr;
        assert!(stderr.contains(&format!("{name}:2:1: `<<<<<<<` is a Git conflict marker")), "{stderr}");
    }
}

#[test]
fn text_that_is_not_utf8_is_an_error_even_where_no_rule_looks() {
    let utf16: Vec<u8> = "\u{feff}a = 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let project = Project::new([("latin.tf", b"a = 1\n# caf\xe9\n".to_vec()), ("wide.tf", utf16)]);
    let stderr = project.run("check").expect(2).stderr;
    assert!(stderr.contains("latin.tf:2:6: the text is not valid UTF-8; save the file as UTF-8"), "{stderr}");
    assert!(stderr.contains("wide.tf:1:1: the text is not valid UTF-8"));
}

#[test]
fn a_byte_order_mark_and_a_missing_final_newline_are_kept() {
    let saved = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n").replace("\n  ", "\n\t"));
    let project = Project::new([("main.tf", saved(CONTAINER)), ("versions.tf", saved(DOCKER_3_0))]);
    project.run("fix").expect(0);
    assert_eq!(project.read("main.tf"), saved(FIXED_CONTAINER));
}

#[test]
fn mistakes_on_the_command_line_say_what_to_do() {
    for (arguments, expected) in [
        ("check nowhere", "nowhere: no such file or directory; name a Terraform file"),
        ("check --select docker-container-imag", "did you mean `docker-container-image`?"),
        ("fix --ignore nothing-*", "no rule matches `nothing-*`"),
        ("explain docker-container-imag", "did you mean `docker-container-image`?"),
        ("check --provider-version docker", "write it as NAME=VERSION"),
        ("check --provider-version docker=three", "`three` is not a version"),
    ] {
        let project = docker_project();
        let output = project.run(arguments).expect(2);
        assert!(output.stderr.contains(expected), "{arguments}: {}", output.stderr);
        assert_eq!(project.read("main.tf"), CONTAINER);
    }
}

/// Its braces balance, so only parsing this very block shows the error.
const BROKEN_BLOCK: &str = "output \"a\" {\n  value = 1 1\n}\n";

#[test]
fn a_walked_file_with_an_error_in_another_block_gets_no_finding_and_no_edit() {
    let project = docker_project();
    project.write("main.tf", format!("{CONTAINER}{BROKEN_BLOCK}"));
    let before = project.files();

    for command in ["check", "fix --unsafe"] {
        let walked = project.run(command).expect(2);
        assert!(walked.stdout.is_empty() && walked.stderr.contains("error: main.tf:7:"), "{walked:?}");
    }
    assert_eq!(project.files(), before);
}

#[test]
fn an_error_in_a_block_that_a_rule_reads_is_reported_and_never_taken_for_an_empty_block() {
    for broken in [CONTAINER.replace("\"bridge\"", "1 1"), CONTAINER.replace("name  ", "image")] {
        let project = docker_project();
        project.write("main.tf", broken);

        let walked = project.run("check").expect(2);
        assert!(walked.stdout.is_empty() && walked.stderr.contains("error: main.tf:"), "{walked:?}");
    }
}

#[test]
fn a_call_that_does_not_parse_is_not_taken_to_leave_a_default() {
    let child = CONTAINER.replace("\"nginx:1.25\"", "var.image") + "variable \"image\" {\n  default = \"nginx\"\n}\n";
    let call = "module \"app\" {\n  source = \"../app\"\n  image  = 1 1\n}\n";
    let project = Project::new([(".git/HEAD", ""), ("app/main.tf", &child), ("root/main.tf", call)]);

    let output = project.run("check app --provider-version docker=3.0.2");
    assert!(output.stderr.contains("warning: root/main.tf:3:"), "{output:?}");
    assert!(!output.stdout.contains("leaves"), "{output:?}");
}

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

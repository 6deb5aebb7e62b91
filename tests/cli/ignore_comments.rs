use crate::common::Project;
use crate::{CONTAINER, DOCKER_3_0, docker_project};

fn findings_with(edit: impl Fn(&str) -> String) -> usize {
    let project = docker_project();
    project.write("main.tf", edit(CONTAINER) + &CONTAINER.replace("web", "api"));
    project.findings("").len()
}

#[test]
fn a_comment_silences_its_line_or_the_member_below() {
    let comment = "# tfmend:ignore azurerm-*,docker-container-image pinned on purpose";
    assert_eq!(findings_with(|text| text.replace("1.25\"", &format!("1.25\" {comment}"))), 1);
    assert_eq!(findings_with(|text| text.replace("  image", &format!("  {comment}\n  # another\n  image"))), 1);
    assert_eq!(findings_with(|text| format!("{comment}\n{text}")), 1);
    assert_eq!(findings_with(|text| text.replace(" {\n", &format!(" {{ {comment}\n"))), 1);
}

#[test]
fn a_comment_reaches_no_further() {
    let comment = "# tfmend:ignore docker-container-image";
    assert_eq!(findings_with(|text| text.replace("  name", &format!("  {comment}\n  name"))), 2);
    assert_eq!(findings_with(|text| text.replace("= \"web\"", &format!("= \"web\" {comment}"))), 2);
    assert_eq!(findings_with(|text| text.replace("= \"web\"", &format!("= <<E\n{comment}\nE"))), 2);
    assert_eq!(findings_with(|text| format!("# tfmend:ignore azurerm-image-ignore-changes\n{text}")), 2);
}

#[test]
fn ignore_file_silences_all_rules_or_those_it_names() {
    assert_eq!(findings_with(|text| format!("{text}# tfmend:ignore-file\n")), 0);
    assert_eq!(findings_with(|text| format!("# tfmend:ignore-file azurerm-* docker-container-image\n{text}")), 0);
    assert_eq!(findings_with(|text| format!("# tfmend:ignore-file azurerm-*\n{text}")), 2);
}

#[test]
fn a_misspelt_id_gets_a_warning() {
    let project = docker_project();
    project.write("main.tf", format!("# tfmend:ignore docker-container-imgae\n{CONTAINER}"));
    let stderr = project.run("check").expect(1).stderr;
    assert!(
        stderr.contains("warning: main.tf:1:1: no rule matches `docker-container-imgae`; did you mean"),
        "{stderr}"
    );
}

#[test]
fn a_walked_file_gets_the_warnings_of_a_named_one_though_no_rule_can_match() {
    let text = r#"# tfmend:ignore no-such-rule
variable "a" {} // tfmend:ignore
/* tfmend:ignore-file nor-this-one */
"#;
    let project = Project::new([("main.tf", text)]);

    for command in ["check", "diff", "fix"] {
        let walked = project.run(command).expect(0);

        assert_eq!(walked.stderr.matches("warning: main.tf:").count(), 3, "{}", walked.stderr);
        assert_eq!(walked, project.run(&format!("{command} main.tf")));
    }
}

fn idle_comments(project: &Project, arguments: &str) -> Vec<String> {
    let report = project.run(&format!("check --format json {arguments}")).json();
    let idle = report["warnings"].as_array().unwrap().iter();
    idle.map(|it| format!("{}:{} {}", it["path"].as_str().unwrap(), it["line"], it["message"].as_str().unwrap()))
        .collect()
}

#[test]
fn a_comment_that_silences_nothing_gets_a_warning_and_changes_no_exit_code() {
    let project = docker_project();
    project.write("main.tf", format!("# tfmend:ignore docker-container-image,aws-instance-latest-ami\n{CONTAINER}"));
    project.write("other.tf", "# tfmend:ignore-file\n");

    let expected = [
        "main.tf:1 `tfmend:ignore aws-instance-latest-ami` silences nothing, so it can go",
        "other.tf:1 `tfmend:ignore all` silences nothing, so it can go",
    ];
    assert_eq!(idle_comments(&project, ""), expected);
    assert_eq!(idle_comments(&project, "main.tf"), expected[..1]);
    project.run("check").expect(0);
}

#[test]
fn a_comment_for_a_rule_that_did_not_run_gets_no_warning() {
    let comments = ["plan-drift", "azurerm-app-image-ignore-changes", "aws-instance-latest-ami", "aws-*"];
    let project = Project::new([("main.tf", comments.map(|rule| format!("# tfmend:ignore {rule}\n")).concat())]);

    assert_eq!(idle_comments(&project, "--ignore aws-instance-latest-ami"), [""; 0]);
    assert_eq!(idle_comments(&project, "").len(), 2);
    assert_eq!(idle_comments(&project, "--select all").len(), 3);
}

#[test]
fn a_comment_that_excuses_another_module_is_in_use_whatever_is_named() {
    let comment = "# tfmend:ignore docker-container-image";
    let project = Project::new([
        (".git/HEAD", String::new()),
        ("app/main.tf", CONTAINER.replace("\"nginx:1.25\"", "var.image") + "variable \"image\" {}\n"),
        ("names/main.tf", format!("output \"image\" {{\n  value = \"nginx\" {comment}\n}}\n")),
        (
            "down/main.tf",
            format!("{DOCKER_3_0}module \"app\" {{\n  source = \"../app\"\n  image = \"nginx\" {comment}\n}}\n"),
        ),
        ("up/names.tf", format!("{DOCKER_3_0}module \"names\" {{\n  source = \"../names\"\n}}\n")),
        ("up/main.tf", CONTAINER.replace("\"nginx:1.25\"", "module.names.image")),
    ]);
    project.run("check").expect(0);

    for paths in ["", "down", "down/main.tf", "names", "names/main.tf"] {
        assert_eq!(idle_comments(&project, paths), [""; 0], "{paths}");
    }

    project.write("app/main.tf", "variable \"image\" {}\n");
    project.write("up/main.tf", "");
    assert_eq!(idle_comments(&project, "").len(), 2);
}

use crate::common::Project;
use crate::{CONTAINER, docker_project};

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

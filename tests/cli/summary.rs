use crate::common::{Output, Project, read_tree, root};
use crate::{CONTAINER, DOCKER_3_0, FIXED_CONTAINER, docker_project};

fn next_command(output: &Output) -> &str {
    output.stderr.lines().last().unwrap().strip_prefix("Next: `").unwrap().split('`').next().unwrap()
}

#[test]
fn the_summary_is_a_few_lines_and_leads_from_one_command_to_the_next() {
    let project = Project::new(read_tree(&root().join("testdata/demo")));

    for (command, next) in [
        ("check", "tfmend fix"),
        ("check --unsafe", "tfmend fix --unsafe"),
        ("diff", "tfmend fix"),
        ("fix", "tfmend fix --interactive"),
        ("check", "tfmend fix --interactive"),
    ] {
        let output = project.run(command);
        assert_eq!((next_command(&output), output.stderr.lines().count()), (next, 3), "{command}");
    }
    assert!(!project.run("fix --unsafe").expect(0).stderr.contains("Next"));
}

#[test]
#[cfg(unix)]
fn the_next_command_fixes_what_was_checked_and_no_more() {
    let project = Project::new([("Ann's $(>ran)/main.tf", CONTAINER), ("other/main.tf", CONTAINER)]);
    let arguments = ["check", "--select", "docker-*", "--provider-version", "docker=3.0.2", "Ann's $(>ran)"];
    let output = Output::of(project.tfmend().args(arguments), b"").expect(1);

    let line = next_command(&output).replacen("tfmend", env!("CARGO_BIN_EXE_tfmend"), 1);
    Output::of(project.command("sh").args(["-c", &line]), b"").expect(0);
    assert_eq!(Vec::from_iter(project.files().into_values()), [FIXED_CONTAINER, CONTAINER]);
}

#[test]
fn a_flood_of_one_warning_hides_no_other() {
    let calls: String = (0..10).map(|n| format!("module \"m{n}\" {{\n  source = \"./gone{n}\"\n}}\n")).collect();
    let project = Project::new([("main.tf", calls + "# tfmend:ignore nonsense\n")]);

    let stderr = project.run("check").expect(0).stderr;
    assert_eq!(stderr.matches("is no directory").count(), 3);
    assert!(stderr.contains("no rule matches `nonsense`; `tfmend rules` lists them\nwarning: and 7 more"), "{stderr}");
    assert_eq!(project.run("check --verbose").stderr.matches("is no directory").count(), 10);
}

#[test]
fn verbose_gives_its_reasons_in_words() {
    let rule =
        "resource \"aws_vpc_security_group_egress_rule\" \"a\" {\n  ip_protocol = var.protocol\n  from_port = 0\n}\n";
    let project = Project::new([("main.tf", format!("{DOCKER_3_0}{rule}"))]);

    let stderr = project.run("check --verbose").expect(0).stderr;
    assert!(stderr.contains("the module does not show the value of `ip_protocol`\n"), "{stderr}");
}

#[test]
fn exit_zero_forgives_findings_and_no_error() {
    let project = docker_project();
    assert_eq!(project.run("check --exit-zero").expect(0).stdout, project.run("check").expect(1).stdout);
    project.run("check --exit-zero . missing.tf").expect(2);
}

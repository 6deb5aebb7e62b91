use crate::call;
use crate::common::Project;

const SECRET: &str = "hunter2";

/// Its rule puts the file's name into the message, the advice and the edit.
const GALLERY: &str = r#"
resource "azurerm_gallery_application_version" "this" {
  manage_action { install = "tar -xzf ${basename(var.link)}" }
  source { media_link = var.link }
}
resource "azurerm_gallery_application_version" "other" {
  manage_action { install = var.install }
  source { media_link = var.link }
}
"#;

fn assert_kept(project: &Project, shows_finding: bool) {
    let formats = ["text", "json", "sarif", "github"].map(|format| format!("check -v --format {format}"));
    for command in formats.iter().map(String::as_str).chain(["diff --unsafe -v", "fix --unsafe"]) {
        let output = project.run(&format!("{command} --select azurerm-gallery-package-file"));
        assert!(!format!("{output:?}").contains(SECRET), "{command}: {output:?}");
        assert_eq!(output.code == 1, shows_finding && command.starts_with("check"), "{command}: {output:?}");
    }
    assert!(!project.read("g/main.tf").contains(SECRET));
}

fn project(root_flag: &str, link: &str, child_flag: &str) -> Project {
    let arguments = format!("link = {link}\ninstall = \"tar -xzf ${{{}}}\"", link.replace("url", "file"));
    Project::new([
        ("main.tf", call("g", "./g", &arguments) + &format!("variable \"x\" {{ {root_flag} }}\n")),
        (
            "g/main.tf",
            format!("{GALLERY}variable \"link\" {{ {child_flag} }}\nvariable \"install\" {{ {child_flag} }}\n"),
        ),
        ("terraform.tfvars", format!("x = {{ url = \"https://x/{SECRET}.tgz\", file = \"{SECRET}.tgz\" }}\n")),
    ])
}

#[test]
fn a_plain_value_is_shown() {
    assert!(project("", "var.x.url", "").run("check").expect(1).stdout.contains(&format!("uses `{SECRET}.tgz`")));
}

#[test]
fn a_value_that_is_sensitive_anywhere_on_its_way_gives_a_finding_and_is_not_shown() {
    for (root, link, child) in [
        ("sensitive = true", "var.x.url", ""),
        ("ephemeral = true", "lower(var.x.url)", ""),
        ("sensitive = true", "nonsensitive([for key, value in var.x : value if key == \"url\"][0])", ""),
        ("", "sensitive(var.x).url", ""),
        ("", "var.x.url", "sensitive = true"),
    ] {
        assert_kept(&project(root, link, child), true);
    }
}

#[test]
fn an_override_or_a_declaration_that_cannot_be_read_keeps_the_secret_too() {
    let project = project("", "var.x.url", "");
    project.write("override.tf", "variable \"x\" { sensitive = true }\n");
    assert_kept(&project, true);

    project.write("override.tf", "variable \"x\" { sensitive = true\n");
    assert_kept(&project, false);
}

#[test]
fn a_secret_beside_a_shown_value_or_in_a_broken_file_is_not_shown() {
    let project = project("", "var.x.url", "");
    std::fs::remove_file(project.path("terraform.tfvars")).unwrap();

    let json = format!(r#"{{"a": "{SECRET}", "x": {{"url": "https://x/a.tgz", "file": "a.tgz"}}, "b": "{SECRET}"}}"#);
    project.write("x.auto.tfvars.json", &json);
    assert_kept(&project, true);

    project.write("x.auto.tfvars.json", json.replace("\"b\":", ""));
    project.write("y.auto.tfvars", format!("a = {SECRET} {SECRET}\n"));
    assert_kept(&project, false);
}

#[test]
fn a_literal_that_the_module_marks_as_sensitive_is_not_repeated() {
    let locals = format!(
        "locals {{\n  link = sensitive(\"https://x/{SECRET}.tgz\")\n  install = sensitive(\"tar -xzf {SECRET}.tgz\")\n}}\n"
    );
    let project = Project::new([("g/main.tf", GALLERY.replace("var.", "local.")), ("g/locals.tf", locals)]);
    assert_kept(&project, true);
}

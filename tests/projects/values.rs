use crate::common::Project;
use crate::{NOTHING, add_root, call, container, lock, outline, remarks, repository, takes_image};

const ID: &str = "docker_image.app.image_id";

/// The safety of the finding, if there is one, when a root has these arguments and further blocks.
fn verdict(project: &Project, arguments: &str, rest: &str) -> String {
    add_root(project, "root", "3.0.2", arguments);
    project.write("root/rest.tf", rest);
    outline(project, "").iter().map(|line| line.split(' ').nth(1).unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn one_wrong_caller_is_shown_in_every_format() {
    let project = takes_image();
    add_root(&project, "envs/dev", "3.0.2", &format!("image  = {ID}"));
    assert_eq!(outline(&project, ""), NOTHING);

    add_root(&project, "envs/prod", "3.0.2", "image  = \"nginx:1.25\"");
    insta::assert_snapshot!(project.run("check").expect(1).stdout);
    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 none <- envs/prod/main.tf:3 <- envs/dev/main.tf:1"]);
    assert!(project.run("check --format github").stdout.contains("%0Aenvs/prod/main.tf:3:12: "));

    let sarif = project.run("check --format sarif").json();
    let related = &sarif["runs"][0]["results"][0]["relatedLocations"][0]["physicalLocation"];
    assert_eq!(related["artifactLocation"]["uri"], "envs/prod/main.tf");
    assert_eq!(related["region"]["startLine"], 3);
}

#[test]
fn the_fix_follows_the_variable_and_says_whom_it_reaches() {
    let project = takes_image();
    add_root(&project, "envs/a", "3.0.2", "image = \"nginx\"");
    add_root(&project, "envs/b", "3.0.2", "image = \"caddy\"");
    // It has one caller's image, so reusing it would be wrong for the other.
    project.write("modules/app/images.tf", "resource \"docker_image\" \"other\" {\n  name = \"nginx\"\n}\n");

    insta::assert_snapshot!(remarks(&project));
    assert_eq!(project.run("diff").expect(0).stdout, "");
    project.run("fix --unsafe").expect(0);
    assert!(project.read("modules/app/main.tf").contains("name         = var.image"));
    assert_eq!(outline(&project, ""), NOTHING);
}

#[test]
fn a_callers_expressions_are_worked_out() {
    let rest = r#"
        variable "tag" {}
        locals {
          on     = true
          images = { web = "nginx", id = docker_image.app.image_id }
          apps   = [{ name = "a", image = "nginx" }, { name = "b", image = docker_image.app.image_id }]
        }
    "#;
    let project = takes_image();

    for (image, expected) in [
        (r#""nginx:${var.tag}""#, "unsafe"),
        (r#"format("%s:%s", "nginx", var.tag)"#, "unsafe"),
        (r#"join("/", ["library", var.tag])"#, "unsafe"),
        ("local.images.web", "unsafe"),
        (r#"local.images["id"]"#, ""),
        (r#"local.on ? local.images.id : "nginx""#, ""),
        (r#"!local.on || length(local.apps) > 1 ? "nginx" : local.images.id"#, "unsafe"),
        (r#"var.tag == "a" ? "nginx" : local.images.id"#, "none"),
        (r#"lookup(local.images, "id", "nginx")"#, ""),
        (r#"lookup(local.images, "db", "postgres")"#, "unsafe"),
        (r#"try(local.images.id, "nginx")"#, ""),
        (r#"try("${local.images.db}x", local.images.id)"#, ""),
        (r#"coalesce(null, "", local.images.id, "nginx")"#, ""),
        ("merge(local.images, { web = local.images.id }).web", ""),
        (r#"{ for app in local.apps : app.name => app.image }["a"]"#, "unsafe"),
        (r#"one([for app in local.apps : app.image if app.name != "a"])"#, ""),
        ("element(flatten([local.apps[*].image]), 0)", "unsafe"),
        ("docker_image.app.name", "none"),
        ("var.tag", ""),
        (r#"replace("nginx", "n", var.tag)"#, ""),
    ] {
        assert_eq!(verdict(&project, &format!("image = {image}"), rest), expected, "{image}");
    }
}

#[test]
fn each_instance_of_a_call_counts() {
    let project = takes_image();
    for (arguments, expected) in [
        ("for_each = toset([\"nginx\", \"caddy\"])\nimage = each.key", "unsafe"),
        ("for_each = { a = { image = ID } }\nimage = each.value.image", ""),
        ("for_each = { a = \"nginx\", b = ID }\nimage = each.value", "none"),
        ("for_each = data.team_apps.all.names\nimage = \"library/${each.key}\"", "unsafe"),
        ("for_each = {}\nimage = \"nginx\"", ""),
        ("count = 1\nimage = [ID, \"nginx\"][count.index]", ""),
        ("count = 2\nimage = [ID, \"nginx\"][count.index]", "none"),
        ("count = 0\nimage = \"nginx\"", ""),
    ] {
        assert_eq!(verdict(&project, &arguments.replace("ID", ID), ""), expected, "{arguments}");
    }
}

#[test]
fn defaults_count_only_where_the_caller_leaves_them() {
    let optional = "type = object({ image = optional(string, \"nginx\") })";
    for (image, declaration, arguments, expected) in [
        ("var.x", "default = \"nginx\"", "", "unsafe"),
        ("var.x", "default = \"nginx\"", "x = ID", ""),
        ("var.x", "default = \"nginx\"", "x = data.team_image.a.id", ""),
        ("var.x", "default = \"nginx\"\nnullable = false", "x = null", "unsafe"),
        ("var.x.image", optional, "x = {}", "unsafe"),
        ("var.x.image", optional, "x = { image = null }", "unsafe"),
        ("var.x.image", optional, "x = { image = ID }", ""),
        ("try(var.x.image, \"nginx\")", "", "x = { image = ID }", ""),
        ("lookup(var.x, \"image\", \"nginx\")", "", "x = { image = ID }", ""),
        ("var.x == \"\" ? docker_image.own.image_id : var.x", "default = \"\"", "", ""),
    ] {
        let project = repository(image, &format!("variable \"x\" {{\n{declaration}\n}}\n"));
        assert_eq!(verdict(&project, &arguments.replace("ID", ID), ""), expected, "{image} {declaration} {arguments}");
    }
}

#[test]
fn a_block_that_the_caller_switches_off_has_no_problem() {
    let project = repository("var.image\n  count = var.on ? 1 : 0", "variable \"image\" {}\nvariable \"on\" {}\n");

    assert_eq!(verdict(&project, "image = \"nginx\"\non = true", ""), "unsafe");
    assert_eq!(verdict(&project, "image = \"nginx\"\non = false", ""), "");
}

#[test]
fn an_ignore_comment_excuses_its_caller_and_keeps_the_edit_from_it() {
    let project = takes_image();
    add_root(&project, "envs/a", "3.0.2", "image = \"nginx\" # tfmend:ignore docker-container-image");
    assert_eq!(outline(&project, ""), NOTHING);

    add_root(&project, "envs/b", "3.0.2", "image = \"nginx\"");
    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 none <- envs/b/main.tf:3 <- envs/a/main.tf:1"]);
}

#[test]
fn kinds_of_reference_cross_calls_in_both_directions() {
    let user = r#"
resource "aws_db_instance" "this" { kms_key_id = var.key.key_id }
resource "aws_route" "this" { gateway_id = var.gateway }
resource "azurerm_linux_web_app" "this" {
  site_config {
    application_stack { docker_registry_url = var.registry }
  }
}
variable "key" {}
variable "gateway" {}
variable "registry" {}
"#;
    let supplier = r#"
output "key" { value = aws_kms_key.this }
output "gateways" { value = aws_nat_gateway.this[*].id }
output "host" { value = "${var.scheme}${azurerm_container_registry.this.login_server}" }
variable "scheme" { default = "" }
"#;
    let arguments = "key = module.base[0].key\ngateway = module.base[0].gateways[1]\nregistry = module.base[0].host";
    let root =
        |scheme: &str| call("user", "./user", arguments) + &call("base", "./base", &format!("count = 1\n{scheme}"));
    let project = Project::new([("main.tf", &*root("")), ("user/main.tf", user), ("base/main.tf", supplier)]);

    let key_and_gateway =
        ["user/main.tf:2 none <- base/main.tf:2 <- main.tf:3", "user/main.tf:3 unsafe <- base/main.tf:3 <- main.tf:4"];
    assert_eq!(outline(&project, "")[..2], key_and_gateway);
    assert_eq!(outline(&project, "")[2], "user/main.tf:6 unsafe <- base/main.tf:4 <- main.tf:5");

    project.write("main.tf", root("scheme = \"https://\""));
    assert_eq!(outline(&project, ""), key_and_gateway);
}

#[test]
fn a_root_sees_its_childs_output() {
    let project = Project::new([
        ("main.tf", container("module.images[\"web\"].image") + &call("images", "./images", "for_each = { web = 1 }")),
        ("images/main.tf", "output \"image\" { value = \"nginx\" }\n".to_owned()),
        (".terraform.lock.hcl", lock("3.0.2")),
    ]);
    assert_eq!(outline(&project, ""), ["main.tf:2 unsafe <- images/main.tf:1 <- main.tf:5"]);

    project.write("images/main.tf", format!("output \"image\" {{ value = {ID} }}\n"));
    assert_eq!(outline(&project, ""), NOTHING);
}

#[test]
fn two_callers_variables_of_one_name_are_not_one_value() {
    let app = r#"
variable "host" {}
variable "other" {}
resource "azurerm_linux_web_app" "this" {
  site_config {
    application_stack {
      docker_registry_url = "https://${var.host}"
      docker_image_name   = "${var.other}/app:1"
    }
  }
}
"#;
    for (other, findings) in [("var.host", 1), ("var.other", 0)] {
        let root = call("app", "./app", &format!("host = \"${{var.host}}.io\"\nother = \"${{{other}}}.io\""));
        let project = Project::new([
            ("main.tf", &*format!("{root}variable \"host\" {{}}\nvariable \"other\" {{}}")),
            ("app/main.tf", app),
        ]);
        assert_eq!(project.findings("--select azurerm-web-app-image-host").len(), findings, "{other}");
    }
}

#[test]
fn each_item_of_a_supplied_map_is_judged_alone_and_no_edit_copies_it() {
    let gallery = r#"
variable "apps" {}
resource "azurerm_gallery_application_version" "this" {
  for_each = var.apps
  manage_action { install = each.value.install }
  source { media_link = each.value.link }
}
"#;
    let apps = r#"apps = {
      a = { link = "https://x/a.tar.gz", install = "tar -xzf a.tar.gz" }
      b = { link = "https://x/b.sh", install = "echo done" }
    }"#;
    let project = Project::new([("main.tf", &*call("g", "./g", apps)), ("g/main.tf", gallery)]);

    let findings = project.findings("--select azurerm-gallery-package-file");
    assert!(findings[0]["message"].as_str().unwrap().contains("`a.tar.gz`"));
    assert_eq!(findings[0]["notes"][0], "no fix, because the edit would copy one caller's value into the module");
    assert_eq!(findings[0]["related"][0]["line"], 4);
}

#[test]
fn a_users_rule_sees_callers_and_cannot_cut_the_module_off_from_them() {
    let rule = r#"
rule "team-sku" {
  summary  = "Basic is retired"
  resource = "team_ip"
  when     = [value(self.sku) == "Basic"]
  safety   = "safe"
  effect   = "update"
  replace {
    name  = "sku"
    value = "Standard"
  }
}
"#;
    let project = Project::new([
        (".tfmend.hcl", "rule_dirs = [\"rules\"]\n"),
        ("rules/team.hcl", rule),
        ("main.tf", &call("ip", "./ip", "sku = \"Basic\"")),
        ("ip/main.tf", "variable \"sku\" {}\nresource \"team_ip\" \"this\" { sku = var.sku }\n"),
    ]);
    assert_eq!(remarks(&project), "no fix, because the module would no longer follow `var.sku`\n");
}

/// There are 2^40 paths from the root.
#[test]
fn a_deep_diamond_ends_whether_its_values_meet_again_or_not() {
    for (suffixes, is_cut_short) in [(["", ""], false), (["a", "b"], true)] {
        let project = takes_image();
        let level = |next: &str| {
            let calls = suffixes
                .iter()
                .zip(["l", "r"])
                .map(|(it, name)| call(name, next, &format!("image = \"${{var.image}}{it}\"")));
            calls.collect::<String>() + "variable \"image\" {}\n"
        };
        (0..40).for_each(|depth| project.write(&format!("{depth}/main.tf"), level(&format!("../{}", depth + 1))));
        project.write("40/main.tf", level("../modules/app"));
        project.write("0/terraform.tfvars", "image = \"nginx\"\n");

        let output = project.run("check --format json modules").expect(1);
        assert_eq!(output.json()["findings"].as_array().unwrap().len(), 1);
        assert_eq!(output.stderr.contains("than the limit of 1,000"), is_cut_short);
    }
}

#[test]
fn a_value_that_crosses_several_calls_shows_the_roots_argument_too() {
    let project = takes_image();
    project
        .write("modules/stack/main.tf", call("app", "../app", "image = \"${var.name}:1\"") + "variable \"name\" {}\n");
    project.write("root/main.tf", call("stack", "../modules/stack", "name = \"nginx\""));

    let expected = ["modules/app/main.tf:2 unsafe <- modules/stack/main.tf:3 <- root/main.tf:3"];
    assert_eq!(outline(&project, "root/main.tf"), expected);
}

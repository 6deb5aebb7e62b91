//! What else is in a directory decides what is certain.

use crate::{CONTAINER, FIXED_CONTAINER, docker_project, safeties};

#[test]
fn a_sibling_that_cannot_be_read_makes_adding_a_block_unsafe() {
    for (name, text, code) in [("extra.tf.json", "{", 2), ("extra.tf", "output {", 2)] {
        let project = docker_project();
        project.write(name, text);
        assert_eq!(project.run("check --format json").expect(code).json()["findings"][0]["fix"]["safety"], "unsafe");
    }
}

#[test]
fn a_label_in_a_json_sibling_or_a_moved_block_is_not_taken() {
    let moved = "moved {\n  from = docker_image.web\n  to   = module.m.docker_image.web\n}\n";
    for (name, text) in
        [("images.tf.json", r#"{"resource": {"docker_image": {"web": {}, "web_2": {}}}}"#), ("moved.tf", moved)]
    {
        let project = docker_project();
        project.write(name, text);
        project.run("fix --unsafe").expect(0);
        let label = if name == "moved.tf" { "web_2" } else { "web_3" };
        assert!(project.read("main.tf").contains(&format!("docker_image.{label}.image_id")), "{name}");
    }
}

#[test]
fn an_override_makes_a_fix_unsafe_or_takes_the_finding_away() {
    let project = docker_project();
    project.write(".gitignore", "*override.tf\n");
    project.write("override.tf", "resource \"docker_container\" \"other\" {\n  image = \"x\"\n}\n");
    assert_eq!(safeties(&project, ""), ["safe"]);
    project.write("override.tf", "resource \"docker_container\" \"web\" {\n  restart = \"no\"\n}\n");
    assert_eq!(safeties(&project, ""), ["unsafe"]);
    project.write("override.tf", "resource \"docker_container\" \"web\" {\n  image = var.id\n}\n");
    assert!(safeties(&project, "").is_empty());
}

#[test]
fn an_overridden_local_is_unknown() {
    let project = docker_project();
    project.write("main.tf", CONTAINER.replace("\"nginx:1.25\"", "local.image") + "locals {\n  image = \"nginx\"\n}\n");
    assert_eq!(safeties(&project, ""), ["safe"]);
    project.write("local_override.tf", "locals {\n  image = var.id\n}\n");
    assert!(safeties(&project, "").is_empty());
}

#[test]
fn a_tofu_file_and_the_file_it_hides_are_both_fixed_and_are_no_duplicates() {
    let project = docker_project();
    project.write("main.tofu", CONTAINER);
    project.run("fix").expect(0);
    assert_eq!([project.read("main.tf"), project.read("main.tofu")], [FIXED_CONTAINER; 2]);
}

#[test]
fn a_fix_must_hold_for_terraform_and_for_opentofu() {
    let project = docker_project();
    project.write("images.tf", "");
    project.write("images.tofu", "resource \"docker_image\" \"nginx\" {\n  name = \"nginx:1.25\"\n}\n");
    project.run("fix").expect(0);
    assert_eq!(project.read("main.tf"), FIXED_CONTAINER);
}

#[test]
fn a_new_block_never_lands_inside_a_comment() {
    for above in ["locals {} /* one\ntwo */\n", "/* one\ntwo */ # three\n", "/* one */ /* two\n*/\n", "/* one\ntwo */ "]
    {
        let project = docker_project();
        project.write("main.tf", format!("{above}{CONTAINER}"));
        project.run("fix").expect(0);
        let fixed = project.read("main.tf");
        assert!(fixed.contains(above) && project.findings("").is_empty(), "{fixed}");
        assert_eq!(hcl::parse(&fixed).unwrap().blocks().filter(|block| block.identifier() == "resource").count(), 2);
    }
}

#[test]
fn an_image_whose_name_is_ignored_is_not_reused() {
    let project = docker_project();
    project.write(
        "images.tf",
        "resource \"docker_image\" \"old\" {\n  name = \"nginx:1.25\"\n  lifecycle { ignore_changes = [name] }\n}\n",
    );
    project.run("fix").expect(0);
    assert_eq!(project.read("main.tf"), FIXED_CONTAINER);
}

#[test]
fn a_label_that_is_no_name_is_never_written_as_a_reference() {
    let resource = |kind: &str, label: &str| {
        format!("resource \"aws_api_gateway_{kind}\" \"{label}\" {{ rest_api_id = var.api }}\n")
    };
    let text = [resource("deployment", "d"), resource("method", "get"), resource("method", "a?b")].concat();
    let project = crate::common::Project::new([("main.tf", text)]);
    project.run("fix --unsafe").expect(0);
    assert!(project.read("main.tf").contains("sha1(jsonencode(aws_api_gateway_method.get))"));
}

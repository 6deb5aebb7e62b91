//! Modules together with their callers, through the real binary.

#[path = "../common/mod.rs"]
mod common;
mod conditions;
mod coverage;
mod json;
mod secrets;
mod terragrunt;
mod values;
mod variable_files;
mod versions;

use common::Project;
use serde_json::Value;

const DOCKER: &str = r#"
terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker" }
  }
}
"#;

/// A container whose image is the expression `image`.
fn container(image: &str) -> String {
    format!("resource \"docker_container\" \"app\" {{\n  image        = {image}\n  network_mode = \"bridge\"\n}}\n")
}

fn lock(version: &str) -> String {
    format!("provider \"registry.opentofu.org/kreuzwerker/docker\" {{\n  version = \"{version}\"\n}}\n")
}

fn call(name: &str, source: &str, arguments: &str) -> String {
    format!("module \"{name}\" {{\n  source = \"{source}\"\n  {arguments}\n}}\n")
}

/// A repository with `modules/app`, whose container has this image.
fn repository(image: &str, variables: &str) -> Project {
    Project::new([
        (".git/HEAD", ""),
        ("modules/app/main.tf", &container(image)),
        ("modules/app/variables.tf", variables),
        ("modules/app/versions.tf", DOCKER),
    ])
}

/// Likewise, with the image in `var.image`.
fn takes_image() -> Project {
    repository("var.image", "variable \"image\" {}\n")
}

/// Adds a root that locks docker and calls `modules/app`. The arguments start on line 3.
fn add_root(project: &Project, directory: &str, version: &str, arguments: &str) {
    let source = format!("{}modules/app", "../".repeat(directory.split('/').count()));
    project.write(&format!("{directory}/main.tf"), call("app", &source, arguments));
    project.write(&format!("{directory}/.terraform.lock.hcl"), lock(version));
}

/// Each finding as `path:line safety`, with its related places after `<-`.
fn outline(project: &Project, arguments: &str) -> Vec<String> {
    let place = |it: &Value| format!("{}:{}", it["path"].as_str().unwrap(), it["line"]);
    let line = |finding: &Value| {
        let related: String =
            finding["related"].as_array().unwrap().iter().map(|it| format!(" <- {}", place(it))).collect();
        format!("{} {}{related}", place(finding), finding["fix"]["safety"].as_str().unwrap_or("none"))
    };
    project.findings(arguments).iter().map(line).collect()
}

/// The notes and risks of the only finding.
fn remarks(project: &Project) -> String {
    let [finding] = <[Value; 1]>::try_from(project.findings("")).unwrap();
    let all = [&finding["notes"], &finding["fix"]["risks"]].into_iter().filter_map(Value::as_array).flatten();
    all.map(|remark| format!("{}\n", remark.as_str().unwrap())).collect()
}

const NOTHING: [&str; 0] = [];

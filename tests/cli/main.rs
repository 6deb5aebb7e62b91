//! The command line's contract, through the real binary.

mod add_ignores;
mod baseline;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod docs;
mod errors;
mod filter;
mod gate;
mod ignore_comments;
#[cfg(unix)]
mod limits;
mod modules;
mod rule_actions;
mod rule_format;
mod rule_reference;
mod rule_rows;
mod settings;
mod summary;
mod team_rules;
mod unloadable;
mod upgrade;
mod user_rules;
mod version_1;
mod versions;
#[cfg(unix)]
mod writing;

/// A pin on a docker provider that replaces containers.
const DOCKER_3_0: &str = "terraform {\n  required_providers {\n    docker = { source = \"kreuzwerker/docker\", version = \"3.0.2\" }\n  }\n}\n";
const CONTAINER: &str = "resource \"docker_container\" \"web\" {\n  name         = \"web\"\n  image        = \"nginx:1.25\"\n  network_mode = \"bridge\"\n}\n";
const FIXED_CONTAINER: &str = "resource \"docker_image\" \"web\" {\n  name         = \"nginx:1.25\"\n  keep_locally = true\n}\n\nresource \"docker_container\" \"web\" {\n  name         = \"web\"\n  image        = docker_image.web.image_id\n  network_mode = \"bridge\"\n}\n";

/// A module with one safe fix, in `main.tf`.
fn docker_project() -> common::Project {
    common::Project::new([("versions.tf", DOCKER_3_0), ("main.tf", CONTAINER)])
}

/// The safety of each finding's fix, or "none".
fn safeties(project: &common::Project, arguments: &str) -> Vec<String> {
    project
        .findings(arguments)
        .iter()
        .map(|finding| finding["fix"]["safety"].as_str().unwrap_or("none").to_owned())
        .collect()
}

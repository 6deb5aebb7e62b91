//! The GitHub action, given a binary. `release` has it download one, and `check-install.sh` has it compile one.

use std::os::unix::fs::symlink;

use serde_json::Value;

use crate::common::Project;
use crate::runner::{Runner, Step};
use crate::{APP, AWKWARD_NAMES, REGISTRY, fixed_app};

const BINARY: (&str, &str) = ("binary", env!("CARGO_BIN_EXE_tfmend"));
const SELECT: &str = "--select 'azurerm-registry-*'";

fn broken() -> String {
    format!("{APP}resource \"unfinished\" {{\n")
}

fn workspace() -> Project {
    Project::new([
        ("clean/main.tf", format!("{}{REGISTRY}", fixed_app())),
        ("found/main.tf", format!("{APP}{REGISTRY}")),
        ("broken/main.tf", broken()),
    ])
}

#[track_caller]
fn check(workspace: &Project, args: &str, sarif_file: &str, code: i32) -> Step {
    Runner::new().run(workspace, &[BINARY, ("args", &format!("{SELECT}\n{args}\n")), ("sarif-file", sarif_file)], code)
}

#[test]
#[ignore = "needs bash and xargs"]
fn the_step_annotates_and_ends_as_tfmend_does() {
    let workspace = workspace();

    assert_eq!(check(&workspace, "clean", "", 0).log.stdout, "");

    let found = check(&workspace, "found", "", 1);
    assert!(
        found.log.stdout.starts_with("::warning ") && found.log.stdout.contains("file=found/main.tf,"),
        "{found:?}"
    );
    assert!(!found.outputs.contains_key("sarif-file"));

    assert_eq!(check(&workspace, "found --exit-zero", "", 0).log.stdout, found.log.stdout);

    let broken = check(&workspace, "broken found --exit-zero", "", 2);
    assert!(broken.log.stdout.starts_with("::error title=tfmend,file=broken/main.tf,"), "{broken:?}");
}

#[test]
#[ignore = "needs bash and xargs"]
fn a_binary_on_the_path_checks_the_workspace_without_args() {
    let runner = Runner::new();
    symlink(BINARY.1, runner.machine.path("bin/tfmend")).unwrap();
    let workspace = Project::new([("a/main.tf", APP), ("a/x.tf", REGISTRY)]);

    let step = runner.run(&workspace, &[("binary", "tfmend")], 1);
    assert!(step.log.stdout.contains("file=a/main.tf,"), "{step:?}");
}

#[test]
#[ignore = "needs bash and xargs"]
fn sarif_is_written_and_named_whenever_tfmend_prints_it() {
    for (args, code, results) in [("clean", 0, 0), ("found", 1, 1), ("broken found", 2, 1)] {
        let workspace = workspace();
        let step = check(&workspace, args, "new folder/out.sarif", code);

        let log: Value = serde_json::from_str(&workspace.read(&step.outputs["sarif-file"])).unwrap();
        assert_eq!(log["runs"][0]["results"].as_array().unwrap().len(), results);
    }

    let workspace = workspace();
    let step = check(&workspace, "--no-such-flag", "out.sarif", 2);
    assert!(!step.outputs.contains_key("sarif-file") && !workspace.path("out.sarif").exists(), "{step:?}");
}

#[test]
#[ignore = "needs bash and xargs"]
fn inputs_stay_text() {
    for name in AWKWARD_NAMES.into_iter().chain(["*", "$HOME"]) {
        let workspace = Project::new([(format!("{name}/main.tf"), format!("{APP}{REGISTRY}"))]);
        workspace.write("broken/main.tf", broken());
        let mut expected: Vec<String> = workspace.files().into_keys().collect();
        let sarif_file = format!("{name}.sarif");

        // Only what groups words is escaped, so a shell would still run the rest.
        check(&workspace, &name.replace('\'', r"\'").replace('"', "\\\"").replace(' ', r"\ "), &sarif_file, 1);

        expected.push(sarif_file);
        expected.sort();
        assert_eq!(workspace.files().into_keys().collect::<Vec<_>>(), expected);
    }
}

#[test]
#[ignore = "needs bash and xargs"]
fn a_wrong_input_is_an_error_that_says_what_is_wrong() {
    let cases: [(&[(&str, &str)], &str); 7] = [
        (&[BINARY, ("version", "0.1.0")], "not both"),
        (&[("binary", "missing")], "binary is neither"),
        (&[("version", "latest")], "version must be"),
        (&[("version", "0.1.0/../0.2.0")], "version must be"),
        (&[BINARY, ("args", "'clean")], "unmatched quote"),
        (&[BINARY, ("sarif-file", "a\nexit-code=0")], "one line"),
        (&[BINARY, ("args", "clean"), ("sarif-file", "clean/main.tf/out")], "cannot be written"),
    ];

    for (inputs, reason) in cases {
        let step = Runner::new().run(&workspace(), inputs, 2);
        let is_reason = |line: &str| line.starts_with("::error title=tfmend::") && line.contains(reason);
        assert!(step.log.stdout.lines().any(is_reason), "{step:?}");
    }
}

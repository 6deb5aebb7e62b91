//! The VS Code snippet's shell line, without VS Code. The Run on Save extension tests `match` on the
//! absolute path, pastes that path into `cmd` unescaped, and hands the result to `sh`.

use regex_lite::Regex;
use serde_json::Value;

use crate::common::{Files, Output, Project};
use crate::{APP, AWKWARD_NAMES, Home, REGISTRY, fixed_app, formatted, snippet};

#[track_caller]
fn assert_saves(home: &Home, name: &str, expected: &str) {
    let file = format!("{name}/{name}.tf");
    let files = |text: &str| Files::from([(file.clone(), text.into()), (format!("{name}/x.tf"), REGISTRY.into())]);
    let project = Project::new(files(APP));
    let path = project.path(&file).display().to_string();

    let settings: Value = serde_json::from_str(&snippet("editors.md", "VS Code")).unwrap();
    let setting = |key: &str| settings["emeraldwalk.runonsave"]["commands"][0][key].as_str().unwrap();
    if Regex::new(setting("match")).unwrap().is_match(&path) {
        Output::of(home.command(&project, "sh").args(["-c", &setting("cmd").replace("${file}", &path)]), b"");
    }

    assert_eq!(project.files(), files(expected));
}

#[test]
#[ignore = "needs OpenTofu"]
fn a_path_that_the_shell_would_interpret_is_skipped() {
    let [plain, interpreted @ ..] = AWKWARD_NAMES;
    for name in interpreted {
        assert_saves(&Home::new(), name, APP);
    }

    assert_saves(&Home::new(), plain, &formatted(&fixed_app()));
}

#[test]
#[ignore = "needs OpenTofu"]
fn a_missing_program_does_no_harm() {
    assert_saves(&Home::without("tfmend"), "main", APP);
    assert_saves(&Home::without("terraform"), "main", &fixed_app());
}

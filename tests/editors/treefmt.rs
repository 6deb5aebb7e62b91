//! treefmt, set up as `docs/editors.md` says.

use crate::common::{Files, Output, Project};
use crate::{APP, AWKWARD_NAMES, Home, REGISTRY, fixed_app, formatted, snippet};

/// Runs treefmt on `text` as `NAME/NAME.tf`. No other file may change or appear.
#[track_caller]
fn assert_formats(home: &Home, name: &str, text: &str, expected: &str) -> Output {
    let files = |text: &str| {
        Files::from([
            ("treefmt.toml".to_owned(), snippet("editors.md", "treefmt")),
            (format!("{name}/{name}.tf"), text.to_owned()),
            (format!("{name}/x.tf"), REGISTRY.to_owned()),
        ])
    };
    let project = Project::new(files(text));

    let output = Output::of(&mut home.command(&project, "treefmt"), b"");
    assert_eq!(project.files(), files(expected), "{output:?}");
    output
}

#[test]
#[ignore = "needs treefmt and OpenTofu"]
fn treefmt_fixes_and_formats_any_path() {
    // treefmt passes relative paths, so one can look like a flag.
    for name in ["main", "-x"].into_iter().chain(AWKWARD_NAMES) {
        assert_formats(&Home::new(), name, APP, &formatted(&fixed_app())).expect(0);
    }
}

#[test]
#[ignore = "needs treefmt and OpenTofu"]
fn treefmt_fails_on_a_syntax_error_and_leaves_the_file() {
    let broken = format!("{APP}resource \"unfinished\" {{\n");
    assert_formats(&Home::new(), "main", &broken, &broken).expect(1);
}

#[test]
#[ignore = "needs treefmt and OpenTofu"]
fn treefmt_names_a_missing_program_and_changes_nothing() {
    for program in ["tfmend", "terraform"] {
        let output = assert_formats(&Home::without(program), "main", APP, APP).expect(1);
        assert!(output.stderr.contains(program), "{output:?}");
    }
}

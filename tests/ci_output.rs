//! The formats for CI, `--statistics`, completions, help and the manual page.

mod common;

use std::path::PathBuf;

use common::{Output, Project, fixtures, read_tree};
use serde_json::{Value, json};

const RULES: &str = r#"
rule "team-rename" {
  summary     = "`old` has a new name"
  explanation = "The provider\nrenamed it.\n\nMore follows."
  resource    = "team_thing"
  safety      = "safe"
  effect      = "none"
  rename {
    name = "old"
    to   = "new"
  }
}

rule "team-note" {
  summary  = "A note is left"
  message  = "100% odd: ${copy(self.note)}"
  advice   = "remove it"
  resource = "team_thing"
  when     = [written(self.note)]
  at       = "note"
}
"#;

const RENAME: &str = "resource \"team_thing\" \"a\" {\n  /* 🦀 */ old = 1\n}\n";
const NOTE: &str = "resource \"team_thing\" \"b\" {\n  note = \"{0} [a](b) %0A\"\n}\n";

fn project(files: &[(&str, &str)]) -> Project {
    let settings = [(".tfmend.hcl", "rule_dirs = [\"rules\"]\n"), ("rules/team.hcl", RULES)];
    Project::new(settings.iter().chain(files).copied())
}

fn every_fixture() -> Project {
    Project::new(fixtures().into_iter().flat_map(|(rule, case)| {
        let directory = format!("{rule}/{}", common::name(&case));
        read_tree(&case).into_iter().map(move |(path, text)| (format!("{directory}/{path}"), text))
    }))
}

#[test]
fn sarif_has_the_rule_the_place_and_the_fix() {
    let log = project(&[("a b/é#%.tf", RENAME), ("note.tf", NOTE)]).run("check --format sarif").expect(1).json();
    let run = &log["runs"][0];
    let (renamed, noted) = (&run["results"][0], &run["results"][1]);
    let rule = &run["tool"]["driver"]["rules"][renamed["ruleIndex"].as_u64().unwrap() as usize];
    let place = &renamed["locations"][0]["physicalLocation"];

    assert_eq!((&log["version"], &run["columnKind"]), (&json!("2.1.0"), &json!("unicodeCodePoints")));
    assert_eq!(run["invocations"][0]["executionSuccessful"], true);
    assert_eq!((&rule["id"], &renamed["ruleId"]), (&json!("team-rename"), &json!("team-rename")));
    assert_eq!(rule["fullDescription"]["text"], "The provider renamed it.");
    assert!(rule["help"]["markdown"].as_str().unwrap().contains("More follows."));
    assert_eq!(place["artifactLocation"]["uri"], "a%20b/%C3%A9%23%25.tf");
    assert_eq!((&place["region"]["startLine"], &place["region"]["startColumn"]), (&json!(2), &json!(11)));
    assert_eq!(renamed["fixes"][0]["properties"], json!({ "safety": "safe", "accepted": false, "effect": "none" }));
    assert_eq!(noted["fixes"], json!([]));
    assert!(noted["message"]["text"].as_str().unwrap().contains(r"{{0}} [a\](b)"), "{noted}");
}

#[test]
fn a_sarif_fix_makes_the_change_that_fix_makes() {
    let body = RENAME.replace('\n', "\r\n");
    let project = project(&[("main.tf", &format!("\u{feff}{body}"))]);
    let log = project.run("check --format sarif").expect(1).json();
    let offset = |line: &Value, column: &Value| {
        let above = body.split_inclusive('\n').take(line.as_u64().unwrap() as usize - 1);
        above.map(|line| line.chars().count()).sum::<usize>() + column.as_u64().unwrap() as usize - 1
    };
    let mut text: Vec<char> = body.chars().collect();
    let replacements = &log["runs"][0]["results"][0]["fixes"][0]["artifactChanges"][0]["replacements"];
    for replacement in replacements.as_array().unwrap().iter().rev() {
        let region = &replacement["deletedRegion"];
        let range =
            offset(&region["startLine"], &region["startColumn"])..offset(&region["endLine"], &region["endColumn"]);
        text.splice(range, replacement["insertedContent"]["text"].as_str().unwrap().chars());
    }
    project.run("fix").expect(0);

    assert!(project.read("main.tf").contains("new = 1"));
    assert_eq!(format!("\u{feff}{}", String::from_iter(text)), project.read("main.tf"));
}

#[test]
fn sarif_keeps_its_results_and_reports_errors_as_notifications() {
    let project = project(&[("main.tf", RENAME), ("template/bad.tf", "a = \"\n")]);

    for (paths, results) in [(". template/bad.tf", 1), ("template/bad.tf", 0)] {
        let log = project.run(&format!("check --format sarif {paths}")).expect(2).json();
        let invocation = &log["runs"][0]["invocations"][0];
        let notification = &invocation["toolExecutionNotifications"][0];

        assert_eq!((&invocation["executionSuccessful"], &notification["level"]), (&json!(true), &json!("error")));
        assert_eq!(notification["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "template/bad.tf");
        assert_eq!(log["runs"][0]["results"].as_array().unwrap().len(), results);
    }
}

#[test]
fn sarif_calls_a_run_unsuccessful_when_errors_left_nothing_to_check() {
    let project = project(&[("main.tf", RENAME)]);
    project.write(".tfmend.hcl", "select = [");

    let log = project.run("check --format sarif").expect(2).json();

    assert_eq!(log["runs"][0]["invocations"][0]["executionSuccessful"], false);
}

#[test]
fn sarif_names_a_file_outside_the_working_directory_in_full() {
    let project = project(&[("main.tf", RENAME), ("below/keep", "")]);
    let mut check = project.tfmend();
    let log = Output::of(check.current_dir(project.path("below")).args(["check", "--format=sarif", ".."]), b"").json();
    let artifact = &log["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"];

    assert_eq!(
        *artifact,
        json!({ "uri": format!("file://{}", project.path("main.tf").canonicalize().unwrap().display()) })
    );
}

/// The serde-sarif crate ships the schema. Cargo downloads it, and compiles nothing.
fn sarif_schema() -> PathBuf {
    let manifest = "[package]\nname = \"schema\"\nedition = \"2024\"\n[dependencies]\nserde-sarif = \"=0.8.0\"\n";
    let project = Project::new([("Cargo.toml", manifest), ("src/lib.rs", "")]);
    let metadata = Output::of(project.command(env!("CARGO")).args(["metadata", "--format-version=1"]), b"").expect(0);
    let metadata = metadata.json();
    let package = metadata["packages"].as_array().unwrap().iter().find(|it| it["name"] == "serde-sarif").unwrap();
    PathBuf::from(package["manifest_path"].as_str().unwrap()).with_file_name("src/schema.json")
}

#[test]
#[ignore = "needs jsonschema, and downloads the SARIF schema"]
fn sarif_is_valid_against_the_schema() {
    let schema = sarif_schema();
    let odd =
        project(&[("a b/é#%.tf", RENAME), ("note.tf", NOTE), ("bad.tf", "a = \""), ("x/a.tf", "# tfmend:ignore\n")]);
    let validate = |log: &str| Output::of(odd.command("jsonschema").arg(&schema), log.as_bytes());
    let logs = [
        every_fixture().run("check --format sarif --select all").stdout,
        odd.run("check --format sarif . bad.tf missing.tf").expect(2).stdout,
        project(&[]).run("check --format sarif").expect(0).stdout,
    ];
    for log in &logs {
        validate(log).expect(0);
    }
    let broken = validate(&logs[0].replacen("\"deletedRegion\"", "\"region\"", 1)).expect(1);
    assert!(broken.stderr.contains("'deletedRegion' is a required property"), "{broken:?}");
}

#[test]
#[cfg(unix)]
fn github_annotations_escape_properties_and_messages() {
    let output = project(&[("a,b:c%\n::error::.tf", NOTE)]).run("check --format github").expect(1);
    assert_eq!(
        output.stdout,
        "::warning title=tfmend (team-note),file=a%2Cb%3Ac%25%0A%3A%3Aerror%3A%3A.tf,line=2,endLine=2,col=3,endColumn=26\
         ::100%25 odd: \"{0} [a](b) %250A\"%0Ahelp: remove it\n"
    );
    assert!(!output.stderr.lines().any(|line| line.trim_start().starts_with("::")));
}

#[test]
fn github_annotations_cover_errors_and_findings_of_several_lines() {
    let project = project(&[("a/bad.tf", "a = \"\n"), ("b/main.tf", &NOTE.replace("\"{0} [a](b) %0A\"", "[\n  ]"))]);
    let output = project.run("check --format github a/bad.tf b").expect(2);
    let commands: Vec<&str> = output.stdout.lines().map(|line| line.split("::").nth(1).unwrap()).collect();
    assert_eq!(
        commands,
        [
            "error title=tfmend,file=a/bad.tf,line=1,col=5",
            "warning title=tfmend (team-note),file=b/main.tf,line=2,endLine=3"
        ]
    );
}

#[test]
fn statistics_count_findings_by_rule() {
    let project = project(&[("a/main.tf", RENAME), ("b/main.tf", RENAME), ("c/main.tf", NOTE)]);
    let table = " FOUND    SAFE  UNSAFE  NO FIX  RULE         PROBLEM
     2       2       0       0  team-rename  `old` has a new name
     1       0       0       1  team-note    A note is left
";
    assert_eq!(project.run("check --statistics").expect(1).stdout, table);
    assert_eq!(project.run("check --statistics rules").expect(0).stdout, "");
    for format in ["json", "sarif", "github"] {
        let counted = project.run(&format!("check --statistics --format {format}")).expect(1);
        assert_eq!(counted.stdout, project.run(&format!("check --format {format}")).stdout);
        assert!(counted.stderr.starts_with(table), "{counted:?}");
    }
}

#[test]
fn every_shell_gets_a_completion_script() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(project(&[]).run(&format!("completions {shell}")).expect(0).stdout.contains("stdin-filename"));
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_flags_and_rule_ids() {
    let project = project(&[]);
    let script = project.run("completions bash").expect(0).stdout;
    let complete = |command: &str, word: &str| {
        let ask = format!("COMP_WORDS=(tfmend {command} {word}); COMP_CWORD=2; _tfmend tfmend {word} {command}");
        Output::of(&mut project.command("bash"), format!("{script}\n{ask}; echo \"${{COMPREPLY[*]}}\"").as_bytes())
            .stdout
    };
    assert_eq!(complete("fix", "--inter"), "--interactive\n");
    assert_eq!(complete("explain", "azurerm-gallery-pack"), "azurerm-gallery-package-file\n");
}

#[test]
#[cfg(unix)]
fn the_examples_in_the_help_run() {
    let plan = r#"{"format_version": "1.2", "resource_changes": [], "configuration": {"root_module": {}}}"#;
    let project = project(&[
        ("main.tf", ""),
        ("modules/app/main.tf", ""),
        ("envs/prod/main.tf", ""),
        ("envs/prod/eu.tfvars", ""),
        ("plan.json", plan),
    ]);
    for command in ["", "check", "diff", "fix", "completions"] {
        let help = project.run(&format!("{command} --help")).expect(0).stdout;
        let examples =
            help.split_once("Examples:\n").unwrap().1.lines().map_while(|line| line.strip_prefix("  tfmend "));
        let arguments =
            |line: &str| line.split("  ").next().unwrap().split(['<', '>']).next().unwrap().replace('\'', "");
        let runs: Vec<Output> = examples.map(|line| project.run(&arguments(line)).expect(0)).collect();
        assert!(runs.len() >= 2, "{help}");
    }
}

#[test]
fn gitlab_has_each_finding_and_error_under_a_fingerprint_of_its_own() {
    let project = project(&[("a/note.tf", NOTE), ("a/twin.tf", NOTE), ("bad.tf", "a = \"\n")]);
    let report = project.run("check --format gitlab a bad.tf").expect(2).json();
    let [error, finding, twin] = &report.as_array().unwrap()[..] else { panic!("{report}") };

    assert_eq!(finding["description"], "team_thing.b: 100% odd: \"{0} [a](b) %0A\"");
    assert_eq!((&finding["check_name"], &finding["severity"]), (&json!("team-note"), &json!("major")));
    assert_eq!(finding["location"], json!({ "path": "a/note.tf", "lines": { "begin": 2, "end": 2 } }));
    assert_eq!((&error["location"]["path"], &error["severity"]), (&json!("bad.tf"), &json!("critical")));
    assert!(finding["fingerprint"] != twin["fingerprint"] && error["fingerprint"].is_string());
    assert_eq!(project.run("check --format gitlab rules").expect(0).stdout, "[]\n");
}

#[test]
fn the_manual_page_has_every_command_and_flag_of_the_help() {
    let project = project(&[]);
    let page = project.run("man").expect(0).stdout.replace("\\-", "-");
    let help = project.run("--help").expect(0).stdout;

    let commands = help.split_once("Commands:\n").unwrap().1.lines().map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|command| *command != "help") {
        let section = page.split(".SS ").find(|it| it.starts_with(&format!("\"tfmend {command} "))).unwrap();
        let help = project.run(&format!("{command} --help")).expect(0).stdout;

        let flags = help.lines().filter_map(|line| line.split_whitespace().next()).filter(|it| it.starts_with("--"));
        flags.filter(|flag| *flag != "--color").for_each(|flag| assert!(section.contains(flag), "{command} {flag}"));
    }
    assert!(page.contains(".TH TFMEND 1") && page.contains("--write-baseline <FILE>"));
}

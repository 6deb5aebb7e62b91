use serde_json::{Value, json};

use crate::common::{Output, Project};

const SETTINGS: &str = "rule_dirs = [\"rules\"]\n";
const RULES: &str = r#"
rule "team-size" {
  summary  = "The size is set"
  resource = "team_thing"
  when     = [written(self.size)]
  at       = "size"
}

rule "team-port" {
  summary  = "A port is open"
  resource = "team_thing"
  inside   = "door"
  when     = [written(self.port)]
  at       = "port"
}
"#;

const WRITE: &str = "check --write-baseline known.jsonl";
const CHECK: &str = "check --baseline known.jsonl";

fn thing(name: &str) -> String {
    format!("resource \"team_thing\" \"{name}\" {{\n  size = 1\n}}\n")
}

fn doors(ports: &[u16]) -> String {
    let doors: String = ports.iter().map(|port| format!("  door {{\n    port = {port}\n  }}\n")).collect();
    format!("resource \"team_thing\" \"house\" {{\n{doors}}}\n")
}

fn project(files: &[(&str, &str)]) -> Project {
    Project::new([(".tfmend.hcl", SETTINGS), ("rules/team.hcl", RULES)].iter().chain(files).copied())
}

fn baselined(files: &[(&str, &str)]) -> Project {
    let project = project(files);
    project.run(WRITE).expect(0);
    project
}

/// `path:line` of each.
fn new_findings(project: &Project) -> Vec<String> {
    let place = |it: &Value| format!("{}:{}", it["path"].as_str().unwrap(), it["line"]);
    project.findings("--baseline known.jsonl").iter().map(place).collect()
}

fn run_in(project: &Project, directory: &str, arguments: &str) -> Output {
    Output::of(project.tfmend().current_dir(project.path(directory)).args(arguments.split(' ')), b"")
}

#[test]
fn only_new_findings_fail() {
    let project = baselined(&[("a/main.tf", &thing("old"))]);
    let quiet = project.run(CHECK).expect(0);
    assert_eq!((&*quiet.stdout, &*quiet.stderr), ("", "Read 1 file: no new findings, and 1 in the baseline.\n"));

    project.write("a/main.tf", thing("new") + &thing("old"));
    project.write("b/main.tf", thing("old"));
    assert_eq!(new_findings(&project), ["a/main.tf:2", "b/main.tf:2"]);
    project.run(CHECK).expect(1);
}

#[test]
fn an_entry_outlasts_moves_layout_and_new_values() {
    let project = baselined(&[("a/main.tf", &(thing("old") + &doors(&[80])))]);

    project.write("a/main.tf", "\u{feff}# é\r\n\r\nresource team_thing old { /* why */ size=2 }");
    project.write(
        "a/other.tf",
        "resource \"team_thing\" \"house\" {\n\tdynamic \"door\" {\n\t\tfor_each = [1]\n\t\tcontent { port = 81 }\n\t}\n}",
    );
    assert_eq!(project.run(CHECK).expect(0).stderr, "Read 2 files: no new findings, and 2 in the baseline.\n");
}

#[test]
fn of_several_findings_in_one_place_the_added_one_is_new() {
    let project = baselined(&[("main.tf", &doors(&[80, 443]))]);

    for (ports, expected) in
        [(&[22, 80, 443][..], "main.tf:3"), (&[443, 22, 80], "main.tf:6"), (&[80, 443, 80], "main.tf:9")]
    {
        project.write("main.tf", doors(ports));
        assert_eq!(new_findings(&project), [expected]);
    }
}

#[test]
fn a_stale_entry_gets_a_warning_and_fails_nothing() {
    let project =
        baselined(&[("a/main.tf", &thing("fixed")), ("b/main.tf", &thing("kept")), ("c/x.tf", &thing("gone"))]);
    project.write("a/main.tf", "");
    std::fs::remove_dir_all(project.path("c")).unwrap();

    let expected = "\
warning: known.jsonl:2:1: stale entry: `team-size` no longer reports `team_thing.fixed` in `a`
warning: known.jsonl:4:1: stale entry: `team-size` no longer reports `team_thing.gone` in `c`
Read 2 files: no new findings, and 1 in the baseline.
Next: `tfmend check --write-baseline known.jsonl` drops the stale entries.
";
    assert_eq!(project.run(CHECK).expect(0).stderr, expected);

    project.run(WRITE).expect(0);
    assert_eq!(project.read("known.jsonl").lines().count(), 2);
}

#[test]
fn entries_that_a_run_does_not_reach_are_neither_stale_nor_dropped() {
    let project = baselined(&[("a/main.tf", &thing("a")), ("b/main.tf", &thing("b")), ("b/x.tf", &doors(&[80]))]);
    let whole = project.read("known.jsonl");

    for part in ["a", "b/x.tf", "--select team-port", "--ignore team-*"] {
        assert!(!project.run(&format!("{CHECK} {part}")).expect(0).stderr.contains("stale"), "{part}");
        project.run(&format!("{WRITE} {part}")).expect(0);
        assert_eq!(project.read("known.jsonl"), whole, "{part}");
    }

    project.write("b/main.tf", "resource \"team_thing\" \"b\" {");
    assert!(!project.run(CHECK).expect(2).stderr.contains("stale"));
    project.run(WRITE).expect(2);
    assert_eq!(project.read("known.jsonl"), whole);
}

#[test]
fn the_setting_holds_from_any_directory_with_or_without_a_repository() {
    for marker in [".git/HEAD", "notes.txt"] {
        let project = baselined(&[("a/main.tf", &thing("old")), (marker, "")]);
        project.write(".tfmend.hcl", format!("{SETTINGS}baseline = \"known.jsonl\"\n"));

        for (directory, arguments) in [("", "check"), ("a", "check"), ("a", "check main.tf"), ("rules", "check ..")] {
            let stderr = run_in(&project, directory, arguments).expect(0).stderr;
            assert_eq!(stderr, "Read 1 file: no new findings, and 1 in the baseline.\n");
        }
        project.run("check --no-baseline").expect(1);
    }
}

#[test]
fn every_format_has_the_baselines_fingerprints() {
    let project = baselined(&[("a/main.tf", &thing("old")), (".git/HEAD", "")]);
    let entry: Value = serde_json::from_str(project.read("known.jsonl").lines().nth(1).unwrap()).unwrap();

    for (format, pointer) in [
        ("json", "/findings/0/fingerprint"),
        ("sarif", "/runs/0/results/0/partialFingerprints/tfmend~1v1"),
        ("gitlab", "/0/fingerprint"),
    ] {
        let report = run_in(&project, "a", &format!("check --format {format}")).expect(1).json();
        assert_eq!(report.pointer(pointer), Some(&entry["fingerprint"]), "{format}");
        assert_eq!(project.run(&format!("{CHECK} --format {format}")).expect(0).json().pointer(pointer), None);
    }
}

/// Users store these lines. When this fails, change tfmend and not the test.
#[test]
fn version_1_is_written_and_read() {
    let stored = concat!(
        "{\"tfmend_baseline\":1}\n",
        r#"{"module":"envs/é \"x\"","address":"team_thing.house","rule":"team-port","argument":"door.port","#,
        r#""fingerprint":"d01c90bca38b98ec:1","code":"fe89"}"#,
        "\n",
    );
    let project = baselined(&[("envs/é \"x\"/main.tf", &doors(&[80]))]);
    assert_eq!(project.read("known.jsonl"), stored);

    project.write("known.jsonl", format!("\u{feff}{}", stored.replace('\n', "\r\n").trim_end()));
    project.run(CHECK).expect(0);
}

#[test]
fn two_branches_merge_in_git_and_a_conflict_is_mended_by_keeping_both_sides() {
    let project = baselined(&[("a/main.tf", &thing("a")), ("b/main.tf", &thing("b")), ("c/main.tf", &thing("c"))]);
    let base = project.read("known.jsonl");
    let merged = |ours: &str, theirs: &str, code: i32| {
        for (name, module) in [("ours", ours), ("theirs", theirs)] {
            project.write(&format!("{module}/new.tf"), thing(name));
            project.write(name, &base);
            project.run(&format!("check --write-baseline {name} {module}")).expect(0);
        }
        project.write("known.jsonl", &base);
        let merge = ["merge-file", "--stdout", "ours", "known.jsonl", "theirs"];
        project.write("known.jsonl", Output::of(project.command("git").args(merge), b"").expect(code).stdout);
    };

    merged("a", "c", 0);
    project.run(CHECK).expect(0);

    merged("d", "e", 1);
    assert!(project.run(CHECK).expect(2).stderr.contains("known.jsonl:5:1: this is a Git conflict marker"));
    let conflict = project.read("known.jsonl");
    project.write("known.jsonl", conflict.lines().filter(|it| it.starts_with('{')).collect::<Vec<_>>().join("\n"));
    project.run(&format!("{CHECK} d e")).expect(0);

    project.write("known.jsonl", conflict);
    project.run(WRITE).expect(0);
    project.run(CHECK).expect(0);
}

#[test]
fn a_file_that_is_no_baseline_is_refused_and_kept() {
    for (text, expected) in [
        ("password = \"hunter2\"\n", "known.jsonl:1:1: this is no tfmend baseline"),
        ("{\"tfmend_baseline\":2}\n", "known.jsonl:1:1: this baseline has version 2"),
        ("{\"tfmend_baseline\":1}\n\n{\"module\":\"hunter2\"", "known.jsonl:3:1: this line is no whole entry"),
    ] {
        let project = project(&[("main.tf", &thing("a")), ("known.jsonl", text)]);
        for command in [CHECK, WRITE] {
            let stderr = project.run(command).expect(2).stderr;
            assert!(stderr.contains(expected) && !stderr.contains("hunter2"), "{stderr}");
        }
        assert_eq!(project.read("known.jsonl"), text);
    }

    let report = project(&[]).run(&format!("{CHECK} --format json")).expect(2).json();
    assert_eq!(report["errors"][0]["path"], json!("known.jsonl"));
}

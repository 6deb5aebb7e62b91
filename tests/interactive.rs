//! `fix --interactive`, with its answers on a pipe. `tests/editors` tries it on a terminal.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use common::{Output, Project};

const RULES: &str = r#"
rule "team-safe" {
  summary  = "`a` has a new name"
  resource = "team_thing"
  safety   = "safe"
  effect   = "none"
  rename {
    name = "a"
    to   = "fixed_a"
  }
}

rule "team-unsafe" {
  summary  = "`b` has a new name"
  resource = "team_thing"
  risk     = "it may hurt"
  effect   = "replace"
  rename {
    name = "b"
    to   = "fixed_b"
  }
}

rule "team-nested" {
  summary  = "`c` has a new name"
  resource = "team_thing"
  inside   = "disk"
  effect   = "update"
  rename {
    name = "c"
    to   = "fixed_c"
  }
}
"#;

/// A resource for each word, with an argument for each letter. `c` is in a nested block.
fn module(resources: &str) -> String {
    let argument = |name| if name == 'c' { "  disk {\n    c = 1\n  }\n".to_owned() } else { format!("  {name} = 1\n") };
    let resource = |(index, word): (usize, &str)| {
        format!("resource \"team_thing\" \"r{index}\" {{\n{}}}\n", word.chars().map(argument).collect::<String>())
    };
    resources.split(' ').enumerate().map(resource).collect()
}

fn project(modules: &[&str]) -> Project {
    let project = Project::new([(".tfmend.hcl", "rule_dirs = [\"rules\"]\n"), ("rules/team.hcl", RULES)]);
    modules.iter().enumerate().for_each(|(index, text)| project.write(&format!("m{index}/main.tf"), module(text)));
    project
}

/// All arguments in order, the fixed ones in capitals.
fn state(project: &Project) -> String {
    let text: String = project.files().into_iter().filter(|(path, _)| path.ends_with(".tf")).map(|it| it.1).collect();
    let names = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    names.map(|name| name.strip_prefix("fixed_").map_or(name.to_owned(), str::to_uppercase)).collect()
}

#[track_caller]
fn dialogue(modules: &[&str], answers: &str, questions: usize, expected: &str) -> Output {
    let project = project(modules);
    let output = project.pipe("fix --interactive", answers).expect(0);
    assert_eq!(
        (output.stderr.matches("Apply?").count(), &*state(&project)),
        (questions, expected),
        "{}",
        output.stderr
    );
    output
}

#[test]
fn each_fix_is_shown_with_its_effect_and_unsafe_ones_are_offered() {
    let output = dialogue(&["a b"], "n\ny\n", 2, "aB");
    for part in ["+  fixed_a = 1", "effect: none", "risk: it may hurt", "effect: replace", "Left: 1 finding"] {
        assert!(output.stderr.contains(part), "{part}: {}", output.stderr);
    }
    assert!(output.stderr.contains("made 1 fix in 1 file") && !output.stderr.contains("--unsafe"));
    assert_eq!(output.stdout, "");
}

#[test]
fn a_refusal_is_remembered_when_other_fixes_move_the_finding() {
    dialogue(&["a ab"], "y\nn\ny\ny\n", 3, "AaB");
}

#[test]
fn like_findings_in_one_resource_are_each_asked_about_once() {
    dialogue(&["cccc"], "n\ny\nn\ny\ny\n", 4, "cCcC");
    dialogue(&["ccc"], "n\na\n", 2, "cCC");
}

#[test]
fn all_covers_one_rule_in_every_module_and_keeps_earlier_refusals() {
    dialogue(&["a a b", "a b"], "n\na\nn\ny\n", 4, "aAbAB");
}

#[test]
fn quitting_keeps_the_accepted_fixes() {
    let output = dialogue(&["a", "a b a", "a"], "y\ny\nq\ny\n", 3, "AAbaa");
    assert!(
        output.stderr.contains("Read 3 files: made 2 fixes in 2 files. Left: 3 findings (3 fixable)"),
        "{}",
        output.stderr
    );
}

#[test]
fn the_end_of_input_quits() {
    dialogue(&["a a a"], "y\n", 2, "Aaa");
    dialogue(&["a"], "", 1, "a");
}

#[test]
fn any_other_answer_gets_help_and_the_question_again() {
    assert!(dialogue(&["a"], "\nyep\n YES\r\n", 3, "A").stderr.contains("unsafe ones too"));
}

#[test]
fn it_cannot_share_stdin_with_the_filter() {
    assert_eq!(project(&[]).pipe("fix -i --stdin-filename a.tf", "a = 1\n").expect(2).stdout, "a = 1\n");
}

/// Gives the answers, and returns once the next question is on show.
fn paused_after(project: &Project, answers: &str) -> Child {
    let mut child = project.tfmend().args(["fix", "-i"]).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(answers.as_bytes()).unwrap();
    let lines = BufReader::new(child.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
    lines.filter(|line| line.starts_with("effect:")).nth(answers.lines().count()).unwrap();
    child
}

#[test]
fn a_module_is_written_only_when_its_questions_are_over() {
    let project = project(&["a", "ab"]);
    let mut child = paused_after(&project, "y\ny\n");
    assert_eq!(state(&project), "Aab");
    assert!(child.wait().unwrap().success());
    assert_eq!(state(&project), "AAb");
}

#[test]
fn a_file_that_is_edited_during_the_questions_is_not_overwritten() {
    let project = project(&["a a"]);
    let child = paused_after(&project, "y\n");
    project.write("m0/main.tf", module("b"));
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(2));
    assert_eq!(state(&project), "b");
}

//! Quick fixes, ignore comments and fix-all.

use serde_json::{Value, json};

use crate::common::{Project, fixtures, is_terraform, read_tree};
use crate::editor::{Editor, each, range};
use crate::{BOTH, SAFE, SETTINGS, project};

fn titled(actions: Vec<Value>, start: &str) -> Vec<Value> {
    actions.into_iter().filter(|action| action["title"].as_str().unwrap().starts_with(start)).collect()
}

#[test]
fn a_quick_fix_is_labelled_and_belongs_to_its_line() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    let found = editor.open("main.tf", BOTH);
    let safe = editor.actions_at("main.tf", "quickfix", range((1, 0), (1, 0)));
    let risky = editor.actions_at("main.tf", "quickfix", range((2, 7), (2, 7)));

    assert_eq!(
        each(&risky, "title"),
        ["Fix: rename `b` to `y` (unsafe fix, effect: replace)", "Ignore team-unsafe here"]
    );
    assert_eq!((&safe[0]["isPreferred"], &risky[0]["isPreferred"]), (&json!(true), &json!(false)));
    assert_eq!(risky[0]["diagnostics"], json!([found[1]]));
    assert_eq!(editor.apply(&risky[..1], "main.tf", BOTH), BOTH.replace("b =", "y ="));
    assert_eq!(editor.actions_at("main.tf", "quickfix", range((3, 0), (3, 0))).len(), 0);
}

#[test]
fn fix_all_applies_trusted_fixes_until_none_is_left() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    editor.open("main.tf", BOTH);
    for only in ["source", "source.fixAll", "source.fixAll.tfmend"] {
        let actions = editor.actions("main.tf", only);
        assert_eq!(each(&actions, "kind"), ["source.fixAll.tfmend"]);
        assert_eq!(editor.apply(&actions, "main.tf", BOTH), BOTH.replace("a =", "z ="));
    }
    for only in ["source.fix", "source.fixAll.other", "refactor"] {
        assert_eq!(editor.actions("main.tf", only).len(), 0);
    }
    project.write(".tfmend.hcl", format!("{SETTINGS}safe = [\"team-unsafe\"]\n"));
    let actions = editor.actions("main.tf", "source.fixAll");
    assert_eq!(editor.apply(&actions, "main.tf", BOTH), BOTH.replace("a =", "z =").replace("b =", "y ="));
}

#[test]
fn edits_name_the_version_that_they_are_for_when_the_client_can_check_it() {
    let project = project(&[]);
    let mut editor =
        Editor::start_with(&project, "", json!({ "workspace": { "workspaceEdit": { "documentChanges": true } } }));
    editor.open("main.tf", SAFE);
    let expected = json!({ "documentChanges": [{
        "textDocument": { "uri": editor.uri("main.tf"), "version": 2 },
        "edits": [{ "range": range((1, 2), (1, 3)), "newText": "z" }],
    }] });
    assert_eq!(editor.actions("main.tf", "source")[0]["edit"], expected);
}

#[test]
fn text_whose_line_numbers_are_in_doubt_gets_no_edits() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    assert_eq!(each(&editor.open("main.tf", &format!("/* \r */\n{SAFE}")), "code"), ["team-safe"]);
    assert_eq!(editor.actions("main.tf", "").len(), 0);
}

#[test]
fn an_ignore_comment_goes_where_it_works() {
    let project = project(&[]);
    let mut editor = Editor::start(&project);
    editor.open("main.tf", "");
    for marked in [
        "\u{feff}^resource \"team_thing\" \"one\" { a = 1 }",
        "resource \"team_thing\" \"one\" {\r\n^\ta = 1\r\n\tb = 2\r\n}\r\n",
        "resource \"team_thing\" \"one\" {\n  # why\n^  # tflint-ignore: x\n  a = 1\n}\n",
        "resource \"team_thing\" \"one\" {\n^  /* one\n  two */ a = 1\n}\n",
        "resource \"team_thing\" \"one\" {\n  c = <<X\n# ignore\nX\n^  a = 1\n}\n",
        "resource \"team_thing\" \"one\" {\n  tags = {\n^    old = 1\n  }\n}\n",
        "resource \"team_thing\" \"one\" {\n^  tags = { a = \"${f(\n  1)}\", old = 1 }\n}\n",
    ] {
        let text = marked.replace('^', "");
        let indent: String = marked.split_once('^').unwrap().1.chars().take_while(|c| c.is_whitespace()).collect();
        let before = editor.change("main.tf", &text);
        let rule = each(&before, "code")[0];
        let comment = format!("{indent}# tfmend:ignore {rule}{}", if text.contains('\r') { "\r\n" } else { "\n" });
        let actions = titled(editor.actions("main.tf", "quickfix"), &format!("Ignore {rule}"));
        let silenced = editor.apply(&actions, "main.tf", &text);

        assert_eq!(silenced, marked.replace('^', &comment));
        assert_eq!(each(&editor.change("main.tf", &silenced), "code"), each(&before, "code")[1..]);
    }
}

#[test]
fn ignore_comments_silence_every_fixture_and_fix_all_matches_the_filter_on_every_example() {
    let project = Project::new([("keep", "")]);
    let mut editor = Editor::start_with(&project, "--select all", json!({}));
    let (mut fixed, mut silenced) = (0, 0);
    for (rule, case) in fixtures().into_iter().filter(|(_, case)| !crate::common::name(case).starts_with("quiet")) {
        let directory = format!("{rule}/{}", crate::common::name(&case));
        let files = read_tree(&case);
        files.iter().for_each(|(path, text)| project.write(&format!("{directory}/{path}"), text));
        for (path, text) in files.iter().filter(|(path, _)| is_terraform(path)) {
            let file = format!("{directory}/{path}");
            editor.open(&file, text);
            let actions = editor.actions(&file, "");
            if case.ends_with("example") {
                let filtered = project.pipe(&format!("fix --select all --stdin-filename {file}"), text).stdout;
                assert_eq!(editor.apply(&titled(actions.clone(), "Fix all"), &file, text), filtered, "{file}");
                fixed += usize::from(filtered != *text);
            }

            let comments = titled(actions, "Ignore");
            let left = editor.change(&file, &editor.apply(&comments, &file, text));
            assert!(comments.is_empty() || left.is_empty(), "{file}: {left:#?}");
            silenced += comments.len();
            editor.close(&file);
        }
    }
    assert!(fixed > 0 && silenced > 0);
}

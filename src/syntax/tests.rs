use super::*;

fn read(text: &str) -> Result<Tree, Problem> {
    parse(&Source::new("main.tf", text), FileId(0))
}

fn values(text: &str) -> Vec<&str> {
    let tree = read(text).unwrap_or_else(|problem| panic!("{text:?}: {problem}"));
    tree.body.attributes.iter().map(|attribute| &text[attribute.value.span.range()]).collect()
}

#[test]
fn valid_terraform_that_hcl_edit_rejects_is_read() {
    for value in [
        "{ k = 1, k = 2 }",
        "{\n  \"k\": a ? 1 : 2\n  \"k\": { for x in y : x => { z = 1 } }\n}",
        "{ for k, v in m : k => v\n ? 1 : 2 }",
        "{ for k, v in m\n[0] : k\n== 1 => v }",
        "<<E\nx\nE\"\nE",
        "<<E\n${x}\nE\"\nE",
        "<<-É\r\n  ${x} é\r\n  É",
        "[for\r\n x in y : x]",
        "(!\nx)",
        "\"%{ if a &&\n b }x%{ endif }\"",
        "{\nx = f(1) ? y : z\n(k) = 2\n}",
        "{\nx = <<E\nE\ny = [<<E\n${\"a\"}\nE\n]\n}",
        "\"$$${a}-$$${b}\"",
    ] {
        assert_eq!(values(&format!("\u{feff}a = {value}\nb = 1\n")), [value, "1"]);
    }
}

#[test]
fn positions_hold_across_the_chunks_of_a_long_file() {
    let text: String = (0..5000).map(|n| format!("a{n} = {{ k = 1, k = {n} }}\n")).collect();
    assert_eq!(values(&text)[4999], "{ k = 1, k = 4999 }");
    assert!(read(&format!("{text}b = = 1\n")).unwrap_err().to_string().starts_with("main.tf:5001:5: "));
}

#[test]
fn an_empty_heredoc_swallows_nothing() {
    assert_eq!(values("a = <<E\nE\nb = <<E\nx\nE\n"), ["<<E\nE", "<<E\nx\nE"]);
}

#[test]
fn an_object_item_ends_at_its_line() {
    let tree = read("a = {\nx = [1]\n(k) = 2\n}").unwrap();
    let ExprKind::Object(object) = &tree.body.attributes[0].value.kind else { panic!() };
    assert_eq!(object.attributes.len(), 2);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, expected) in [
        ("a = \"x\nb = 1\"", "main.tf:1:5: this string has no closing quote on its line"),
        ("a {\n  b = [1\n}", "main.tf:3:1: expected `]` before this `}`"),
        ("a = f(<<E\nx\nE)\n", "main.tf:1:7: this heredoc has no closing `E` line"),
        ("a = { k = 1, k = 2, j }", "main.tf:1:23: expected `=` and a value after this object key"),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), expected);
    }
}

#[test]
fn a_conflict_marker_is_named_wherever_a_line_of_code_can_start() {
    for marker in ["<<<<<<< HEAD", "||||||| base", "=======", ">>>>>>> topic", "<<<<<<<<< Temporary merge branch 1"] {
        for (before, line) in [("", 1), ("\u{feff}", 1), ("a {\r\n", 2), ("a = [\n", 2), ("a = <<E\nE\n", 3)] {
            let message = read(&format!("{before}{marker}\n")).unwrap_err().to_string();
            let expected = format!("main.tf:{line}:1: `{}` is a Git conflict marker", &marker[..7]);
            assert!(message.starts_with(&expected), "{message}");
        }
    }
}

#[test]
fn a_conflict_marker_in_a_heredoc_or_a_comment_is_text() {
    let text = r"
/*
<<<<<<< HEAD
*/
a = <<E
Title
=======
${b}>>>>>>>
E
";
    assert_eq!(values(text).len(), 1);
}

#[test]
fn quoted_text_reads_back_as_itself() {
    for text in ["a\"b\\c", "${x} %{if}", "$${x} %%{y}", "tab\tline\nend$", "\u{8}\u{c}\u{0}é"] {
        let tree = read(&format!("a = {}", quote(text))).unwrap();
        assert_eq!(tree.body.attributes[0].value.literal(), Some(text));
    }
}

use crate::{CONTAINER, FIXED_CONTAINER, docker_project};

#[test]
fn the_buffer_is_fixed_among_its_siblings_and_nothing_is_written() {
    let project = docker_project();
    project.write("main.tf", "# stale\n");
    let before = project.files();
    for name in ["main.tf", "unsaved.tf"] {
        assert_eq!(project.pipe(&format!("fix --stdin-filename {name}"), CONTAINER).expect(0).stdout, FIXED_CONTAINER);
    }
    assert_eq!(project.files(), before);
}

#[test]
fn the_buffer_is_printed_when_nothing_applies() {
    let project = docker_project();
    project.write(".tfmend.hcl", "exclude = [\"vendor\"]\n");
    for (name, input) in
        [("vendor/main.tf", CONTAINER), ("new/unpinned.tf", CONTAINER), ("main.tf", FIXED_CONTAINER), ("main.tf", "")]
    {
        assert_eq!(project.pipe(&format!("fix --stdin-filename {name}"), input).expect(0).stdout, input);
    }
}

#[test]
fn every_error_prints_the_input_unchanged() {
    let cut_off = &CONTAINER[..50];
    let too_large = format!("{CONTAINER}{}", "#\n".repeat(9 << 20));
    for (flags, file, input) in [
        ("", None, cut_off),
        ("", None, too_large.as_str()),
        ("--select nope", None, CONTAINER),
        ("--no-such-flag", None, CONTAINER),
        ("other.tf", None, CONTAINER),
        ("", Some((".tfmend.hcl", "selct = []")), CONTAINER),
        ("--unsafe", Some(("images.tf", "resource \"docker_image\" {{")), CONTAINER),
    ] {
        let project = docker_project();
        file.into_iter().for_each(|(path, text)| project.write(path, text));
        let output = project.pipe(&format!("fix --stdin-filename main.tf {flags}"), input);
        assert!(
            output.code == 2 && output.stdout == input && output.stderr.contains("error"),
            "{flags} {file:?}: {}",
            output.stderr
        );
    }
}

#[test]
fn bytes_that_are_not_utf8_pass_through() {
    let project = docker_project();
    project.write("input", b"# caf\xe9\n");
    let stdin = std::fs::File::open(project.path("input")).unwrap();
    let output = project.tfmend().args(["fix", "--stdin-filename", "main.tf"]).stdin(stdin).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b"# caf\xe9\n"[..]));
}

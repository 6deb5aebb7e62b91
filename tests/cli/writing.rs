//! No run damages a file.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use crate::common::{Output, Project};
use crate::{CONTAINER, DOCKER_3_0, FIXED_CONTAINER, docker_project};

fn other_container() -> String {
    CONTAINER.replace("web", "api").replace("nginx", "httpd")
}

#[test]
fn permissions_are_kept_and_unchanged_files_are_not_touched() {
    let project = docker_project();
    fs::set_permissions(project.path("main.tf"), Permissions::from_mode(0o640)).unwrap();
    let identity =
        || fs::metadata(project.path("versions.tf")).map(|file| (file.ino(), file.modified().unwrap())).unwrap();
    let before = identity();
    project.run("fix").expect(0);
    assert_eq!(fs::metadata(project.path("main.tf")).unwrap().mode() & 0o777, 0o640);
    assert_eq!((identity(), project.files().len()), (before, 2));
}

#[test]
fn a_read_only_file_stops_its_whole_module() {
    let project = docker_project();
    project.write("z.tf", other_container());
    fs::set_permissions(project.path("z.tf"), Permissions::from_mode(0o444)).unwrap();
    let before = project.files();
    let stderr = project.run("fix").expect(2).stderr;
    assert!(stderr.contains("z.tf: not written: the file is read-only") && stderr.contains("made 0 fixes"), "{stderr}");
    assert_eq!(project.files(), before);
}

/// A file-size limit makes a write fail or, with the signal at its default, kills the process in it.
#[test]
fn a_failed_write_or_a_kill_in_the_middle_of_one_leaves_every_file_old() {
    for (trap, code) in [("trap '' XFSZ;", 2), ("", -1)] {
        let project = docker_project();
        let large = other_container() + &"# padding\n".repeat(2000);
        project.write("z.tf", &large);
        let script = format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" fix");
        Output::of(project.command("sh").args(["-c", &script, env!("CARGO_BIN_EXE_tfmend")]), b"").expect(code);
        assert_eq!((project.read("main.tf").as_str(), project.read("z.tf")), (CONTAINER, large));
        assert!(project.files().keys().filter(|name| name.ends_with(".tf")).eq(["main.tf", "versions.tf", "z.tf"]));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for (command, code) in [("diff", 0), ("check", 1), ("rules", 0)] {
        let project = docker_project();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = project.tfmend().arg(command).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(code) && !stderr.contains("error") && !stderr.contains("panic"),
            "{stderr}"
        );
    }
}

fn linked_into_two_modules(second_version: &str) -> Project {
    let second = DOCKER_3_0.replace("3.0.2", second_version);
    let project = Project::new([("a/main.tf", CONTAINER), ("a/versions.tf", DOCKER_3_0), ("b/versions.tf", &second)]);
    symlink("../a/main.tf", project.path("b/main.tf")).unwrap();
    project
}

#[test]
fn a_file_reached_by_several_paths_is_fixed_once_and_links_stay_links() {
    let project = linked_into_two_modules("3.0.1");
    symlink("a", project.path("alias")).unwrap();
    assert_eq!(project.run("diff b").stdout.matches("--- a/a/main.tf").count(), 1);
    assert!(
        project
            .run("fix . a alias alias/main.tf b/main.tf")
            .expect(0)
            .stderr
            .contains("Read 3 files: made 1 fix in 1 file")
    );
    assert_eq!(project.read("a/main.tf"), FIXED_CONTAINER);
    assert!(project.path("b/main.tf").is_symlink());
}

#[test]
fn a_linked_file_gets_only_fixes_that_hold_in_each_module() {
    for (version, paths) in [("2.15.0", "."), ("4.2.0", "."), ("2.15.0", "b"), ("2.15.0", "b/main.tf")] {
        let project = linked_into_two_modules(version);
        assert!(
            project.run(&format!("check {paths}")).stdout.contains("the edit does not hold in each"),
            "{version} {paths}"
        );
        project.run(&format!("fix --unsafe {paths}")).expect(0);
        assert_eq!(project.read("a/main.tf"), CONTAINER);
    }
}

#[test]
#[ignore = "needs git and patch; run tests/tools/run.sh"]
fn odd_names_and_line_endings_survive_git_apply_and_patch() {
    let names = ["with space/ma in.tf", "é/🚀.tf", "quote\"d/back\\slash.tf", "tab\t/new\nline.tf", "-dash/#.tf"];
    let texts = [
        CONTAINER.replace('\n', "\r\n"),
        format!("\u{feff}{}", CONTAINER.trim_end()),
        format!("# \x1b[1m \r x\n{CONTAINER}"),
    ];
    let files: Vec<_> = names.into_iter().zip(texts.iter().cycle()).collect();
    let fixed = Project::new(files.clone());
    let patch = fixed.run("diff --unsafe").expect(0).stdout;
    assert!(fixed.run("fix --unsafe").expect(0).stderr.contains("made 5 fixes"));
    for (program, arguments) in [("git", &["apply"][..]), ("patch", &["-p1", "--binary"])] {
        let patched = Project::new(files.clone());
        Output::of(patched.command(program).args(arguments), patch.as_bytes()).expect(0);
        assert_eq!(patched.files(), fixed.files(), "{program}");
    }
}

const SHARED_VARIABLE: &str = r#"variable "region" {}
"#;

/// Modules `m0`, `m1` and so on, each with a fix of its own and a link to `common/shared.tf`.
fn sharing(shared: &str, modules: usize) -> Project {
    let project = Project::new([("common/shared.tf", shared), ("common/versions.tf", DOCKER_3_0)]);
    for index in 0..modules {
        project.write(&format!("m{index}/main.tf"), CONTAINER);
        for name in ["shared.tf", "versions.tf"] {
            symlink(format!("../common/{name}"), project.path(&format!("m{index}/{name}"))).unwrap();
        }
    }
    project
}

fn make_read_only(project: &Project, path: &str) {
    fs::set_permissions(project.path(path), Permissions::from_mode(0o444)).unwrap();
}

fn fix_with_few_handles(project: &Project) -> Output {
    let mut command = project.command("sh");
    command.env("RAYON_NUM_THREADS", "2");
    Output::of(command.args(["-c", r#"ulimit -n 32; exec "$0" fix"#, env!("CARGO_BIN_EXE_tfmend")]), b"")
}

/// There are also more modules than the fix loop has passes, and each adds a block of the same name.
#[test]
fn linked_modules_can_outnumber_the_file_handles() {
    for (shared, summary) in
        [(SHARED_VARIABLE, "made 210 fixes in 210 files"), (&other_container(), "made 211 fixes in 211 files")]
    {
        let project = sharing(shared, 210);

        let stderr = fix_with_few_handles(&project).expect(0).stderr;

        assert!(stderr.contains(summary), "{stderr}");
        assert_eq!(project.read("m209/main.tf"), FIXED_CONTAINER);
    }
}

/// One module, with a fix in each file.
fn containers(files: usize) -> Project {
    let text = |index| CONTAINER.replace("web", &format!("web{index}")).replace("nginx", &format!("image{index}"));
    let project = Project::new((0..files).map(|index| (format!("c{index}.tf"), text(index))));
    project.write("versions.tf", DOCKER_3_0);
    project
}

#[test]
fn the_changed_files_of_one_module_can_outnumber_the_file_handles() {
    let stderr = fix_with_few_handles(&containers(60)).expect(0).stderr;
    assert!(stderr.contains("made 60 fixes in 60 files"), "{stderr}");
}

#[test]
fn a_read_only_file_holds_back_its_own_module_with_the_files_that_it_shares() {
    for shared in [SHARED_VARIABLE, &other_container()] {
        for arguments in ["fix", "fix --interactive"] {
            let project = sharing(shared, 3);
            make_read_only(&project, "m1/main.tf");

            let stderr = project.pipe(arguments, "y\n".repeat(4)).expect(2).stderr;

            assert_eq!(stderr.matches("not written").count(), 1, "{stderr}");
            assert!(stderr.contains("made 2 fixes in 2 files"), "{stderr}");
            assert_eq!([project.read("m0/main.tf"), project.read("m2/main.tf")], [FIXED_CONTAINER; 2]);
            assert_eq!([project.read("m1/main.tf"), project.read("common/shared.tf")], [CONTAINER, shared]);
        }
    }
}

#[test]
fn a_refused_fix_stays_refused_when_another_module_is_held_back() {
    let project = sharing(&other_container(), 3);
    make_read_only(&project, "m1/main.tf");

    project.pipe("fix --interactive", "y\nn\ny\na\n").expect(2);

    assert_eq!([project.read("m0/main.tf"), project.read("m2/main.tf")], [CONTAINER, FIXED_CONTAINER]);
}

#[test]
fn no_module_is_left_with_a_reference_to_a_block_that_was_not_written() {
    let shared = CONTAINER.replace("web", "api");
    let project = Project::new([("a/api.tf", shared.as_str()), ("a/web.tf", CONTAINER), ("b/web.tf", CONTAINER)]);
    project.write(".tfmend.hcl", r#"provider_versions = { docker = "3.0.2" }"#);
    symlink("../a/api.tf", project.path("b/api.tf")).unwrap();
    // All three containers would use the image that the shared file's fix declares.
    assert_eq!(project.run("diff").stdout.matches("docker_image.api.image_id").count(), 3);
    make_read_only(&project, "a/web.tf");

    project.run("fix").expect(2);

    let other = project.read("b/web.tf");
    assert_eq!(project.read("a/api.tf"), shared);
    assert_eq!(other.contains("docker_image.api"), other.contains(r#""docker_image" "api""#), "{other}");
}

#[test]
fn a_read_only_shared_file_holds_back_its_modules_only_when_it_has_a_fix() {
    for (shared, code, expected) in [(SHARED_VARIABLE, 0, FIXED_CONTAINER), (&other_container(), 2, CONTAINER)] {
        let project = sharing(shared, 2);
        make_read_only(&project, "common/shared.tf");

        project.run("fix").expect(code);

        assert_eq!([project.read("m0/main.tf"), project.read("m1/main.tf")], [expected; 2]);
    }
}

#[test]
fn a_module_that_cannot_be_loaded_holds_back_only_itself_and_the_files_that_it_shares() {
    for broken in ["m1/.terraform.lock.hcl", "m1/.tfmend.hcl"] {
        let project = sharing(&other_container(), 2);
        project.write(broken, "{");

        project.run("fix").expect(2);

        assert_eq!([project.read("m0/main.tf"), project.read("m1/main.tf")], [FIXED_CONTAINER, CONTAINER]);
        assert_eq!(project.read("common/shared.tf"), other_container(), "{broken}");
    }
}

const SIGNALS: [(&str, i32); 3] = [("HUP", 1), ("INT", 2), ("TERM", 15)];

/// `disposition` is a flag of `env`, since the tests' own parent may ignore signals.
fn spawn(project: &Project, disposition: &str, arguments: &[&str]) -> Child {
    let mut command = project.command("env");
    command.args([disposition, env!("CARGO_BIN_EXE_tfmend")]).args(arguments);
    command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn send(signal: &str, child: &Child) {
    let script = format!("kill -s {signal} {}", child.id());
    Output::of(std::process::Command::new("sh").args(["-c", &script]), b"").expect(0);
}

fn has_staged_files(project: &Project) -> bool {
    let mut entries = fs::read_dir(project.path("")).unwrap();
    entries.any(|entry| entry.unwrap().file_name().to_string_lossy().starts_with(".tfmend-"))
}

/// A run that is stopped while it has staged files. One that finishes before it is caught is started again.
fn stopped_in_a_write(disposition: &str) -> (Project, Child) {
    for _ in 0..20 {
        let project = containers(200);
        let mut child = spawn(&project, disposition, &["fix"]);
        while !has_staged_files(&project) && child.try_wait().unwrap().is_none() {}

        if child.try_wait().unwrap().is_none() {
            send("STOP", &child);
            if has_staged_files(&project) {
                return (project, child);
            }
            send("CONT", &child);
        }
        child.wait().unwrap();
    }
    panic!("no run was caught in a write");
}

fn fixed_files(project: &Project) -> usize {
    project.files().values().filter(|text| text.contains("docker_image")).count()
}

#[test]
fn a_signal_during_a_write_leaves_no_staged_file_and_no_half_written_module() {
    for (name, number) in SIGNALS {
        let (project, mut child) = stopped_in_a_write("--default-signal");

        send(name, &child);
        send("CONT", &child);

        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert!(!has_staged_files(&project), "{name}");
        assert!(matches!(fixed_files(&project), 0 | 200), "{name}");
    }
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let (project, mut child) = stopped_in_a_write("--ignore-signal=HUP");

    send("HUP", &child);
    send("CONT", &child);

    assert!(child.wait().unwrap().success());
    assert_eq!(fixed_files(&project), 200);
}

#[test]
fn a_signal_ends_the_wait_for_an_answer_after_a_write() {
    for (name, number) in SIGNALS {
        let files = [("a/main.tf", CONTAINER), ("b/main.tf", CONTAINER)];
        let project = Project::new(files);
        let mut child = spawn(&project, "--default-signal", &["fix", "-i", "--provider-version=docker=3.0.2"]);
        // Taken, because `wait` would close it, which is an answer too.
        let mut answers = child.stdin.take().unwrap();
        answers.write_all(b"y\n").unwrap();
        let lines = BufReader::new(child.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        lines.filter(|line| line.starts_with("effect:")).nth(1).unwrap();

        send(name, &child);

        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!([project.read("a/main.tf"), project.read("b/main.tf")], [FIXED_CONTAINER, CONTAINER]);
    }
}

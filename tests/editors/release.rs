//! The release scripts make archives, and the action downloads them from a `file:` URL.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::common::{Output, Project, root};
use crate::runner::{REPOSITORY, Runner, Step};
use crate::{APP, REGISTRY};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LINUX: &str = "x86_64-unknown-linux-musl";

fn script(directory: &Project, name: &str, arguments: &[&str]) -> Output {
    let path = root().join("packaging/release").join(name);
    Output::of(directory.command(path.to_str().unwrap()).args(arguments), b"")
}

fn release_folder() -> String {
    format!("server/{REPOSITORY}/releases/download/v{VERSION}")
}

/// The archive holds a launcher, which says its target, since a debug binary takes seconds to compress.
fn publish(machine: &Project, target: &str) {
    let program = if target.contains("windows") { "./tfmend.exe" } else { "./tfmend" };
    machine.write(program, format!("#!/bin/sh\necho {target} >&2\nexec '{}' \"$@\"\n", env!("CARGO_BIN_EXE_tfmend")));
    fs::set_permissions(machine.path(program), fs::Permissions::from_mode(0o755)).unwrap();

    script(machine, "archive.sh", &[program, target, &release_folder()]).expect(0);
    script(machine, "checksums.sh", &[&release_folder()]).expect(0);
}

#[track_caller]
fn check(runner: &Runner, version: &str, code: i32) -> Step {
    runner.run(&Project::new([("main.tf", APP), ("x.tf", REGISTRY)]), &[("version", version)], code)
}

#[test]
#[ignore = "needs curl, unzip and Python"]
fn each_runner_gets_its_own_archive_of_those_that_the_workflow_builds() {
    let mut runner = Runner::new();
    let workflow = fs::read_to_string(root().join(".github/workflows/release.yml")).unwrap();
    for entry in workflow.split("- { target: ").skip(1) {
        publish(&runner.machine, entry.split_once(',').unwrap().0);
    }

    for (os, architecture, target) in [
        ("Linux", "X64", LINUX),
        ("Linux", "ARM64", "aarch64-unknown-linux-musl"),
        ("macOS", "X64", "x86_64-apple-darwin"),
        ("macOS", "ARM64", "aarch64-apple-darwin"),
        ("Windows", "X64", "x86_64-pc-windows-msvc"),
    ] {
        (runner.os, runner.architecture) = (os, architecture);
        let step = check(&runner, VERSION, 1);
        assert!(step.log.stderr.starts_with(target) && step.log.stdout.starts_with("::warning "), "{step:?}");
    }

    runner.architecture = "ARM64";
    assert!(check(&runner, VERSION, 2).log.stderr.contains("no release for Windows on ARM64"));
}

#[test]
#[ignore = "needs curl"]
fn an_archive_runs_only_when_it_matches_its_checksum() {
    let runner = Runner::new();
    let refused = |reason: &str| {
        let step = check(&runner, VERSION, 2);
        assert!(step.log.stderr.contains(reason) && !step.log.stdout.contains("::warning"), "{step:?}");
    };
    refused("cannot get");

    publish(&runner.machine, LINUX);
    check(&runner, &format!("v{VERSION}"), 1);

    // tar would still unpack this.
    let archive = format!("{}/tfmend-{VERSION}-{LINUX}.tar.gz", release_folder());
    runner.machine.write(&archive, [fs::read(runner.machine.path(&archive)).unwrap(), vec![0]].concat());
    refused("does not match");

    runner.machine.write(&format!("{}/SHA256SUMS", release_folder()), "");
    refused("does not match");
}

#[test]
#[ignore = "needs tar"]
fn an_archive_holds_the_documents() {
    let machine = Project::new([(".keep", "")]);
    publish(&machine, LINUX);
    let name = format!("tfmend-{VERSION}-{LINUX}");
    Output::of(machine.command("tar").args(["-xzf", &format!("{}/{name}.tar.gz", release_folder())]), b"").expect(0);

    for (file, text) in [
        ("LICENSE", "MIT License"),
        ("README.md", "# tfmend"),
        ("share/man/man1/tfmend.1", ".TH "),
        ("share/bash-completion/completions/tfmend", "complete -F"),
        ("share/fish/vendor_completions.d/tfmend.fish", "complete -c tfmend"),
        ("share/zsh/site-functions/_tfmend", "#compdef tfmend"),
        ("share/tfmend/completions/tfmend.elv", "edit:completion"),
        ("share/tfmend/completions/tfmend.ps1", "Register-ArgumentCompleter"),
    ] {
        assert!(machine.read(&format!("{name}/{file}")).contains(text), "{file}");
    }
}

#[test]
#[ignore = "needs bash"]
fn a_tag_must_name_the_version() {
    let anywhere = Project::new([(".keep", "")]);

    script(&anywhere, "check-tag.sh", &[&format!("v{VERSION}")]).expect(0);
    script(&anywhere, "check-tag.sh", &[VERSION]).expect(1);
    script(&anywhere, "check-tag.sh", &[&format!("v{VERSION}1")]).expect(1);
}

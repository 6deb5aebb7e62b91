//! The hooks, set up as `docs/ci.md` and `docs/install.md` say and run by the real pre-commit.

use std::path::Path;

use crate::common::{Output, Project, root};
use crate::{APP, REGISTRY, fixed_app, installed, snippet};

fn git(project: &Project, arguments: &str) -> String {
    let identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    Output::of(project.command("git").args(identity).args(arguments.split(' ')), b"").expect(0).stdout
}

/// The real manifest, beside a crate that only starts the built tfmend. pre-commit installs that
/// crate as it would ours, without the minutes of a release build.
fn hook_repository() -> Project {
    let launcher = format!(
        "use std::os::unix::process::CommandExt;\n\
         fn main() {{ panic!(\"{{}}\", std::process::Command::new({:?}).args(std::env::args_os().skip(1)).exec()) }}",
        env!("CARGO_BIN_EXE_tfmend")
    );
    let repository = Project::new([
        (".pre-commit-hooks.yaml", &*std::fs::read_to_string(root().join(".pre-commit-hooks.yaml")).unwrap()),
        ("Cargo.toml", "[package]\nname = \"tfmend\"\nedition = \"2024\"\n"),
        ("src/main.rs", &launcher),
    ]);
    ["init", "add .", "commit -m hooks"].into_iter().for_each(|step| _ = git(&repository, step));
    repository
}

#[test]
#[ignore = "needs pre-commit and git"]
fn the_hooks_check_and_fix_staged_files() {
    let hooks = hook_repository();
    let configuration = snippet("ci.md", "pre-commit")
        .replace("REPOSITORY_URL", hooks.path("").to_str().unwrap())
        .replace("REVISION", git(&hooks, "rev-parse HEAD").trim());

    assert_checks_and_fixes(&configuration, None);
}

#[test]
#[ignore = "needs pre-commit and git"]
fn local_hooks_use_the_installed_binary() {
    let directory = Path::new(env!("CARGO_BIN_EXE_tfmend")).parent();
    assert_checks_and_fixes(&snippet("install.md", "pre-commit"), directory);
}

#[track_caller]
fn assert_checks_and_fixes(configuration: &str, first_on_path: Option<&Path>) {
    let cache = tempfile::tempdir().unwrap();
    let inherited = std::env::var_os("PATH").unwrap();
    let directories = first_on_path.map(Path::to_owned).into_iter().chain(std::env::split_paths(&inherited));
    let path = std::env::join_paths(directories).unwrap();

    let project = Project::new([
        (".pre-commit-config.yaml", configuration),
        (".tfmend.hcl", "exclude = [\"vendor\"]\nselect = [\"azurerm-registry-url-scheme\"]\n"),
        ("notes.txt", "not { HCL"),
    ]);
    let files = ["staged/main.tf", "tofu/main.tofu", "unstaged/main.tf", "vendor/main.tf"];
    files.iter().for_each(|file| project.write(file, format!("{APP}{REGISTRY}")));
    ["init", "add . :!unstaged"].into_iter().for_each(|step| _ = git(&project, step));
    let pre_commit = |arguments: &[&str]| {
        let mut command = project.command(installed("pre-commit").to_str().unwrap());
        Output::of(command.env("PATH", &path).env("PRE_COMMIT_HOME", cache.path()).arg("run").args(arguments), b"")
    };
    let are_fixed = || files.map(|file| project.read(file) == format!("{}{REGISTRY}", fixed_app()));

    let checked = pre_commit(&["tfmend-check"]).expect(1);
    assert!(checked.stdout.contains("Read 2 files: 2 findings"), "{checked:?}");
    assert_eq!(are_fixed(), [false; 4]);
    let fixed = pre_commit(&[]).expect(1);
    assert!(fixed.stdout.contains("files were modified by this hook"), "{fixed:?}");
    assert_eq!(are_fixed(), [true, true, false, false]);
    git(&project, "add --update");
    assert_eq!(pre_commit(&[]).expect(0).stdout.matches("Passed").count(), 2);
}

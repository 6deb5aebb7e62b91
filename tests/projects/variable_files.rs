use crate::common::{Output, Project};
use crate::{DOCKER, NOTHING, add_root, container, lock, outline, takes_image};

fn root(declaration: &str) -> Project {
    Project::new([
        ("main.tf", container("var.image")),
        ("variables.tf", format!("{DOCKER}variable \"image\" {{ {declaration} }}\n")),
        (".terraform.lock.hcl", lock("3.0.2")),
    ])
}

fn set(project: &Project, file: &str, image: &str) {
    let text =
        if file.ends_with(".json") { format!("{{\"image\": \"{image}\"}}") } else { format!("image = \"{image}\"\n") };
    project.write(file, text);
}

#[test]
fn each_file_wins_over_the_one_before() {
    let project = root("default = \"nginx\"");
    let mut flags = String::new();

    for file in [
        "terraform.tfvars",
        "terraform.tfvars.json",
        "a.auto.tfvars.json",
        "z.auto.tfvars",
        "z.tfvars",
        "a.tfvars.json",
    ] {
        if !file.contains("terraform") && !file.contains("auto") {
            flags += &format!(" --var-file {file}");
        }

        set(&project, file, "sha256:0123");
        assert_eq!(outline(&project, &flags), NOTHING, "{file}");
        set(&project, file, "caddy");
        assert_eq!(outline(&project, &flags), [format!("main.tf:2 unsafe <- {file}:1")]);
    }
}

#[test]
fn a_childs_variable_files_are_not_loaded() {
    let project = takes_image();
    add_root(&project, "root", "3.0.2", "image = docker_image.app.image_id");
    set(&project, "modules/app/terraform.tfvars", "nginx");

    assert_eq!(outline(&project, ""), NOTHING);
}

#[test]
fn a_named_file_is_for_the_root_that_holds_it_or_else_for_all() {
    let project = takes_image();
    for root in ["a", "b"] {
        add_root(&project, root, "3.0.2", "image = var.image");
        project.write(&format!("{root}/variables.tf"), "variable \"image\" {}\n");
    }

    for (file, reaches_b) in [("a/vars/x.tfvars", false), ("vars/x.tfvars", true)] {
        set(&project, file, "nginx");
        let finding = &outline(&project, &format!("--var-file {file}"))[0];
        assert!(finding.contains("a/main.tf:3"), "{finding}");
        assert_eq!(finding.contains("b/main.tf:3"), reaches_b, "{finding}");
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same() {
    let project = root("");
    project.write("terraform.tfvars", "\u{feff}# é\r\n\timage\t=\t\"nginx\"");
    assert_eq!(outline(&project, ""), ["main.tf:2 unsafe <- terraform.tfvars:2"]);
}

#[test]
fn a_broken_file_is_an_error_when_named_and_otherwise_a_warning_that_loses_nothing() {
    let project = root("default = \"nginx\"");
    project.write("terraform.tfvars", "image = \"sha256:0\" oops\n");

    let output = project.run("check").expect(1);
    assert!(output.stderr.contains("warning: terraform.tfvars:1:20: this variable file does not parse"), "{output:?}");
    for arguments in ["--var-file terraform.tfvars", "terraform.tfvars", "--var-file absent.tfvars"] {
        assert!(project.run(&format!("check {arguments}")).expect(2).stderr.contains(".tfvars"));
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_is_read_once_when_named_and_otherwise_never() {
    let project = root("default = \"nginx\"");
    Output::of(project.command("mkfifo").args(["terraform.tfvars", "piped.tf"]), b"").expect(0);

    let output = project.run("check").expect(1);
    assert!(output.stderr.contains("terraform.tfvars: cannot be read: it is not a regular file"), "{output:?}");

    std::thread::scope(|scope| {
        scope.spawn(|| project.write("piped.tf", "output \"version\" {\n  value = 1\n}\n"));
        assert!(project.run("check piped.tf").expect(0).stderr.contains("Read 1 file: no findings."));
    });
}

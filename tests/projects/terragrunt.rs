use crate::common::Project;
use crate::{NOTHING, lock, outline, repository, takes_image};

const UNIT: &str = "live/prod/terragrunt.hcl";

fn add_unit(project: &Project, text: &str) {
    project.write(UNIT, text);
    project.write("live/prod/.terraform.lock.hcl", lock("3.0.2"));
}

fn unit(source: &str, inputs: &str) -> String {
    format!("inputs = {inputs}\nterraform {{\n  source = \"{source}\"\n}}\nlocals {{\n  tag = \"1.25\"\n}}\n")
}

#[test]
fn a_local_source_makes_a_caller() {
    let project = takes_image();
    for source in [
        "../../modules//app",
        "../..//modules/app",
        "${get_repo_root()}/modules//app",
        "${get_terragrunt_dir()}/../../modules/app",
    ] {
        add_unit(&project, &unit(source, "{ image = \"nginx:${local.tag}\" }"));
        for path in ["", "live", UNIT, "modules/app"] {
            assert_eq!(
                outline(&project, path),
                [format!("modules/app/main.tf:2 unsafe <- {UNIT}:1")],
                "{source} {path}"
            );
        }
    }

    add_unit(&project, &unit("git::https://example.com/modules.git//app", "{ image = \"nginx\" }"));
    assert!(project.run("check").expect(0).stderr.contains("1 call of a remote module"));
}

#[test]
fn what_has_to_be_run_is_unknown_and_no_default() {
    let project = repository("var.image", "variable \"image\" { default = \"sha256:0\" }\n");
    for (inputs, findings) in [
        ("{ image = dependency.images.outputs.name }", 0),
        ("{ image = get_env(\"IMAGE\", \"nginx\") }", 0),
        ("merge({ image = \"nginx\" }, read_terragrunt_config(\"x.hcl\").inputs)", 0),
        ("merge(read_terragrunt_config(\"x.hcl\").inputs, { image = \"nginx\" })", 1),
    ] {
        add_unit(&project, &unit("../../modules//app", inputs));
        assert_eq!(outline(&project, "").len(), findings, "{inputs}");
    }
}

#[test]
fn an_include_gives_the_source_and_inputs_and_the_unit_and_its_variable_files_win() {
    let project = takes_image();
    project.write("live/root.hcl", unit("${get_parent_terragrunt_dir()}/../modules//app", "{ image = \"nginx\" }"));
    let include = "include \"root\" {\n  path = find_in_parent_folders(\"root.hcl\")\n}\n";

    add_unit(&project, include);
    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 unsafe <- live/root.hcl:1"]);

    add_unit(&project, &format!("{include}inputs = {{ image = \"sha256:0\" }}\n"));
    assert_eq!(outline(&project, ""), NOTHING);

    project.write("live/prod/terraform.tfvars", "image = \"caddy\"\n");
    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 unsafe <- live/prod/terraform.tfvars:1"]);
}

#[test]
fn the_units_lock_counts_and_an_empty_backend_makes_no_root() {
    let project = repository("\"nginx\"", "terraform {\n  backend \"s3\" {}\n}\n");
    add_unit(&project, &unit("../../modules//app", "{}"));

    assert_eq!(outline(&project, ""), [format!("modules/app/main.tf:2 safe <- {UNIT}:3")]);
}

#[test]
fn other_files_locals_and_the_units_own_name_can_be_used() {
    let project = takes_image();
    project.write("live/root.hcl", "locals {\n  image = \"nginx\"\n  modules = \"${get_repo_root()}/modules\"\n}\n");
    project
        .write("modules/prod/main.tf", crate::call("app", "../app", "image = var.image") + "variable \"image\" {}\n");
    let include = "include \"root\" {\n  path = find_in_parent_folders(\"root.hcl\")\n  expose = true\n}\n";

    for image in ["include.root.locals.image", "read_terragrunt_config(\"../root.hcl\").locals.image"] {
        let source = "${include.root.locals.modules}/${basename(path_relative_to_include())}";
        add_unit(&project, &(unit(source, &format!("{{ image = {image} }}")) + include));
        for path in ["", "live/root.hcl"] {
            assert_eq!(
                outline(&project, path),
                ["modules/app/main.tf:2 unsafe <- live/root.hcl:2 <- modules/prod/main.tf:3"]
            );
        }
    }
}

#[test]
fn extra_arguments_win_over_inputs() {
    let project = takes_image();
    project.write("live/prod/id.tfvars", "image = \"sha256:0\"\n");

    for (extra, findings) in [
        ("required_var_files = [\"id.tfvars\"]", 0),
        ("optional_var_files = [\"absent.tfvars\"]", 1),
        ("optional_var_files = [get_env(\"FILE\")]", 0),
        ("arguments = [\"-var\", \"image=sha256:0\"]", 0),
    ] {
        let text = unit("../../modules//app", "{ image = \"nginx\" }");
        add_unit(
            &project,
            &text.replace("terraform {", &format!("terraform {{\n  extra_arguments \"x\" {{ {extra} }}")),
        );
        assert_eq!(outline(&project, "").len(), findings, "{extra}");
    }
}

#[test]
fn a_missing_include_gets_a_warning_and_loses_no_finding() {
    let project = takes_image();
    let include = "include \"root\" {\n  path = find_in_parent_folders(\"absent.hcl\")\n}\n";
    add_unit(&project, &(unit("../../modules//app", "{ image = \"nginx\" }") + include));

    assert!(project.run("check").expect(1).stderr.contains(&format!("{UNIT}:8:1: this file to include is missing")));
}

#[test]
fn a_parent_file_is_no_broken_unit() {
    let project = takes_image();
    project.write(
        "live/terragrunt.hcl",
        unit("${get_repo_root()}/modules/${basename(get_terragrunt_dir())}", "{ key = path_relative_to_include() }"),
    );
    project.write(
        "live/app/terragrunt.hcl",
        "include {\n  path = find_in_parent_folders()\n}\ninputs = { image = \"nginx\" }\n",
    );

    assert!(!project.run("check").expect(1).stderr.contains("warning"));
}

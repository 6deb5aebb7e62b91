use crate::common::{Files, Project, fixtures, flags, name, read_tree};
use crate::{CONTAINER, DOCKER_3_0, docker_project};

const SILENCED: &str = r#"resource "docker_container" "web" {
  name = "web"
  # tfmend:ignore docker-container-image
  image        = "nginx:1.25"
  network_mode = "bridge"
}
"#;

#[test]
fn each_finding_gets_a_comment_and_the_file_stays_formatted() {
    let crlf = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n").trim_end());
    for (before, after) in [(CONTAINER.to_owned(), SILENCED.to_owned()), (crlf(CONTAINER), crlf(SILENCED))] {
        let project = docker_project();
        project.write("main.tf", before);

        let stderr = project.run("check --add-ignores").expect(0).stderr;
        assert_eq!(stderr, "Added ignore comments for 1 finding in 1 file.\nRead 2 files: no findings.\n");
        assert_eq!(project.read("main.tf"), after);

        project.run("check --add-ignores").expect(0);
        assert_eq!(project.read("main.tf"), after);
    }
}

#[test]
fn another_tools_directive_stays_on_its_line() {
    let project = docker_project();
    project.write("main.tf", CONTAINER.replace("  image", "  # renovate: datasource=docker\n  image"));
    project.run("check --add-ignores").expect(0);

    assert!(project.read("main.tf").contains("docker-container-image\n  # renovate: datasource=docker\n  image"));
}

#[test]
fn json_and_files_that_were_not_named_keep_their_findings() {
    let json = r#"{"resource": {"docker_container": {"a": {"image": "nginx", "network_mode": "bridge"}}}}"#;
    let project = Project::new([
        ("json/main.tf.json", json),
        ("json/versions.tf", DOCKER_3_0),
        ("app/main.tf", &(CONTAINER.replace("\"nginx:1.25\"", "var.image") + "variable \"image\" {}\n")),
        ("root/main.tf", "module \"app\" {\n  source = \"../app\"\n  image  = \"nginx\"\n}\n"),
        ("root/versions.tf", DOCKER_3_0),
    ]);
    let before = project.files();

    let output = project.run("check --add-ignores --format json json root").expect(1);
    assert_eq!(output.json()["findings"].as_array().unwrap().len(), 2);
    assert_eq!(project.files(), before);
}

#[test]
fn every_fixture_is_silenced_by_comments_that_are_all_in_use() {
    let mut files = Files::new();
    for (rule, case) in fixtures().into_iter().filter(|(_, case)| case.ends_with("example")) {
        let tree = Some(read_tree(&case)).filter(|tree| flags(tree).is_empty()).unwrap_or_default();
        files.extend(tree.into_iter().map(|(path, text)| (format!("{rule}/{}/{path}", name(&case)), text)));
    }
    let project = Project::new(files.clone());

    let stderr = project.run("check --add-ignores --select all").expect(0).stderr;
    assert!(!stderr.contains("silences nothing"), "{stderr}");

    let code = |text: &str| -> String {
        text.lines().filter(|line| !line.contains("tfmend:ignore")).flat_map(str::split_whitespace).collect()
    };
    let after = project.files();
    assert!(files.iter().all(|(path, text)| code(text) == code(&after[path])));
    assert!(files.iter().filter(|(path, text)| **text != after[*path]).count() > 150);
}

use crate::common::Project;
use crate::{DOCKER, NOTHING, container, lock, outline, takes_image};

const CONTAINER: &str = r#"{
  "resource": {
    "docker_container": {
      "app": {
        "network_mode": "bridge",
        "image": "nginx:${var.tag}"
      }
    }
  }
}"#;

#[test]
fn a_finding_points_into_the_json_and_nothing_is_written() {
    for name in ["main.tf.json", "main.tofu.json"] {
        let project =
            Project::new([(name, CONTAINER), ("versions.tf", DOCKER), (".terraform.lock.hcl", &lock("3.0.2"))]);
        let finding = &project.findings(name)[0];
        assert_eq!(["line", "column", "end_column"].map(|field| finding[field].as_u64().unwrap()), [6, 9, 36]);
        assert_eq!(outline(&project, ""), [format!("{name}:6 none")]);

        project.run("fix --unsafe").expect(0);
        assert_eq!(project.read(name), CONTAINER);
        assert_eq!(
            project.pipe(&format!("fix --unsafe --stdin-filename {name}"), CONTAINER).expect(0).stdout,
            CONTAINER
        );
    }
}

#[test]
fn its_lifecycle_and_its_ignore_comment_count() {
    for property in [r#""lifecycle": {"ignore_changes": ["image"]}"#, r#""//": "tfmend:ignore docker-container-image""#]
    {
        let json = CONTAINER.replace("\"network_mode\"", &format!("{property}, \"network_mode\""));
        assert_eq!(outline(&Project::new([("main.tf.json", json)]), ""), NOTHING);
    }
}

#[test]
fn it_gives_locals_and_constraints_to_its_siblings() {
    let json =
        r#"{"locals": {"image": "nginx"}, "terraform": {"required_providers": {"docker": {"version": "3.0.2"}}}}"#;
    let project = Project::new([("main.tf", &*container("local.image")), ("generated.tf.json", json)]);
    assert_eq!(outline(&project, ""), ["main.tf:2 safe"]);
}

#[test]
fn it_is_a_caller() {
    let project = takes_image();
    project.write(
        "root/main.tf.json",
        "{\"module\": {\"app\": {\n\"source\": \"../modules/app\",\n\"image\": \"nginx\"}}}",
    );
    assert_eq!(outline(&project, ""), ["modules/app/main.tf:2 unsafe <- root/main.tf.json:3"]);
}

#[test]
fn a_broken_one_is_an_error_at_its_place() {
    let project = Project::new([("main.tf.json", CONTAINER.replace("\"bridge\",", "\"bridge\""))]);
    assert!(project.run("check").expect(2).stderr.contains("main.tf.json:6:9: the JSON is not valid"));
}

#[test]
fn a_sibling_with_no_text_to_search_leaves_a_free_label() {
    for (name, text) in [("empty.tf.json", &b""[..]), ("latin.tf", b"# \xe9")] {
        let project = Project::new([("main.tf", container("\"nginx\"").as_bytes()), (name, text)]);
        assert!(project.run("diff --unsafe").expect(2).stdout.contains("docker_image.app.image_id"), "{name}");
    }
}

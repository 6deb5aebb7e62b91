//! The Docker provider applies and plans against a loopback Engine API.

use anyhow::Result;

use crate::announcement::{Fix, Safety, announced};
use crate::fake::Server;
use crate::tofu::{Change, Plan, Root, plan_of};

const RULE: &str = "docker-container-image";

const CONTAINERS: [&str; 4] = [
    "docker_container.plain",
    r#"docker_container.for_each["cache"]"#,
    r#"docker_container.for_each["queue"]"#,
    "docker_container.image_name",
];

/// tfmend is told no version: it reads the lock file that `init` writes.
fn deploy(version: &str) -> Result<(Root, Server)> {
    let mut root = Root::scenario("containers", version)?;
    let engine = Server::start("docker_engine.py", &[], &mut root)?;
    root.apply()?;
    Ok((root, engine))
}

/// The images that running containers were made from, by container name.
fn running(engine: &mut Server) -> Result<Vec<String>> {
    let containers = engine.state()?;
    let running = containers.values().filter(|c| c["State"]["Running"] == true);
    let mut running: Vec<_> = running.map(|c| format!("{} {}", c["Name"], c["Image"])).collect();
    running.sort();
    Ok(running)
}

fn the_fix_ends_the_replacement_loop(version: &str) -> Result<()> {
    let (root, mut engine) = deploy(version)?;
    let replace_all = plan_of(CONTAINERS, Change::Replace);
    assert_eq!(root.apply()?, replace_all);
    assert_eq!(root.plan()?, replace_all, "applying again does not help");
    let before = running(&mut engine)?;
    assert_eq!(before.len(), CONTAINERS.len());

    // A new `docker_image` has no ID until it is applied, so its containers are replaced once more.
    // An existing one has the very ID that the container's state holds.
    for (file, effect) in
        [("plain.tf", Change::Replace), ("for_each.tf", Change::Replace), ("image_name.tf", Change::None)]
    {
        let safety = Safety::Safe;
        assert_eq!(announced(&root.project, RULE, file)?, [Some(Fix { safety, effect })], "{file}");
    }
    root.project.run("fix").expect(0);

    let mut expected = replace_all;
    expected.remove("docker_container.image_name");
    let new_images = ["docker_image.plain", r#"docker_image.for_each["cache"]"#, r#"docker_image.for_each["queue"]"#];
    expected.extend(plan_of(new_images, Change::Create));
    assert_eq!(root.apply()?, expected);
    assert_eq!(root.plan()?, Plan::new());
    assert_eq!(running(&mut engine)?, before);
    Ok(())
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn the_fix_ends_the_replacement_loop_on_2_23_1() -> Result<()> {
    the_fix_ends_the_replacement_loop("2.23.1")
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn the_fix_ends_the_replacement_loop_on_3_0_2() -> Result<()> {
    the_fix_ends_the_replacement_loop("3.0.2")
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn there_is_no_loop_and_no_finding_on_4_2_0() -> Result<()> {
    let (root, mut engine) = deploy("4.2.0")?;
    assert_eq!(running(&mut engine)?.len(), CONTAINERS.len());
    assert_eq!(root.plan()?, Plan::new());
    assert_eq!(announced(&root.project, RULE, ".")?, []);
    Ok(())
}

//! A root and its child, judged by `validate` and by plans against a loopback Engine API.
//!
//! The child lies beside the root, so only the call leads from one to the other's lock file.

use anyhow::Result;

use crate::announcement::{Fix, Safety, announced};
use crate::fake::Server;
use crate::tofu::{Change, Plan, Root, plan_of};

const RULE: &str = "docker-container-image";
const CHILD: &str = "app/main.tf";

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn a_childs_edit_is_written_for_the_version_that_its_root_locks() -> Result<()> {
    let root = Root::scenario_in("gallery-caller", "root", "3.62.1")?;
    let before = root.project.read(CHILD);
    assert_eq!(root.validate()?.len(), 0);

    root.project.run("fix --unsafe app").expect(0);
    assert_eq!(root.project.read(CHILD), before);

    // The edit that the child would get with no caller in sight.
    root.project.run("fix --unsafe --provider-version azurerm=4.74.0 app").expect(0);
    assert_ne!(root.project.read(CHILD), before);
    assert_ne!(root.validate()?.len(), 0);

    let newer = Root::scenario_in("gallery-caller", "root", "4.74.0")?;
    newer.project.run("fix --unsafe app").expect(0);
    assert_eq!(newer.project.read(CHILD), root.project.read(CHILD));
    assert_eq!(newer.validate()?.len(), 0);
    Ok(())
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn a_name_from_a_variable_file_loops_in_the_child_until_the_fix() -> Result<()> {
    let mut root = Root::scenario_in("docker-caller", "root", "3.0.2")?;
    let _engine = Server::start("docker_engine.py", &[], &mut root)?;
    root.apply()?;

    let replaced = plan_of(["module.app.docker_container.this"], Change::Replace);
    assert_eq!(root.plan()?, replaced);
    assert_eq!(announced(&root.project, RULE, "app")?, [Some(Fix { safety: Safety::Unsafe, effect: Change::Replace })]);

    root.project.run("fix --unsafe").expect(0);
    let mut expected = replaced;
    expected.extend(plan_of(["module.app.docker_image.this"], Change::Create));
    assert_eq!(root.apply()?, expected);
    assert_eq!(root.plan()?, Plan::new());
    Ok(())
}

//! The azurerm provider applies and plans against a loopback Resource Manager.

use anyhow::{Context, Result};
use serde_json::Value;

use crate::announcement::{Fix, Safety, announced};
use crate::fake::Server;
use crate::tofu::{Change, Plan, Root, plan_of};

/// Never use a version before 3.44: it takes its login host from a built-in table.
fn connect(module: &str, version: &str) -> Result<(Root, Server)> {
    let mut root = Root::scenario(module, version)?;
    let azure = Server::azure(&mut root)?;
    Ok((root, azure))
}

/// The properties of the stored resource whose ID ends so.
fn properties(azure: &mut Server, id_suffix: &str) -> Result<Value> {
    let mut resources = azure.state()?.into_iter();
    let (_, mut resource) = resources
        .find(|(id, _)| id.ends_with(id_suffix))
        .with_context(|| format!("nothing is stored at {id_suffix}"))?;
    Ok(resource["properties"].take())
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn the_scheme_keeps_an_update_from_corrupting_the_image_on_3_62_1() -> Result<()> {
    const RULE: &str = "azurerm-registry-url-scheme";
    const APP: [&str; 1] = ["azurerm_linux_function_app.orders"];
    const INTACT: &str = "DOCKER|example.azurecr.io/app:1";

    let (mut root, mut azure) = connect("function-app", "3.62.1")?;
    let mut image = || properties(&mut azure, "/sites/orders/config/web").map(|p| p["linuxFxVersion"].clone());
    root.set_variable("owner", "sales");
    root.apply()?;
    assert_eq!(image()?, INTACT);

    root.set_variable("owner", "billing");
    assert_eq!(root.apply()?, plan_of(APP, Change::Update));
    assert_eq!(image()?, "DOCKER|/app:1");
    assert_eq!(root.plan()?, Plan::new(), "the plan hides the damage");

    let fix = Fix { safety: Safety::Safe, effect: Change::Update };
    assert_eq!(announced(&root.project, RULE, "main.tf")?, [Some(fix)]);
    root.project.run("fix").expect(0);
    assert_eq!(root.apply()?, plan_of(APP, fix.effect));
    assert_eq!(image()?, INTACT);

    root.set_variable("owner", "support");
    assert_eq!(root.apply()?, plan_of(APP, Change::Update));
    assert_eq!(image()?, INTACT);
    assert_eq!(root.plan()?, Plan::new());
    Ok(())
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn moved_registry_settings_stop_the_diff_and_stay_deployed_on_4_74_0() -> Result<()> {
    const RULE: &str = "azurerm-function-app-reserved-settings";
    const APP: [&str; 1] = ["azurerm_linux_function_app.orders"];

    let (mut root, mut azure) = connect("function-app-registry", "4.74.0")?;
    root.set_variable("owner", "sales");
    root.apply()?;
    assert_eq!(root.plan()?, plan_of(APP, Change::Update));
    let deployed = properties(&mut azure, "/sites/orders/config/appsettings")?;
    assert_eq!(deployed["DOCKER_REGISTRY_SERVER_USERNAME"], "ci");

    let fix = Fix { safety: Safety::Safe, effect: Change::None };
    assert_eq!(announced(&root.project, RULE, "main.tf")?, [Some(fix); 3]);
    root.project.run(&format!("fix --select {RULE}")).expect(0);
    assert_eq!(root.plan()?, Plan::new());

    root.set_variable("owner", "billing");
    assert_eq!(root.apply()?, plan_of(APP, Change::Update));
    assert_eq!(properties(&mut azure, "/sites/orders/config/appsettings")?, deployed);
    Ok(())
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn a_function_apps_host_is_sent_once_after_the_fix_on_4_74_0() -> Result<()> {
    let (mut root, mut azure) = connect("function-app-registry", "4.74.0")?;
    let mut image = || properties(&mut azure, "/sites/orders/config/web").map(|p| p["linuxFxVersion"].clone());
    root.set_variable("owner", "sales");
    root.apply()?;
    assert_eq!(image()?, "DOCKER|example.azurecr.io/example.azurecr.io/app:1");

    root.project.run("fix --unsafe --select azurerm-web-app-image-host").expect(0);
    root.apply()?;
    assert_eq!(image()?, "DOCKER|example.azurecr.io/app:1");
    Ok(())
}

const GALLERY_RULES: [&str; 2] = ["azurerm-gallery-update-command", "azurerm-gallery-package-file"];

/// It stops at the plan: the provider waits 100 seconds after it deletes a version.
#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn each_gallery_fix_has_its_announced_effect_on_4_74_0() -> Result<()> {
    const VERSIONS: [&str; 2] =
        ["azurerm_gallery_application_version.direct", "module.wrapped.azurerm_gallery_application_version.this"];
    let (root, _azure) = connect("gallery", "4.74.0")?;
    root.apply()?;
    assert_eq!(root.plan()?, Plan::new());

    let deployed = root.project.read("main.tf");
    let fix = Fix { safety: Safety::Unsafe, effect: Change::Replace };
    for rule in GALLERY_RULES {
        let mut fixes = announced(&root.project, rule, "main.tf")?;
        fixes.dedup();
        assert_eq!(fixes, [Some(fix)], "{rule}");
        root.project.run(&format!("fix --unsafe --select {rule}")).expect(0);
        assert_eq!(root.plan()?, plan_of(VERSIONS, fix.effect), "{rule}");
        root.project.write("main.tf", &deployed);
    }
    Ok(())
}

#[test]
#[ignore = "needs OpenTofu and real providers: tests/tools/run.sh"]
fn the_gallery_fixes_reach_azure_and_do_not_drift_on_4_74_0() -> Result<()> {
    let (root, mut azure) = connect("gallery", "4.74.0")?;
    root.project.run(&format!("fix --unsafe --select {}", GALLERY_RULES.join(","))).expect(0);
    root.apply()?;
    assert_eq!(root.plan()?, Plan::new());

    let direct = &properties(&mut azure, "/versions/1.0.0")?["publishingProfile"];
    assert_eq!(
        direct["manageActions"]["update"],
        r#"tar -xzf agent.tar.gz -C "${PREFIX}" && cp agent.yaml /etc/ && systemctl restart agent"#
    );
    assert_eq!(direct["settings"]["packageFileName"], "agent.tar.gz");
    assert_eq!(direct["settings"]["configFileName"], "agent.yaml");

    let wrapped = &properties(&mut azure, "/versions/2.0.0")?["publishingProfile"];
    assert_eq!(wrapped["manageActions"]["update"], "dpkg -i agent.deb && systemctl restart agent");
    assert_eq!(wrapped["settings"]["packageFileName"], "agent.deb");
    Ok(())
}

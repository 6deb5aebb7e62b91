use super::{azurerm_registry_url_scheme, azurerm_slot_registry_url_scheme, azurerm_web_app_image_host, registry};
use crate::base::truth::Truth;
use crate::rule::{Match, Site};

const TAG_ARGUMENTS: [&str; 4] = ["image_tag", "docker_image_name", "docker_image_tag", "docker_container_tag"];

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let written = TAG_ARGUMENTS.into_iter().filter_map(|name| site.body().attribute(name));
    let tags = written.filter(|tag| site.values().is_null(&tag.value) != Truth::Yes);
    let findings = tags.filter_map(|tag| {
        let path = registry::stack_path(site, &tag.name);
        if site.module.ignores(site.block, &path) {
            return None;
        }
        let mut rewrite = site.rewrite();
        rewrite.ignore_changes(site.block, &path);
        if has_wrong_url(site) {
            rewrite.withhold(
                "the registry URL is missing or wrong, and ignoring the image would preserve a corrupt reference",
            );
        }
        Match::at(tag.span())
            .advice(format!("mend `{}` and apply that first", registry::url_argument(site)))
            .fix(rewrite)
    });
    findings.collect()
}

fn has_wrong_url(site: &Site<'_>) -> bool {
    let is_function_slot = site.block.label(0) == "azurerm_linux_function_app_slot";
    let scheme = if is_function_slot {
        azurerm_slot_registry_url_scheme::check(site)
    } else {
        azurerm_registry_url_scheme::check(site)
    };
    scheme.is_some_and(|found| found.undecided.is_none()) || azurerm_web_app_image_host::check(site).is_some()
}

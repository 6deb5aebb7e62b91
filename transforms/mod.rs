//! The Rust code of built-in rules. A rule file calls one with `check = "name"`.

pub(crate) mod azurerm;
mod docker;

use crate::rule::Check;

pub(crate) const CHECKS: &[(&str, Check)] = &[
    ("app_image_ignore_changes", azurerm::app_image_ignore_changes::check),
    ("container_image", docker::container_image::check),
    ("gallery_home_region", azurerm::gallery_home_region::check),
    ("gallery_package_file", azurerm::gallery_package_file::check),
    ("gallery_update_command", azurerm::gallery_update_command::check),
    ("registry_url_scheme", azurerm::registry_url_scheme::check),
    ("slot_registry_url_scheme", azurerm::slot_registry_url_scheme::check),
    ("web_app_image_host", azurerm::web_app_image_host::check),
];

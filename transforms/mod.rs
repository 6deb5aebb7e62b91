//! The Rust code of built-in rules. A rule file calls one with `check = "name"`.

mod aws;
pub(crate) mod azurerm;
mod docker;

use crate::rule::Check;

pub(crate) const CHECKS: &[(&str, Check)] = &[
    ("api_gateway_triggers", aws::api_gateway_triggers::check),
    ("app_image_ignore_changes", azurerm::app_image_ignore_changes::check),
    ("certificate_in_use", aws::certificate_in_use::check),
    ("container_image", docker::container_image::check),
    ("gallery_home_region", azurerm::gallery_home_region::check),
    ("gallery_package_file", azurerm::gallery_package_file::check),
    ("gallery_update_command", azurerm::gallery_update_command::check),
    ("in_use", aws::in_use::check),
    ("kms_key_arn", aws::kms_key_arn::check),
    ("lambda_hash_format", aws::lambda_hash::check_format),
    ("lambda_missing_hash", aws::lambda_hash::check_missing),
    ("launch_template_version", aws::launch_template_version::check),
    ("minor_engine_version", aws::minor_engine_version::check),
    ("registry_url_scheme", azurerm::registry_url_scheme::check),
    ("s3_missing_hash", aws::s3_hash::check),
    ("slot_registry_url_scheme", azurerm::slot_registry_url_scheme::check),
    ("web_app_image_host", azurerm::web_app_image_host::check),
];

//! The Rust code of built-in rules. A rule file calls one with `check = "name"`.

mod any;
mod aws;
pub(crate) mod azurerm;
mod docker;
mod google;
mod helm;

use crate::rule::Check;

pub(crate) const CHECKS: &[(&str, Check)] = &[
    ("aks_autoscaled_node_count", azurerm::aks_autoscaled_node_count::check),
    ("api_gateway_triggers", aws::api_gateway_triggers::check),
    ("app_image_ignore_changes", azurerm::app_image_ignore_changes::check),
    ("autoscaler_owned_size", any::autoscaler_owned_size::check),
    ("certificate_in_use", aws::certificate_in_use::check),
    ("container_image", docker::container_image::check),
    ("function_app_reserved_settings", azurerm::function_app_reserved_settings::check),
    ("function_source_redeploy", google::function_source_redeploy::check),
    ("gallery_home_region", azurerm::gallery_home_region::check),
    ("gallery_package_file", azurerm::gallery_package_file::check),
    ("gallery_update_command", azurerm::gallery_update_command::check),
    ("iam_binding_conflict", google::iam_binding_conflict::check),
    ("iam_exclusive_policy_attachment", aws::iam_exclusive_policy_attachment::check),
    ("ignore_changes_block_string_key", any::ignore_changes_block_string_key::check),
    ("ignore_changes_map_dot_key", any::ignore_changes_map_dot_key::check),
    ("in_use", aws::in_use::check),
    ("kms_key_arn", aws::kms_key_arn::check),
    ("lambda_hash_format", aws::lambda_hash::check_format),
    ("lambda_missing_hash", aws::lambda_hash::check_missing),
    ("lambda_permission_follows_function", aws::lambda_permission_follows_function::check),
    ("launch_template_version", aws::launch_template_version::check),
    ("minor_engine_version", aws::minor_engine_version::check),
    ("registry_url_scheme", azurerm::registry_url_scheme::check),
    ("s3_duplicate_bucket_notification", aws::s3_duplicate_bucket_notification::check),
    ("s3_missing_hash", aws::s3_hash::check),
    ("set_unescaped_annotation_key", helm::set_unescaped_annotation_key::check),
    ("slot_registry_url_scheme", azurerm::slot_registry_url_scheme::check),
    ("unstable_function_in_argument", any::unstable_function_in_argument::check),
    ("web_app_image_host", azurerm::web_app_image_host::check),
];

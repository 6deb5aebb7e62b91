//! Checks for the azurerm provider.

#[path = "azurerm-aks-autoscaled-node-count.rs"]
pub(super) mod aks_autoscaled_node_count;
#[path = "azurerm-app-image-ignore-changes.rs"]
pub(super) mod app_image_ignore_changes;
#[path = "azurerm-function-app-reserved-settings.rs"]
pub(super) mod function_app_reserved_settings;
#[path = "azurerm-gallery-home-region.rs"]
pub(super) mod gallery_home_region;
#[path = "azurerm-gallery-package-file.rs"]
pub(super) mod gallery_package_file;
#[path = "azurerm-gallery-update-command.rs"]
pub(super) mod gallery_update_command;
#[path = "azurerm-registry-url-scheme.rs"]
pub(super) mod registry_url_scheme;
#[path = "azurerm-slot-registry-url-scheme.rs"]
pub(super) mod slot_registry_url_scheme;
#[path = "azurerm-web-app-image-host.rs"]
pub(super) mod web_app_image_host;

mod command_files;
mod registry;
pub(crate) mod shell;
mod spelling;

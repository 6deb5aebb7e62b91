resource "azurerm_function_app_slot" "wrapped_local" {
  name                       = "wrapped-local"
  location                   = "westeurope"
  resource_group_name        = "apps"
  app_service_plan_id        = var.plan_id
  function_app_name          = "orders"
  storage_account_name       = "appstate"
  storage_account_access_key = var.storage_key

  site_config {
    linux_fx_version = "${local.fx_version}"
  }
}

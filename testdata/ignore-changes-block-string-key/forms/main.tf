variable "plan_id" {
  type = string
}

resource "azurerm_linux_web_app" "not_set_here" {
  name                = "notsethere"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config["health_check_path"], site_config["ip_restriction"], tags]
  }
}

resource "azurerm_linux_web_app" "nested" {
  name                = "nested"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config[0].application_stack["node_version"]]
  }
}

resource "azurerm_linux_web_app" "legacy_index" {
  name                = "legacyindex"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [
      site_config.0.cors["allowed_origins"], # edited in the portal
    ]
  }
}

resource "azurerm_linux_web_app" "only_in_some_releases" {
  name                = "onlyinsomereleases"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on                     = true
    ip_restriction_default_action = "Deny"
  }

  lifecycle {
    ignore_changes = [site_config["ip_restriction_default_action"]]
  }
}

variable "enabled" {
  type    = bool
  default = true
}

variable "password" {
  type = string
}

variable "image_id" {
  type = string
}

resource "azurerm_linux_virtual_machine_scale_set" "unset_means_zero" {
  name                = "unsetmeanszero"
  location            = "westeurope"
  resource_group_name = "main"
  sku                 = "Standard_B1s"
  admin_username      = "ops"
  admin_password      = var.password
  source_image_id     = var.image_id

  os_disk {
    caching              = "None"
    storage_account_type = "Standard_LRS"
  }

  network_interface {
    name = "main"

    ip_configuration {
      name = "main"
    }
  }
}

resource "azurerm_monitor_autoscale_setting" "unset_means_zero" {
  name                = "unsetmeanszero"
  location            = "westeurope"
  resource_group_name = "main"
  target_resource_id  = azurerm_linux_virtual_machine_scale_set.unset_means_zero.id

  profile {
    name = "default"

    capacity {
      default = 2
      minimum = 2
      maximum = 10
    }

    rule {
      metric_trigger {
        metric_name        = "Percentage CPU"
        metric_resource_id = azurerm_linux_virtual_machine_scale_set.unset_means_zero.id
        time_grain         = "PT1M"
        statistic          = "Average"
        time_window        = "PT5M"
        time_aggregation   = "Average"
        operator           = "GreaterThan"
        threshold          = 75
      }

      scale_action {
        direction = "Increase"
        type      = "ChangeCount"
        value     = 1
        cooldown  = "PT1M"
      }
    }
  }
}

resource "azurerm_windows_virtual_machine_scale_set" "win" {
  name                = "win"
  location            = "westeurope"
  resource_group_name = "main"
  sku                 = "Standard_B1s"
  admin_username      = "ops"
  admin_password      = var.password
  source_image_id     = var.image_id
  instances           = 2

  os_disk {
    caching              = "None"
    storage_account_type = "Standard_LRS"
  }

  network_interface {
    name = "main"

    ip_configuration {
      name = "main"
    }
  }
}

resource "azurerm_monitor_autoscale_setting" "win" {
  name                = "win"
  location            = "westeurope"
  resource_group_name = "main"
  target_resource_id  = azurerm_windows_virtual_machine_scale_set.win.id
  enabled             = true

  profile {
    name = "default"

    capacity {
      default = 2
      minimum = 2
      maximum = 10
    }
  }
}

resource "azurerm_orchestrated_virtual_machine_scale_set" "switchable" {
  name                        = "switchable"
  location                    = "westeurope"
  resource_group_name         = "main"
  platform_fault_domain_count = 1
  sku_name                    = "Standard_B1s"
  instances                   = 2
}

resource "azurerm_monitor_autoscale_setting" "switchable" {
  name                = "switchable"
  location            = "westeurope"
  resource_group_name = "main"
  target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.switchable.id
  enabled             = var.enabled

  profile {
    name = "default"

    capacity {
      default = 2
      minimum = 2
      maximum = 10
    }
  }
}

resource "azurerm_orchestrated_virtual_machine_scale_set" "written" {
  name                        = "written"
  resource_group_name         = "main"
  location                    = "westeurope"
  platform_fault_domain_count = 1
  instances                   = 2
}

resource "azurerm_monitor_autoscale_setting" "written" {
  name                = "written"
  resource_group_name = "main"
  location            = "westeurope"
  target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.written.id

  profile {
    name = "day"

    capacity {
      minimum = 2
      default = 2
      maximum = 6
    }
  }

  profile {
    name = "night"

    capacity {
      minimum = 2
      default = 2
      maximum = 2
    }
  }
}

resource "azurerm_orchestrated_virtual_machine_scale_set" "generated" {
  name                        = "generated"
  resource_group_name         = "main"
  location                    = "westeurope"
  platform_fault_domain_count = 1
  instances                   = 2
}

resource "azurerm_monitor_autoscale_setting" "generated" {
  name                = "generated"
  resource_group_name = "main"
  location            = "westeurope"
  target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.generated.id

  dynamic "profile" {
    for_each = { day = { low = 2, high = 4 }, night = { low = 2, high = 2 } }

    content {
      name = profile.key

      capacity {
        minimum = profile.value.low
        default = profile.value.low
        maximum = profile.value.high
      }
    }
  }
}

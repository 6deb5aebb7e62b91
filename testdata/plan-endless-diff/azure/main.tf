# The provider parses these parameters, and prints them again in its own way.
resource "azurerm_logic_app_workflow" "json_layout" {
  name                = "json-layout"
  resource_group_name = "shop"
  location            = "westeurope"

  workflow_parameters = {
    limits = jsonencode({ type = "Object" })
  }

  parameters = {
    limits = <<-EOT
      {
        "retries": 3,
        "batch": 10
      }
    EOT
  }
}

resource "azurerm_logic_app_workflow" "notation" {
  name                = "notation"
  resource_group_name = "shop"
  location            = "westeurope"

  workflow_parameters = {
    ratio = jsonencode({ type = "Float" })
  }

  parameters = {
    ratio = "1.50"
  }
}

# The provider sorts the replicas that it reads.
resource "azurerm_container_registry" "order" {
  name                = "shopimages"
  resource_group_name = "shop"
  location            = "westeurope"
  sku                 = "Premium"

  georeplications {
    location = "westus" # most customers
  }

  georeplications {
    location = "eastus"
  }
}

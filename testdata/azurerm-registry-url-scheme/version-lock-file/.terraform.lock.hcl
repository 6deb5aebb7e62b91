provider "registry.terraform.io/hashicorp/azurerm" {
  version     = "3.17.0"
  constraints = ">= 3.0.0"
}

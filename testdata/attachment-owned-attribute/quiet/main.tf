variable "target_group" {
  type = string
}

resource "azurerm_ip_group" "alone" {
  name                = "alone"
  location            = "westeurope"
  resource_group_name = "main"
}

resource "azurerm_ip_group" "ignored" {
  name                = "ignored"
  location            = "westeurope"
  resource_group_name = "main"

  lifecycle {
    ignore_changes = [cidrs]
  }
}

resource "azurerm_ip_group_cidr" "ignored" {
  ip_group_id = azurerm_ip_group.ignored.id
  cidr        = "10.1.0.0/24"
}

resource "azurerm_ip_group" "helper_switched_off" {
  name                = "helperswitchedoff"
  location            = "westeurope"
  resource_group_name = "main"
}

resource "azurerm_ip_group_cidr" "helper_switched_off" {
  count = 0

  ip_group_id = azurerm_ip_group.helper_switched_off.id
  cidr        = "10.1.0.0/24"
}

resource "aws_autoscaling_group" "computed_lists" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
}

resource "aws_autoscaling_attachment" "computed_lists" {
  autoscaling_group_name = aws_autoscaling_group.computed_lists.name
  lb_target_group_arn    = var.target_group
}

resource "aws_autoscaling_group" "other_list" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
  load_balancers       = ["internal"]
}

resource "aws_autoscaling_attachment" "other_list" {
  autoscaling_group_name = aws_autoscaling_group.other_list.name
  lb_target_group_arn    = var.target_group
}

resource "aws_route53_zone" "alone" {
  name = "internal.example.com"

  vpc {
    vpc_id = "vpc-0123456789abcdef0"
  }
}

resource "azurerm_mssql_server" "service_managed" {
  name                = "servicemanaged"
  location            = "westeurope"
  resource_group_name = "main"
  version             = "12.0"

  azuread_administrator {
    login_username              = "admins"
    object_id                   = "00000000-0000-0000-0000-000000000000"
    azuread_authentication_only = true
  }
}

resource "azurerm_mssql_server_transparent_data_encryption" "service_managed" {
  server_id = azurerm_mssql_server.service_managed.id
}

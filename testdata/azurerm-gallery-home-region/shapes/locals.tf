locals {
  home    = "West Europe"
  replica = "North Europe"
}

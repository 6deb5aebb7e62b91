remains = {
  "terraform_data.blue"    = "delete"
  "terraform_data.green"   = "delete"
  "terraform_data.live"    = "create"
  "terraform_data.standby" = "create"
}

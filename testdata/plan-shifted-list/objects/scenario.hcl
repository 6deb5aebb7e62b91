remains = {
  "terraform_data.subnet[\"edge\"]" = "create"
}

remains = {
  "module.site[0].terraform_data.certificate" = "delete"
  "module.site[0].terraform_data.host"        = "delete"
}

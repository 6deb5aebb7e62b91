remains = {
  "terraform_data.host[0]" = "replace"
  "terraform_data.host[1]" = "replace"
  "terraform_data.host[2]" = "delete"
}

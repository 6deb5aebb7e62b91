remains = {
  "terraform_data.user[1]" = "delete"
}

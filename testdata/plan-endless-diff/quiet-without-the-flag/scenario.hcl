remains = {
  "terraform_data.edited" = "update"
}

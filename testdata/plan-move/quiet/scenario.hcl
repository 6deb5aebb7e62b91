tainted = ["terraform_data.broken"]

remains = {
  "terraform_data.edited" = "update"
  "terraform_data.broken" = "replace"
  "terraform_data.mail"   = "delete"
  "terraform_data.search" = "create"
}

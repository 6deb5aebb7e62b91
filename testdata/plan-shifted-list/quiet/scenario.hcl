remains = {
  "terraform_data.appended[2]" = "create"
  "terraform_data.cut[2]"      = "delete"
  "terraform_data.edited[0]"   = "replace"
}

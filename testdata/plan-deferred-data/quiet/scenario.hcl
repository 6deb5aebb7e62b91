remains = {
  "terraform_data.release"               = "update"
  "data.terraform_remote_state.deferred" = "read"
  "terraform_data.updated"               = "update"
  "terraform_data.edited"                = "replace"
}

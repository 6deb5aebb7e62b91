remains = {
  "terraform_data.release"                              = "update"
  "data.terraform_remote_state.network"                 = "read"
  "terraform_data.server"                               = "replace"
  "module.database.data.terraform_remote_state.network" = "read"
  "module.database.terraform_data.this"                 = "replace"
}

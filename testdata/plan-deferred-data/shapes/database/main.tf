data "terraform_remote_state" "network" {
  backend = "local"
  config  = { path = "network.tfstate" }
}

resource "terraform_data" "this" {
  triggers_replace = data.terraform_remote_state.network.outputs.zone
}

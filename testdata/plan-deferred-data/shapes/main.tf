resource "terraform_data" "release" {
  input = "1.1"
}

data "terraform_remote_state" "network" {
  backend = "local"
  config  = { path = "network.tfstate" }

  depends_on = [terraform_data.release]
}

locals {
  zone = data.terraform_remote_state.network.outputs.zone
}

resource "terraform_data" "server" {
  triggers_replace = local.zone
}

# The call's `depends_on` defers every data source inside it.
module "database" {
  source = "./database"

  depends_on = [terraform_data.release]
}

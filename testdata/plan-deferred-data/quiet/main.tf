resource "terraform_data" "release" {
  input = "1.1"
}

data "terraform_remote_state" "deferred" {
  backend = "local"
  config  = { path = "network.tfstate" }

  depends_on = [terraform_data.release]
}

data "terraform_remote_state" "read" {
  backend = "local"
  config  = { path = "network.tfstate" }
}

resource "terraform_data" "updated" {
  input = data.terraform_remote_state.deferred.outputs.zone
}

# The edit replaces it, and its data source is read at once.
resource "terraform_data" "edited" {
  triggers_replace = [data.terraform_remote_state.read.outputs.zone, "large"]
}

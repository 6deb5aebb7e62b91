locals {
  hosts = ["bee", "cat"]
  zones = ["south", "west"]
}

# The index also picks from a second list.
resource "terraform_data" "host" {
  count = length(local.hosts)

  input            = local.zones[count.index]
  triggers_replace = local.hosts[count.index]
}

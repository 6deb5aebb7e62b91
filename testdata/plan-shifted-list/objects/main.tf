locals {
  subnets = [
    { name = "edge", range = "10.0.0.0/24" },
    { name = "web", range = "10.0.1.0/24" },
    { name = "data", range = "10.0.2.0/24" },
  ]
}

resource "terraform_data" "subnet" {
  count = length(local.subnets)

  input            = local.subnets[count.index].name
  triggers_replace = local.subnets[count.index].range
}

output "ranges" {
  value = terraform_data.subnet.*.triggers_replace
}

variable "name" {
  type = string
}

resource "terraform_data" "host" {
  triggers_replace = "${var.name}.example.com"
}

resource "terraform_data" "certificate" {
  triggers_replace = terraform_data.host.id
}

output "host" {
  value = terraform_data.host.triggers_replace
}

variable "name" {
  type = string
}

resource "terraform_data" "certificate" {
  input = "${var.name}.example.com"
}

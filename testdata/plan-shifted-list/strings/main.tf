variable "users" {
  type    = list(string)
  default = ["cleo", "ana", "ben"]
}

resource "terraform_data" "user" {
  count = length(var.users) # one each

  input            = "${var.users[count.index]}@example.com"
  triggers_replace = var.users[count.index]
}

resource "terraform_data" "key" {
  count = length(var.users)

  input            = "key of ${element(var.users, count.index)}"
  triggers_replace = terraform_data.user[count.index].id
}

resource "terraform_data" "group" {
  input = sort(terraform_data.user[*].input)
}

output "addresses" {
  value = terraform_data.user[*].input
}

output "first" {
  value = terraform_data.user[0].input
}

output "keys" {
  value = [for key in terraform_data.key : key.input]
}

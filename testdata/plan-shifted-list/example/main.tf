locals {
  users = ["ana", "cleo"]
}

resource "terraform_data" "user" {
  count = length(local.users)

  triggers_replace = local.users[count.index]
}

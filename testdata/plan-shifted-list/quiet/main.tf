locals {
  appended = ["ana", "ben", "cleo"]
  cut      = ["ant", "bee"]
  edited   = ["pink", "green"]
}

resource "terraform_data" "appended" {
  count = length(local.appended)

  triggers_replace = local.appended[count.index]
}

resource "terraform_data" "cut" {
  count = length(local.cut)

  triggers_replace = local.cut[count.index]
}

resource "terraform_data" "edited" {
  count = length(local.edited)

  triggers_replace = local.edited[count.index]
}

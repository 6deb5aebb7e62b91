resource "random_password" "admin" {
  length = 24
}

resource "random_password" "users" {
  count = 2

  length = 24
}

locals {
  hash = bcrypt(random_password.admin.result)
}

resource "aws_ssm_parameter" "direct" {
  name  = "direct"
  type  = "SecureString"
  value = bcrypt(random_password.admin.result)
}

resource "aws_ssm_parameter" "in_a_template" {
  name  = "in_a_template"
  type  = "SecureString"
  value = "user:${bcrypt(random_password.users[1].result)}"
}

resource "helm_release" "in_a_list" {
  name  = "argocd"
  chart = "argo-cd"

  set_sensitive = [{
    name  = "configs.secret.argocdServerAdminPassword"
    value = bcrypt(random_password.admin.result)
  }]
}

resource "aws_ssm_parameter" "own_cost" {
  name  = "own_cost"
  type  = "SecureString"
  value = bcrypt(random_password.admin.result, 12)
}

resource "aws_ssm_parameter" "shared_local" {
  name  = "shared_local"
  type  = "SecureString"
  value = local.hash
}

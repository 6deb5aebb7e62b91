resource "terraform_data" "token" {
  triggers_replace = uuid()
}

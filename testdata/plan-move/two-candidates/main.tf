resource "terraform_data" "live" {
  input = "worker"
}

resource "terraform_data" "standby" {
  input = "worker"
}

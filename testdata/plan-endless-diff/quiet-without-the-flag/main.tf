resource "terraform_data" "edited" {
  input = "orders"
}

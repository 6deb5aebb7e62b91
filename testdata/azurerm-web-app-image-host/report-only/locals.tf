locals {
  image = "example.azurecr.io/shop:2.1"
}

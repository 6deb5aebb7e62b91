locals {
  registry            = "example.azurecr.io"
  registry_with_slash = "example.azurecr.io/"
  mixed               = var.production ? "https://example.azurecr.io" : "exampledev.azurecr.io"
}

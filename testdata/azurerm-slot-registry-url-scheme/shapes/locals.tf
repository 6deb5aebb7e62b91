locals {
  registry_url = "https://example.azurecr.io"
}

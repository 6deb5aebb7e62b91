provider "registry.opentofu.org/kreuzwerker/docker" {
  version     = "4.2.0"
  constraints = ">= 2.0.0"
}

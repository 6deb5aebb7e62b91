provider "registry.terraform.io/kreuzwerker/docker" {
  version     = "3.0.2"
  constraints = ">= 2.0.0"
}

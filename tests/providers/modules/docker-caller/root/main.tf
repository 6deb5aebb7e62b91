variable "image" {
  type = string
}

module "app" {
  source = "../app"
  image  = var.image
}

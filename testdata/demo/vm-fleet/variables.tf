variable "gallery_id" {
  type = string
}

variable "location" {
  type    = string
  default = "westeurope"
}

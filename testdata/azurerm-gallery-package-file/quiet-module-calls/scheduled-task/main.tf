variable "name" {}
variable "gallery_application_id" {}
variable "location" {}
variable "manage_action" {}
variable "source_artifact" {}

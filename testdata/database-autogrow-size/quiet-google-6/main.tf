terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 6.0"
    }
  }
}

variable "enabled" {
  type = bool
}

resource "google_sql_database_instance" "growth_off" {
  database_version = "POSTGRES_16"

  settings {
    tier            = "db-custom-2-7680"
    disk_size       = 20
    disk_autoresize = false
  }
}

resource "google_sql_database_instance" "size_unset" {
  database_version = "POSTGRES_16"

  settings {
    tier = "db-custom-2-7680"
  }
}

resource "google_sql_database_instance" "null_when_growing" {
  database_version = "POSTGRES_16"

  settings {
    tier            = "db-custom-2-7680"
    disk_size       = var.enabled ? null : 20
    disk_autoresize = var.enabled
  }
}

resource "google_sql_database_instance" "ignored" {
  database_version = "POSTGRES_16"

  settings {
    tier      = "db-custom-2-7680"
    disk_size = 20
  }

  lifecycle {
    ignore_changes = [settings[0].disk_size]
  }
}

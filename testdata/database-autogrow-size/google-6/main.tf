terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 6.0"
    }
  }
}

resource "google_sql_database_instance" "grows_by_default" {
  database_version = "POSTGRES_16"

  settings {
    tier      = "db-custom-2-7680"
    disk_size = 20
  }
}

resource "google_sql_database_instance" "grows" {
  database_version = "POSTGRES_16"

  settings {
    tier            = "db-custom-2-7680"
    disk_size       = 20
    disk_autoresize = true
  }

  lifecycle {
    prevent_destroy = true
  }
}

locals {
  postgres_version = "16.2"
  database_image   = "postgres:${local.postgres_version}"
  queue_image      = "rabbitmq:3.13"

  images = {
    mail = "axllent/mailpit:v1.15"
  }
}

rule "database-autogrow-size" {
  summary = "An apply tries to shrink a database's disk after it has grown"
  message = "once the disk has grown by itself, the next apply replaces the database to get back to this size"
  safety  = "unsafe"
  risk    = "raising the size in Terraform no longer applies"
  effect  = "none"

  case {
    resource = "azurerm_postgresql_flexible_server"
    affected = ">= 4.27"
    when     = [surely(set(self.storage_mb)), value(self.auto_grow_enabled, false) == true]

    ignore_changes { names = [storage_mb] }
  }

  case {
    resource = "azurerm_postgresql_flexible_server"
    affected = ">= 3.72, < 4.27"
    message  = "once the disk has grown by itself, every apply fails, because the disk cannot shrink back to this size"
    when     = [surely(set(self.storage_mb)), value(self.auto_grow_enabled, false) == true]

    ignore_changes { names = [storage_mb] }
  }

  case {
    resource = "google_sql_database_instance"
    affected = "< 7.4"
    when     = [surely(set(self.settings.disk_size)), value(self.settings.disk_autoresize, true) == true]

    ignore_changes { names = [settings[0].disk_size] }
  }

  explanation = <<-EOT
    With automatic growth on, the disk outgrows the configured size. A disk cannot shrink, so the
    provider plans a new, empty database, or an update that fails. The fix ignores `storage_mb` or
    `settings[0].disk_size`.

    azurerm has had growth since 3.72. The update fails up to 4.26, and from 4.27 the database is
    replaced. google stopped replacing it in 7.4. Databases without growth, and those whose size is
    unset or may be null, are left.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/postgres/postgresql_flexible_server_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/CHANGELOG-v4.md",
    "https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG.md",
  ]
}

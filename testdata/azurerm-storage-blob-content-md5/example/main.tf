data "archive_file" "site" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/site.zip"
}

resource "azurerm_storage_blob" "site" {
  name                   = "site.zip"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = data.archive_file.site.output_path
}

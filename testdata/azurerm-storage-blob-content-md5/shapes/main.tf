locals {
  page = "${path.module}/index.html"
}

data "archive_file" "code" {
  count = 1

  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/code.zip"
}

resource "azurerm_storage_blob" "file" {
  name                   = "file"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = "${path.module}/index.html"
}

resource "azurerm_storage_blob" "in_local" {
  name                   = "in_local"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = local.page
}

resource "azurerm_storage_blob" "each_file" {
  for_each = fileset(path.module, "*.html")

  name                   = each.value
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = "${path.module}/${each.value}"
}

resource "azurerm_storage_blob" "indexed_archive" {
  name                   = "indexed_archive"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = data.archive_file.code[0].output_path
}

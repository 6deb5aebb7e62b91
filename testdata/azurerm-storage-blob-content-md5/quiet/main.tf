variable "file" {
  type    = string
  default = null
}

data "archive_file" "code" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/code.zip"
}

resource "terraform_data" "build" {
  provisioner "local-exec" {
    command = "make site.zip"
  }
}

resource "azurerm_storage_blob" "hashed" {
  name                   = "hashed"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = "${path.module}/index.html"
  content_md5            = filemd5("${path.module}/index.html")
}

resource "azurerm_storage_blob" "page" {
  name                   = "page"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Page"
  source                 = "${path.module}/index.html"
}

resource "azurerm_storage_blob" "inline" {
  name                   = "inline"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source_content         = "ok"
}

resource "azurerm_storage_blob" "copied" {
  name                   = "copied"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source_uri             = "https://shop.blob.core.windows.net/site/index.html"
}

resource "azurerm_storage_blob" "hash_in_name" {
  name                   = "code-${data.archive_file.code.output_sha}.zip"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = data.archive_file.code.output_path
}

resource "azurerm_storage_blob" "file_hash_in_name" {
  name                   = "${filesha1("${path.module}/index.html")}.html"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = "${path.module}/index.html"
}

resource "azurerm_storage_blob" "built_during_apply" {
  name                   = "built_during_apply"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = "${path.module}/site.zip"
  depends_on             = [terraform_data.build]
}

resource "azurerm_storage_blob" "archive_by_path" {
  name                   = "archive_by_path"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = "${path.module}/code.zip"
}

variable "blob" {
  type = any
}

resource "azurerm_storage_blob" "file_or_content" {
  name                   = "file_or_content"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = var.blob.file
  source_content         = var.blob.content
}

resource "azurerm_storage_blob" "may_be_null" {
  name                   = "may_be_null"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = var.file
}

resource "azurerm_storage_blob" "ignored" {
  name                   = "ignored"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = "${path.module}/index.html"

  lifecycle {
    ignore_changes = [content_md5]
  }
}

data "archive_file" "site" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/site.zip"
}

resource "aws_s3_bucket_object" "archive" {
  bucket = "assets"
  key    = "site.zip"
  source = data.archive_file.site.output_path
}

resource "aws_s3_object" "fileset" {
  for_each = fileset("${path.module}/site", "**")

  bucket = "assets"
  key    = each.value
  source = "${path.module}/site/${each.value}"
}

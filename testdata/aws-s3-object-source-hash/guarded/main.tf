variable "from_zip" {
  default = false
}

data "archive_file" "code" {
  count       = var.from_zip ? 1 : 0
  type        = "zip"
  source_dir  = "src"
  output_path = "code.zip"
}

resource "aws_s3_object" "code" {
  bucket = "b"
  key    = "code.zip"
  source = try(data.archive_file.code[0].output_path, null)
}

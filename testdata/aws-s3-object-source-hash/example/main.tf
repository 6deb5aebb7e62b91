resource "aws_s3_object" "index" {
  bucket = "assets"
  key    = "index.html"
  source = "${path.module}/index.html"
}

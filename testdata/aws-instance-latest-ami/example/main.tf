data "aws_ami" "debian" {
  most_recent = true
  owners      = ["amazon"]
  name_regex  = "^debian-12-amd64-"
}

resource "aws_instance" "web" {
  ami           = data.aws_ami.debian.id
  instance_type = "t3.micro"
}

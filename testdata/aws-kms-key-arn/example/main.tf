resource "aws_kms_key" "disk" {
  description = "Disk encryption"
}

resource "aws_instance" "web" {
  ami           = "ami-0abc1234"
  instance_type = "t3.micro"

  root_block_device {
    encrypted  = true
    kms_key_id = aws_kms_key.disk.key_id
  }
}

locals {
  public = false
}

resource "aws_instance" "vpn" {
  count = 2

  ami                         = "ami-0abc1234"
  instance_type               = "t3.micro"
  associate_public_ip_address = local.public

  lifecycle {
    ignore_changes = [ami]
  }
}

resource "aws_eip_association" "vpn" {
  count = 2

  allocation_id = "eipalloc-0123abcd"
  instance_id   = aws_instance.vpn[count.index].id
}

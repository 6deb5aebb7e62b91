resource "aws_instance" "vpn" {
  ami                         = "ami-0abc1234"
  instance_type               = "t3.micro"
  associate_public_ip_address = false
}

resource "aws_eip" "vpn" {
  instance = aws_instance.vpn.id
}

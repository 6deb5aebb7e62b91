resource "aws_instance" "no_address" {
  ami                         = "ami-0abc1234"
  instance_type               = "t3.micro"
  associate_public_ip_address = false
}

resource "aws_instance" "absent" {
  ami           = "ami-0abc1234"
  instance_type = "t3.micro"
}

resource "aws_eip" "absent" {
  instance   = aws_instance.absent.id
  depends_on = [aws_instance.no_address]
}

resource "aws_instance" "public" {
  ami                         = "ami-0abc1234"
  instance_type               = "t3.micro"
  associate_public_ip_address = true
}

resource "aws_eip" "public" {
  instance = aws_instance.public.id
}

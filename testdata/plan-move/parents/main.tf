resource "terraform_data" "east" {
  input = "east"
}

resource "terraform_data" "west" {
  input = "west"
}

# Only their parents tell these two apart.
resource "terraform_data" "west_gateway" {
  triggers_replace = terraform_data.west.id
}

resource "terraform_data" "east_gateway" {
  triggers_replace = terraform_data.east.id
}

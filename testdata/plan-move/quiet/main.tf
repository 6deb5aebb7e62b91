resource "terraform_data" "edited" {
  input = "large"
}

resource "terraform_data" "broken" {
  input = "tainted"
}

# One object goes, and another comes.
resource "terraform_data" "search" {
  input            = "search"
  triggers_replace = 9200
}

# Terraform moves this one to index 0 by itself.
resource "terraform_data" "optional" {
  count = 1

  input = "optional"
}

resource "terraform_data" "database" {
  input = "orders"
}

moved {
  from = terraform_data.db
  to   = terraform_data.database
}

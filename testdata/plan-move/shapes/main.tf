# Renamed.
resource "terraform_data" "database" {
  input = { name = "orders", size = 20 }
}

# Moved into a module.
module "cache" {
  source = "./cache"
  name   = "sessions"
}

# A renamed module takes one block.
module "network" {
  source = "./network"
}

# A rename within it takes one block, in the child.
module "site" {
  source   = "./site"
  for_each = toset(["blog", "shop"])

  name = each.key
}

# From count to for_each.
resource "terraform_data" "queue" {
  for_each = toset(["mail", "print"])

  input = each.key
}

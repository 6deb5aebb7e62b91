locals {
  sites = ["docs", "shop"]
}

module "site" {
  source = "./site"
  count  = length(local.sites)

  name = local.sites[count.index]
}

output "hosts" {
  value = module.site[*].host
}

module "network" {
  source = "./network"

  name = "main-${uuid()}"
}

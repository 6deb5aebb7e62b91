resource "docker_container" "for_each" {
  for_each = { cache = "redis:7.2", queue = "nats:2.10" }

  name  = each.key
  image = each.value
}

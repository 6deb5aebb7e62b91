resource "docker_container" "plain" {
  name  = "proxy"
  image = "traefik:2.11"
}

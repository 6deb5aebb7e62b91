resource "docker_container" "wrapped" {
  name  = "wrapped"
  image = "${docker_image.app.name}"
}

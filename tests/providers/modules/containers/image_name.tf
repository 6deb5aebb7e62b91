resource "docker_image" "web" {
  name = "nginx:1.25"
}

resource "docker_container" "image_name" {
  name  = "web"
  image = docker_image.web.name
}

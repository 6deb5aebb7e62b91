resource "docker_container" "wrapped_local" {
  name  = "wrapped-local"
  image = "${local.queue_image}"
}

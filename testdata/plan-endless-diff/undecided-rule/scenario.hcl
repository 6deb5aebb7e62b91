variables = { image = "app:1" }
endless   = true

# The new image has no ID until it is applied.
remains = {
  "docker_container.app" = "replace"
  "docker_image.app"     = "create"
}

remains = {
  "docker_container.web" = "update"
}

remains = {
  "docker_container.frontend" = "update"
}

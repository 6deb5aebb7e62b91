remains = {
  "docker_container.worker[0]" = "delete"
}

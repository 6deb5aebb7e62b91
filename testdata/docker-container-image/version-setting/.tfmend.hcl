provider_versions = {
  docker = "2.23.1"
}

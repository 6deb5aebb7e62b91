resource "docker_container" "shares_from_other_file" {
  name  = "shares-from-other-file"
  image = "nginx:1.25"
}

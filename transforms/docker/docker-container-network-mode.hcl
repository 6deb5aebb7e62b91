rule "docker-container-network-mode" {
  summary  = "A container without `network_mode` is replaced on every apply"
  message  = "Docker Engine 26.1 and later report the mode as `bridge`, so without `network_mode` every apply replaces this container"
  resource = "docker_container"
  when     = [!set(self.network_mode), !ignored(self.network_mode)]
  safety   = "unsafe"
  risk     = "a container that an older engine created is replaced once, and a Windows host needs `nat`"
  effect   = "replace"
  affected = ">= 2.7.0, < 3.1.0"

  alongside "provider" {
    absent = true
    when   = [surely(matches(text(other.host), "^npipe:"))]
  }

  add {
    name  = "network_mode"
    value = "bridge"
    after = "image"
  }

  explanation = <<-EOT
    Older engines report an unset network mode as `default`, which the provider treats as unset.
    Newer ones report `bridge`. Before 3.1.0 the provider sees that as a change, and replaces the
    container on every apply.

    The fix sets `network_mode = "bridge"`, the provider's own default from 3.1.0. Where the
    container was being replaced, the next plan is then clean. Upgrading the provider also cures it.

    A module whose Docker host is a Windows named pipe is left alone, because Windows containers use
    `nat`.
  EOT

  evidence = [
    "https://github.com/kreuzwerker/terraform-provider-docker/issues/603",
    "https://github.com/hashicorp/consul/pull/21043",
    "https://github.com/ansible-collections/community.docker/pull/936",
  ]
}

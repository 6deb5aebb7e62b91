rule "docker-container-image" {
  summary  = "A container whose image is a name is replaced on every apply"
  message  = "`image` is a name, but the provider stores the image's ID, so every apply replaces this container"
  resource = "docker_container"
  when     = [!ignored(self.image)]
  check    = true
  affected = ">= 2.7.0, < 3.4.0"
  safety   = "safe"
  effect   = "replace"

  report_older_versions = true
  count_when_skipped    = true

  writes = ["image", "docker_image"]

  explanation = <<-EOT
    These provider versions read `image` back as an ID, which never equals a name, and `image`
    forces replacement. A `docker_image`'s `.name` and `.repo_digest` are names too.

    The fix points the container at a `docker_image`'s ID: `.image_id`, or `.latest` before 2.21.0.
    It reuses an image of the same name and provider, or adds one with the container's `count`,
    `for_each`, `enabled`, `provider` and `depends_on`. If the container also waits for something
    that it refers to, which may build the image, the fix is unsafe: add that to the image's
    `depends_on`. The new image has `keep_locally = true`, because otherwise a destroy deletes a
    locally built image and the next apply fails.

    The container is replaced one last time. When only a reference's last step changes, it is not
    replaced at all, unless the provider is 3.4.0 or later.

    A variable gives an unsafe fix if its callers or its default give a name, and is otherwise left
    alone, since callers often pass an ID. Before 3.1.0, a newer Docker Engine can cause a second loop: see
    `docker-container-network-mode`.
  EOT

  evidence = ["https://github.com/kreuzwerker/terraform-provider-docker/pull/711"]
}

provider "aws" {
  default_tags {
    tags = {
      Team        = "platform"
      LastUpdated = timestamp()
    }
  }
}

locals {
  install = "tar -xzf agent.tar.gz -C /opt"
  link    = "https://example.blob.core.windows.net/apps/agent.tar.gz"
}

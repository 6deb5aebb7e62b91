locals {
  link  = "https://example.blob.core.windows.net/apps/agent?sv=2022-11-02&sr=b&sp=r&sig=EXAMPLE"
  token = "?sv=2022-11-02&sr=b&sp=r&sig=EXAMPLE"
}

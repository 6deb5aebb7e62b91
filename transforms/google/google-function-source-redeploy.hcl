rule "google-function-source-redeploy" {
  summary  = "New Cloud Function code is uploaded but never deployed"
  message  = "this object's name stays the same when the code changes, so the function keeps running the old code"
  advice   = "put a hash of the archive into the object's name, and have the function refer to that name"
  resource = "google_storage_bucket_object"
  words    = ["google_cloudfunctions"]
  when     = [surely(set(self.source)), !ignored(self.name), !ignored(self.source), !ignored(self.detect_md5hash)]
  check    = true
  safety   = "unsafe"
  risk     = "the object gets a new name, which redeploys the function and breaks anything else that reads the old one"
  effect   = "replace"

  writes = ["name", "google_cloudfunctions_function.source_archive_object", "google_cloudfunctions2_function.build_config.source"]

  explanation = <<-EOT
    A function is deployed again only when one of its own arguments changes. New code under the old
    object name is uploaded, the apply succeeds, and the old code keeps running.

    The fix puts the archive's `output_md5`, or `filemd5` of the file, into the object's name. A
    function that repeats the name gets a reference to the object instead.

    It leaves alone names that may hold a hash or a version, objects that something else in the
    module uses, and functions that already follow the code through `generation`,
    `replace_triggered_by` or a hash.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-google/issues/1938",
    "https://github.com/hashicorp/terraform-provider-google/issues/3793",
    "https://github.com/terraform-google-modules/terraform-google-event-function/issues/103",
  ]
}

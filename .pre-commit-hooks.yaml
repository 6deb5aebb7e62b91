# One process takes all the files: it is parallel already, and a fix can span a module.
- id: tfmend-check
  name: tfmend check
  description: Finds Terraform and OpenTofu that validates and still goes wrong
  entry: tfmend check
  language: rust
  files: (\.(tf|tofu|tfvars)(\.json)?|(^|/)terragrunt\.hcl)$
  require_serial: true

- id: tfmend-fix
  name: tfmend fix
  description: Applies tfmend's safe fixes
  entry: tfmend fix
  language: rust
  files: \.(tf|tofu)$
  require_serial: true

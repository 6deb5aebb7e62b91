name: tfmend
description: Finds Terraform and OpenTofu that validates and still goes wrong

inputs:
  args:
    description: Paths and flags for `tfmend check`, except --format. Quotes group words, and nothing is expanded.
    default: ""
  version:
    description: The release to download, such as 0.1.0. With neither this nor `binary`, the action compiles its own source.
    default: ""
  binary:
    description: A tfmend that is installed already, as a path or as a name on PATH.
    default: ""
  sarif-file:
    description: Where to write the findings as SARIF too.
    default: ""

outputs:
  exit-code:
    description: 0 when clean, 1 on findings, 2 on an error.
    value: ${{ steps.check.outputs.exit-code }}
  sarif-file:
    description: The path of the SARIF file, or empty when none was written.
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - id: check
      shell: bash
      # An input that is pasted into `run` would be code. In the environment it stays text.
      env:
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_BINARY: ${{ inputs.binary }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
      run: bash "$GITHUB_ACTION_PATH/run.sh"

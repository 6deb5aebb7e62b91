#!/usr/bin/env bash
# The action's one step: gets tfmend and runs `tfmend check`. It keeps to bash 3.2, which macOS has.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# Whatever stops this script early is an error, although its own code may be the 1 that means findings.
status=2
scratch=
finish() {
  rm -rf "$scratch"
  echo "exit-code=$status" >>"$GITHUB_OUTPUT"
  exit "$status"
}
trap finish EXIT

# No message holds an input, since the runner reads each line for commands.
fail() {
  echo "::error title=tfmend::$1"
  exit
}

# xargs knows quotes and, unlike the shell, expands nothing.
read_arguments() {
  arguments=()
  [[ $INPUT_ARGS == *[![:space:]]* ]] || return 0
  xargs printf '%s\0' <<<"$INPUT_ARGS" >"$scratch/arguments" || fail "args has an unmatched quote."

  local argument
  while IFS= read -r -d '' argument; do
    arguments+=("$argument")
  done <"$scratch/arguments"
}

get_tfmend() {
  if [[ -n $INPUT_BINARY ]]; then
    tfmend=$(type -P -- "$INPUT_BINARY") || fail "binary is neither the path of a program nor a name on PATH."
  elif [[ -n $INPUT_VERSION ]]; then
    download
  else
    compile
  fi
}

download() {
  local version=${INPUT_VERSION#v} form='^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.]+)?$'
  [[ $version =~ $form ]] || fail "version must be a release's number, such as 0.1.0."
  [[ -n $ACTION_REPOSITORY ]] || fail "An action that is used by its path has no releases. Give binary, or leave out version."

  tfmend=$(bash "$here/download.sh" "$GITHUB_SERVER_URL/$ACTION_REPOSITORY" "$version" "$scratch") ||
    fail "The release could not be installed. The log says why."
}

compile() {
  type -P cargo >/dev/null || fail "Compiling tfmend needs Rust. Install it, or give version or binary."

  # In its own folder, the checked repository's toolchain file and Cargo settings do not apply.
  (cd "$here/../.." && cargo install --locked --path . --root "$scratch") || fail "tfmend did not compile."
  tfmend=$scratch/bin/tfmend
}

# Raises `worst` to tfmend's exit code. A crash counts as an error.
check() {
  local code=0
  "$tfmend" check --format "$1" ${arguments[@]+"${arguments[@]}"} </dev/null || code=$?
  ((code <= 2)) || code=2
  ((code <= worst)) || worst=$code
}

write_sarif() {
  check sarif >"$scratch/sarif"
  # A wrong flag stops tfmend before it prints a log.
  [[ -s $scratch/sarif ]] || return 0

  { mkdir -p -- "$(dirname -- "$INPUT_SARIF_FILE")" && cp -- "$scratch/sarif" "$INPUT_SARIF_FILE"; } ||
    fail "sarif-file cannot be written."
  echo "sarif-file=$INPUT_SARIF_FILE" >>"$GITHUB_OUTPUT"
}

[[ -z $INPUT_BINARY || -z $INPUT_VERSION ]] || fail "Give version or binary, not both."
[[ $INPUT_SARIF_FILE != *[$'\r\n']* ]] || fail "sarif-file must be one line."

# On Windows, RUNNER_TEMP has backslashes, which unzip takes for escapes.
scratch=$(mktemp -d "$(cd "$RUNNER_TEMP" && pwd)/tfmend.XXXXXX")
read_arguments
get_tfmend

worst=0
check github
[[ -z $INPUT_SARIF_FILE ]] || write_sarif
status=$worst

#!/usr/bin/env bash
# Writes the manual page and the shell completions, laid out as in a Unix `share` folder.
# Usage: manuals.sh BINARY SHARE_FOLDER
set -euo pipefail
binary=${1:?the path of tfmend}
share=${2:?the folder to write to}

write() {
  local file=$share/$1
  shift
  mkdir -p "$(dirname "$file")"
  "$binary" "$@" >"$file"
}

write man/man1/tfmend.1 man
write bash-completion/completions/tfmend completions bash
write fish/vendor_completions.d/tfmend.fish completions fish
write zsh/site-functions/_tfmend completions zsh
write tfmend/completions/tfmend.elv completions elvish
write tfmend/completions/tfmend.ps1 completions powershell

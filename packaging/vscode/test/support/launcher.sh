#!/bin/bash
# Runs the real tfmend, and records which copy of this script ran and what the editor sent.
# HOME is the test's own directory.

if [[ $1 != lsp || ${*: -1} == --help ]]; then
  echo "$0" >>"$HOME/runs"
  exec "$TFMEND_BINARY" "$@"
fi

echo "$$ $0" >>"$HOME/servers"
exec "$TFMEND_BINARY" "$@" < <(tee -a "$HOME/messages")

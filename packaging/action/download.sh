#!/usr/bin/env bash
# Unpacks the release archive for this runner, once it matches its checksum, and prints the binary's path.
# Usage: download.sh REPOSITORY_URL VERSION FOLDER
set -euo pipefail
release=$1/releases/download/v$2
version=$2
cd "$3"

fail() {
  echo "download.sh: $*" >&2
  exit 1
}

get() {
  curl --fail --silent --show-error --location --retry 3 --output "$1" "$release/$1" || fail "cannot get $release/$1"
}

sha256() {
  if type -P sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi
}

case $RUNNER_OS-$RUNNER_ARCH in
  Linux-X64) target=x86_64-unknown-linux-musl ;;
  Linux-ARM64) target=aarch64-unknown-linux-musl ;;
  macOS-X64) target=x86_64-apple-darwin ;;
  macOS-ARM64) target=aarch64-apple-darwin ;;
  Windows-X64) target=x86_64-pc-windows-msvc ;;
  *) fail "there is no release for $RUNNER_OS on $RUNNER_ARCH; leave out version to compile tfmend" ;;
esac

name=tfmend-$version-$target
if [[ $RUNNER_OS == Windows ]]; then
  archive=$name.zip program=tfmend.exe unpack=(unzip -q)
else
  archive=$name.tar.gz program=tfmend unpack=(tar -xzf)
fi

get SHA256SUMS
get "$archive"
sum=$(sha256 <"$archive")
grep -qxF "${sum%% *}  $archive" SHA256SUMS || fail "$archive does not match SHA256SUMS"

"${unpack[@]}" "$archive"
echo "$PWD/$name/$program"

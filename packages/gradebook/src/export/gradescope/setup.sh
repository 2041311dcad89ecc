#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu, to build the image that every submission gets.
set -euo pipefail
source="${AUTOGRADER_ROOT:-/autograder}/source"

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends bubblewrap ca-certificates curl @TOOLS@

# Ubuntu's own Node is too old, so the latest Node 20 comes from its makers, with its checksum.
case "$(uname -m)" in
  aarch64 | arm64) platform=linux-arm64 ;;
  *) platform=linux-x64 ;;
esac
releases=https://nodejs.org/dist/latest-v20.x
mkdir -p "$source/node"
cd "$source/node"
curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep -- "-$platform\.tar\.gz$" > checksum
read -r _ archive < checksum
curl -fsSL --retry 3 "$releases/$archive" > "$archive"
sha256sum --check checksum
tar -xzf "$archive" --strip-components=1 --no-same-owner
rm "$archive" checksum

"$source/node/bin/node" "$source/pelman.cjs" --version

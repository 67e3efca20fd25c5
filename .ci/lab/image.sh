#!/usr/bin/env bash
# Builds native/Containerfile with buildah, and prints the folder that holds the image's files. It needs root, and no
# registry or container engine: the base is only the libraries that the binary links on this machine, and /tmp.
#   .ci/lab/image.sh BINARY FOLDER
set -euo pipefail
containerfile=$(dirname "$(realpath "$0")")/../../native/Containerfile
binary=$(realpath "$1")
mkdir -p "$2"/{base/tmp,context}
cd "$2"
buildah() { command buildah --root "$PWD/store" --runroot "$PWD/run" --storage-driver vfs "$@"; }

ldd "$binary" | grep -o '/[^ ]*' | xargs cp --dereference --parents -t base
base=$(buildah from scratch)
buildah copy -q "$base" base / >&2
buildah commit -q --rm "$base" base >&2

cp "$binary" context/swell-runner
buildah build --pull-never --isolation chroot --build-arg BASE=localhost/base -f "$containerfile" -t swell context >&2
buildah mount "$(buildah from --pull-never localhost/swell)"

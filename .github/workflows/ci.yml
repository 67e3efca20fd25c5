name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    # The labs need root and a Chromium that is not a snap, and they make network namespaces.
    container:
      image: debian:12
      options: --privileged --init
    steps:
      - name: Java, Maven and git
        run: |
          apt-get update -qq
          apt-get install -qqy --no-install-recommends bzip2 ca-certificates curl git maven openjdk-17-jdk-headless python3
          git config --system --add safe.directory '*'
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false, fetch-depth: 0}
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with: {micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none}
      - run: .ci/run

name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal: everything but publishing.
  workflow_dispatch:

permissions:
  contents: read

env:
  MAVEN_ARGS: --no-transfer-progress

# Actions are pinned to commits, because what they touch ends up in Argo CD's repo server.
jobs:
  jvm:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false}
      - uses: actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0
        with: {distribution: temurin, java-version: "17"}
      - run: mvn -B verify
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: test "v$(./swell --version | awk 'NR == 1 { print $2 }')" = "$GITHUB_REF_NAME"
      - name: Pack the archive, and install from it
        run: .ci/try-installs
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with: {name: jvm, path: target/release/*, if-no-files-found: error}

  native:
    needs: jvm
    strategy:
      matrix:
        include:
          # Linux builds in Quarkus' Mandrel container: the runner's glibc is newer than that of the image's base.
          - {runner: ubuntu-24.04, name: linux-amd64, container: true}
          - {runner: ubuntu-24.04-arm, name: linux-arm64, container: true}
          - {runner: macos-15, name: darwin-arm64, container: false}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false}
      - if: matrix.container
        uses: actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0
        with: {distribution: temurin, java-version: "17"}
      - if: ${{ !matrix.container }}
        uses: graalvm/setup-graalvm@0def53c0fd8534bc13416c9469f5be45265824fd # v1.6.3
        with: {distribution: mandrel, java-version: "25"}
      - run: mvn -B -Dnative -DskipTests -Dquarkus.native.container-build=${{ matrix.container }} package
      - name: The binary renders the recorded bytes
        run: SWELL_NATIVE="$PWD/target/swell-runner" mvn -B surefire:test -Dtest=GoldenTest
      - name: The binary starts on the image's base
        if: matrix.container
        run: docker build -f native/Containerfile target
      - name: Pack the archive, and install from it
        run: .ci/try-installs
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with: {name: "${{ matrix.name }}", path: target/release/*, if-no-files-found: error}

  publish:
    if: github.event_name == 'push'
    needs: native
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with: {path: release, merge-multiple: true}
      - name: Publish
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: |
          cat ./*.sha256 >SHA256SUMS
          rm ./*.sha256
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$PRERELEASE" ./*

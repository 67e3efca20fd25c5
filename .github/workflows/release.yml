name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  jvm:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: "17"}
      - run: mvn -B verify
      - name: The tag is the version
        run: test "v$(./swell --version | awk 'NR == 1 { print $2 }')" = "$GITHUB_REF_NAME"
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with: {name: jvm, path: target/release/*, if-no-files-found: error}

  native:
    needs: jvm
    strategy:
      matrix:
        include:
          # Linux builds in Quarkus' Mandrel container, whose glibc is old enough for the image's base.
          - {runner: ubuntu-24.04, name: linux-amd64, container: true}
          - {runner: ubuntu-24.04-arm, name: linux-arm64, container: true}
          - {runner: macos-14, name: darwin-arm64, container: false}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - if: matrix.container
        uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: "17"}
      - if: ${{ !matrix.container }}
        uses: graalvm/setup-graalvm@v1
        with: {distribution: mandrel, java-version: "25"}
      - run: mvn -B -Dnative -DskipTests -Dquarkus.native.container-build=${{ matrix.container }} package
      - name: The binary renders the recorded bytes
        run: SWELL_NATIVE="$PWD/target/swell-runner" mvn -B surefire:test -Dtest=GoldenTest
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with: {name: "${{ matrix.name }}", path: target/release/*, if-no-files-found: error}

  publish:
    needs: native
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {path: release, merge-multiple: true}
      - name: Publish
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cat ./*.sha256 >SHA256SUMS
          rm ./*.sha256
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*

name: Refresh the catalog

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency: refresh

env:
  MAVEN_ARGS: --no-transfer-progress
  REFRESHED: src/main/resources/catalog/refreshed.yaml

jobs:
  # It renders other people's charts, so it has no right to write.
  refresh:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false}
      - uses: actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0
        with: {distribution: temurin, java-version: "17"}
      - name: Build without the last refresh, so that this one finds its releases again
        run: |
          : >"$REFRESHED"
          mvn -B -DskipTests package
          git checkout "$REFRESHED"
      - name: Refresh
        run: |
          status=0
          ./swell catalog refresh --all --render --out "$REFRESHED" 2>remarks.txt || status=$?
          cat remarks.txt
          test "$status" -le 1
          mvn -B test -Dtest=CompatibilityPageTest -Dgolden=update
          git diff >refresh.patch
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: refresh
          path: |
            refresh.patch
            remarks.txt

  propose:
    needs: refresh
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions: {contents: write, pull-requests: write}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with: {name: refresh, path: "${{ runner.temp }}"}
      - name: Open or update the pull request
        env: {GH_TOKEN: "${{ github.token }}"}
        run: |
          test -s "$RUNNER_TEMP/refresh.patch" || exit 0
          git apply --include="$REFRESHED" --include=docs/compatibility.md "$RUNNER_TEMP/refresh.patch"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit -am 'Refresh the catalog'
          git push --force origin HEAD:refs/heads/refresh-catalog
          {
            echo 'Close and reopen this pull request to run CI, which a workflow cannot start.'
            echo
            sed -e '/nothing new$/d' -e 's/^/    /' "$RUNNER_TEMP/remarks.txt"
          } >"$RUNNER_TEMP/body.md"
          if [ "$(gh pr list --head refresh-catalog --json number --jq length)" = 0 ]; then
            gh pr create --head refresh-catalog --title 'Refresh the catalog' --body-file "$RUNNER_TEMP/body.md"
          else
            gh pr edit refresh-catalog --body-file "$RUNNER_TEMP/body.md"
          fi

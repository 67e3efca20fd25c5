# The whole repository is checked, not the changed files: a change to one can break another.
# On every commit, because pre-commit matches no deleted file, and a deletion can break what depended on it.
- id: swell-check
  name: swell check
  description: Refuses wrong orders and incompatible versions. Builds Swell on first use, which needs Java 17 and Maven.
  language: script
  entry: swell check
  always_run: true
  pass_filenames: false
- id: swell-check-installed
  name: swell check
  description: The same, with the swell on your PATH.
  language: system
  entry: swell check
  always_run: true
  pass_filenames: false

version: "2"

run:
  build-tags: [runtimes, soak]

linters:
  default: standard

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

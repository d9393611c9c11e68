- id: urlls
  name: urlls
  description: Find faults in the URLs of source files. Builds urlls, which takes Go and a C compiler.
  entry: urlls check --force-exclude
  language: golang
  types: [text]
  require_serial: true

- id: urlls-system
  name: urlls
  description: Find faults in the URLs of source files, with the urlls on PATH.
  entry: urlls check --force-exclude
  language: system
  types: [text]
  require_serial: true

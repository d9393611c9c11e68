name: urlls
description: Find faults in the URLs of source files, and annotate the lines.
branding:
  icon: link
  color: blue

inputs:
  paths:
    description: The files and folders to check, one a line.
    default: .
  args:
    description: More flags for urlls check, separated by spaces.
    default: ""
  working-directory:
    description: The folder to run in.
    default: .

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    - name: Build urlls
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        CGO_ENABLED: "1"
        GOWORK: "off"
      run: go build -buildvcs=false -o "$RUNNER_TEMP/urlls" ./cmd/urlls

    # Inputs come in through the environment, so that the shell never reads them as code.
    - name: Check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        URLLS_PATHS: ${{ inputs.paths }}
        URLLS_ARGS: ${{ inputs.args }}
      run: |
        set -f
        words=(check --format github $URLLS_ARGS --)
        while IFS= read -r path; do
          if [ -n "$path" ]; then words+=("$path"); fi
        done <<< "$URLLS_PATHS"
        "$RUNNER_TEMP/urlls" "${words[@]}"

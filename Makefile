# Programs beyond Go, a C compiler and Node come from PATH, or are installed by scripts/with-tools.sh.
WITH := $(CURDIR)/scripts/with-tools.sh
VSCODE := editors/vscode
NODE_MODULES := $(VSCODE)/node_modules/.package-lock.json
VERSION = $(shell node -p 'require("./$(VSCODE)/package.json").version')
WITH_URLLS := PATH="$(CURDIR)/dist/bin:$$PATH"

.PHONY: build extension vsix test test-go test-nvim test-helix test-vscode lint soak fuzz runtimes bench release clean

build:
	go build -o dist/bin/ ./cmd/urlls

$(NODE_MODULES): $(VSCODE)/package-lock.json
	cd $(VSCODE) && npm ci --ignore-scripts --no-audit --no-fund

extension: $(NODE_MODULES)
	cd $(VSCODE) && npm run --silent build

# The VS Code extension for this machine, with the binary inside.
vsix: build extension
	scripts/vsix.sh dist/bin "$$(node -p 'process.platform + "-" + process.arch')" dist/urlls.vsix

test: test-go test-nvim test-helix test-vscode

test-go:
	RAPID_SEED=1 RAPID_NOFAILFILE=1 "$(WITH)" --optional pre-commit actionlint -- go test ./...

test-nvim: build
	$(WITH_URLLS) "$(WITH)" nvim -- nvim --headless --clean -l editors/nvim/test/run.lua

test-helix: build
	$(WITH_URLLS) "$(WITH)" hx tmux -- editors/helix/test.sh

test-vscode: vsix
	cd $(VSCODE) && "$(WITH)" code-server chromium -- npm test

lint: $(NODE_MODULES)
	"$(WITH)" golangci-lint -- golangci-lint run
	"$(WITH)" shellcheck -- shellcheck .ci/run scripts/*.sh editors/helix/test.sh
	cd $(VSCODE) && npm run --silent lint

# The server's memory over 100,000 edits, then its tests under the race detector.
soak:
	go test -tags soak -count 1 -timeout 30m -run TestSoak -v ./lsp
	GOFLAGS=-race go test -count 1 -timeout 30m ./lsp

# Each fuzz target for TIME, or only those that match ONLY.
TIME = 1m
fuzz:
	scripts/fuzz.sh $(TIME) $(ONLY)

# Fixed programs, run by each language's own runtime. Rust reads its crates from Debian's packages:
# apt-get install librust-percent-encoding-dev librust-form-urlencoded-dev librust-urlencoding-dev
runtimes:
	"$(WITH)" --optional php ruby java dotnet cargo -- go test -tags runtimes ./analysis/...

# Speed beside ast-grep and ripgrep. ARGS is passed on.
bench:
	"$(WITH)" ast-grep rg -- go run ./bench $(ARGS)

# Archives and extensions for every platform, in dist/release.
release: build extension
	"$(WITH)" --required zig zip -- scripts/release.sh $(VERSION)

clean:
	rm -rf dist $(VSCODE)/dist $(VSCODE)/node_modules

# Each command installs what it needs first. docs/building.md has the details.
WITH := tools/with-toolchain
RUN := $(WITH) npx --no-install

.PHONY: run dist engine packages test lint format test-engine test-site test-browser bench clean
.NOTPARALLEL:

run: dist
	@$(RUN) tsx web/site/serve.ts

dist: packages engine
	@$(RUN) tsx web/site/build.ts

engine:
	@$(WITH) tools/build-target wasm subpixel_engine

packages:
	@$(WITH) tools/install-packages

test: test-engine test-site test-browser lint

# Catch2 on the host under ASan and UBSan, then as wasm under Node, then the two compared.
test-engine:
	@tools/install-system-packages compiler
	@$(WITH) tools/build-target host engine_tests kernel_trace
	@$(WITH) tools/build-target wasm engine_tests kernel_trace
	@$(WITH) ctest --test-dir build/host --output-on-failure --no-tests=error
	@$(WITH) ctest --test-dir build/wasm --output-on-failure --no-tests=error
	@$(WITH) tools/compare-kernel-traces

test-site: dist
	@$(RUN) tsx --test 'tests/site/*.test.ts'

test-browser: dist
	@tools/install-system-packages browser
	@$(RUN) playwright test

lint: packages engine
	@$(WITH) tools/lint

format: packages
	@$(WITH) tools/lint --format

bench: dist
	@tools/install-system-packages browser
	@$(WITH) tools/build-target wasm baseline
	@$(RUN) tsx bench/download.ts
	@$(RUN) tsx bench/sampling.ts

clean:
	rm -rf build dist

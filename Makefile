# Each command installs what it needs first. docs/contributing/building.md has the details.
WITH := tools/with-toolchain
RUN := $(WITH) npx --no-install
ALREADY_BUILT := --no-print-directory $(addprefix --old-file=,gba-tools browser dist packages engine rom)
BROWSER_GROUPS := browser firefox mkdocs

.PHONY: browser run dist package reference engine rom gba-tools costs pseudo-language packages check test tests-in-turn lint format test-engine test-gba test-compiler test-core test-site test-grade test-repository test-browser test-git-install bench monkey fuzz clean
.NOTPARALLEL:

run: dist
	@$(RUN) tsx web/node/site/serve.ts

dist: packages engine rom
	@$(RUN) tsx web/node/site/build.ts

# What `npm pack` and an install from git need. npm runs it, and has installed the packages.
package: engine rom
	@$(RUN) esbuild subpixel=web/node/cli/main.ts examiner-thread=web/node/grade/examiner-thread.ts \
	  --bundle --platform=node --format=esm --packages=external \
	  --banner:js='#!/usr/bin/env node' --outdir=build/cli --log-level=warning

reference: packages engine
	@$(RUN) tsx tools/write-reference.ts

engine:
	@$(WITH) tools/build-target wasm subpixel_engine subpixel_workbench subpixel_emulator

rom:
	@tools/build-rom
	@$(WITH) tools/build-arm-library

gba-tools:
	@tools/install-system-packages compiler arm mgba
	@mkdir -p build/gba
	@$(CXX) -std=gnu++20 -O1 tools/gba/runner.cpp -lmgba -o build/gba/gba-runner

# Measures the ROM in mGBA, and rewrites the engine's cost table.
costs: gba-tools rom packages
	@$(RUN) tsx tools/gba/write-costs.ts

packages:
	@$(WITH) tools/install-packages

# Adds a made-up language to locales/, which git ignores.
pseudo-language: packages
	@$(RUN) tsx tools/pseudo-language.ts

# The quick loop: the C++ tests on this machine, and the type checker. It needs no site or browser.
check: packages
	@tools/install-system-packages compiler
	@$(WITH) tools/build-target host test_suites lab_panels
	@$(WITH) tools/side-by-side "ctest --preset host" tools/check-types

# Much of the work keeps only one core busy, so it goes in pairs. The linters get only the time
# that the tests leave.
test:
	@tools/side-by-side "$(MAKE) packages engine" "tools/install-system-packages compiler arm mgba $(BROWSER_GROUPS) && $(MAKE) gba-tools"
	@tools/side-by-side "$(MAKE) --no-print-directory tests-in-turn" "nice -n 19 $(MAKE) $(ALREADY_BUILT) lint"

tests-in-turn:
	@$(MAKE) --no-print-directory --old-file=packages --old-file=engine dist
	@tools/side-by-side "$(MAKE) $(ALREADY_BUILT) test-engine" "$(MAKE) $(ALREADY_BUILT) -k test-gba test-compiler test-core test-site test-grade test-repository"
	@$(MAKE) $(ALREADY_BUILT) test-browser

# Catch2 on the host under ASan and UBSan, then as wasm under Node, then the two compared.
test-engine: dist
	@tools/install-system-packages compiler
	@$(WITH) tools/build-target host test_suites kernel_trace
	@$(WITH) tools/build-target wasm test_suites kernel_trace
	@$(WITH) ctest --preset host
	@$(WITH) ctest --preset wasm
	@$(WITH) tools/compare-kernel-traces

test-gba: gba-tools rom packages engine
	@$(RUN) tsx --test 'tests/gba/*.test.ts'

test-compiler: gba-tools rom packages engine
	@$(RUN) tsx --test 'tests/c/*.test.ts'

test-core: packages engine
	@$(RUN) tsx --test 'tests/core/*.test.ts'

test-site: dist
	@$(RUN) tsx --test 'tests/site/*.test.ts'

test-grade: packages engine
	@$(RUN) tsx --test 'tests/grade/*.test.ts'

test-repository: packages
	@$(RUN) tsx --test 'tests/repository/*.test.ts'

browser:
	@tools/install-system-packages $(BROWSER_GROUPS)

test-browser: gba-tools dist browser
	@$(RUN) playwright test

# Clones the last commit and builds its engine again, which takes too long for `make test`.
test-git-install: packages browser
	@SUBPIXEL_INSTALL_FROM="git+file://$(CURDIR)" $(RUN) playwright test teacher.spec

lint: gba-tools packages engine
	@$(WITH) tools/lint

format: packages
	@$(WITH) tools/lint --format

bench: dist gba-tools
	@tools/install-system-packages browser
	@$(WITH) tools/build-target wasm baseline
	@$(RUN) tsx bench/download.ts
	@$(RUN) tsx bench/speed.ts
	@$(RUN) tsx bench/sampling.ts
	@$(RUN) tsx bench/code.ts
	@$(RUN) tsx bench/rom.ts
	@$(RUN) tsx bench/grade.ts

# Under ASan and UBSan. MONKEY_SEED gives the first seed.
monkey: dist
	@tools/install-system-packages compiler
	@$(WITH) tools/build-target host ui_tests
	@MONKEY_ACTIONS=$${MONKEY_ACTIONS:-1000000} build/host/tests/ui_tests '[monkey]'

fuzz: packages rom
	@$(WITH) tools/fuzz $(FUZZ_SECONDS)

clean:
	rm -rf build dist

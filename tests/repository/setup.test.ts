// The set-up routes that need GitHub, against a mirror on loopback and stand-ins for the tools.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";
import { scratchFolder } from "../support/scratch.ts";

function archiveOf(files: Record<string, string>) {
  const inside = Object.entries(files).map(([path, content]) => [`release/${path}`, content]);
  return execFileSync("tar", ["-cz", "release"], {
    cwd: scratchFolder(Object.fromEntries(inside)),
  });
}

async function startMirror(context, answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    answer(request.url, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  return { requests, address: `http://127.0.0.1:${server.address().port}` };
}

/** A machine with the basic commands, the given programs, and no toolchain. */
function bareMachine(mirror: string, programs: Record<string, string> = {}) {
  const bin = scratchFolder({ python3: "#!/bin/sh\n", ...programs });
  const basics =
    "bash sh cat cp curl wget dirname grep gzip head ln mkdir rm sort tar touch tr uname";
  const found = execFileSync("bash", ["-c", `type -P ${basics}; true`], { encoding: "utf8" });
  for (const path of found.trim().split("\n")) symlinkSync(path, join(bin, path.split("/").at(-1)));

  const env = { PATH: bin, HOME: scratchFolder(), SUBPIXEL_MIRROR: mirror };
  return (script: string, ...parameters: string[]) =>
    new Promise((resolve) => {
      execFile(join(paths.root, "tools", script), parameters, { env }, (error, output, messages) =>
        resolve({ failed: error !== null, output: output.trim(), messages }),
      );
    });
}

const prints = (text: string) => `#!/bin/sh\necho "${text}"\n`;

/** Stand-ins for a whole toolchain, which say where they came from. */
function toolchain(origin: string, folder = "") {
  const binaryen = scratchFolder({ "bin/wasm-opt": prints("wasm-opt version 123") });
  const programs = {
    emcc: prints(`4.0.9 from ${origin}`),
    emcmake: prints(""),
    "em-config": prints(binaryen),
    node: prints("v22.16.0"),
    npm: prints(""),
  };
  return Object.fromEntries(Object.entries(programs).map(([name, text]) => [folder + name, text]));
}

test("a failed, cut-off or wrong download says what to do, and running again recovers", async (context) => {
  const archive = archiveOf({ "imgui.h": '#define IMGUI_VERSION       "1.92.2b"\n' });
  const answers = [
    (response) => response.writeHead(503).end(),
    (response) => response.end(archive.subarray(0, 60)),
    (response) => response.end(archiveOf({ "imgui.h": '#define IMGUI_VERSION "1.90"\n' })),
    (response) => response.end(archive),
  ];
  const mirror = await startMirror(context, (_, response) => answers.shift()(response));
  const run = bareMachine(mirror.address);

  for (const cause of [
    /could not download imgui/,
    /could not download imgui/,
    /is not imgui 1\.92/,
  ]) {
    const { failed, messages } = await run("fetch-source", "imgui");
    assert.ok(failed);
    assert.match(messages, cause);
    assert.match(messages, /run the same command again/);
  }
  const { output: folder } = await run("fetch-source", "imgui");
  assert.match(readFileSync(join(folder, "imgui.h"), "utf8"), /1\.92\.2b/);

  assert.equal((await run("fetch-source", "imgui")).output, folder);
  assert.equal(mirror.requests.length, 4);
});

test("an Emscripten 4 on PATH is used as it is", async (context) => {
  const mirror = await startMirror(context, (_, response) => response.writeHead(404).end());
  const run = bareMachine(mirror.address, {
    ...toolchain("PATH"),
    cmake: prints("cmake version 3.25.1"),
    conda: "#!/bin/sh\nexit 1\n",
  });
  assert.equal((await run("with-toolchain", "emcc")).output, "4.0.9 from PATH");
  assert.deepEqual(mirror.requests, []);
});

for (const client of ["micromamba", "mamba", "conda"]) {
  test(`an Emscripten 3 is passed over for conda-forge's, through ${client}`, async () => {
    const environment = scratchFolder({
      ...toolchain("conda-forge", "lib/emscripten-4.0.9/"),
      ...toolchain("conda-forge", "bin/"),
      "bin/cmake": prints(""),
    });
    const failsOnce = `[ -e "$HOME/tried" ] || { touch "$HOME/tried"; mkdir "$4"; exit 1; }`;
    const run = bareMachine("http://127.0.0.1:9", {
      emcc: prints("3.1.6"),
      emcmake: prints(""),
      [client]: `#!/bin/sh\n${failsOnce}\ncp -r "${environment}" "$4"\n`,
    });
    assert.match((await run("with-toolchain", "emcc")).messages, /run the same command again/);
    assert.equal((await run("with-toolchain", "emcc")).output, "4.0.9 from conda-forge");
  });
}

test("with no conda, emsdk and Kitware's CMake are fetched", async (context) => {
  const emsdk = archiveOf({
    ...toolchain("emsdk", "upstream/"),
    emsdk: prints(""),
    "emsdk_env.sh": 'EMSDK_NODE=$(dirname "$BASH_SOURCE")/upstream/node\n',
  });
  const cmake = archiveOf({
    "bin/cmake": prints("Kitware"),
    "CMake.app/Contents/bin/cmake": prints("Kitware"),
  });
  const mirror = await startMirror(context, (path, response) =>
    response.end(path.includes("emsdk") ? emsdk : cmake),
  );
  const run = bareMachine(mirror.address);
  assert.equal((await run("with-toolchain", "emcc")).output, "4.0.9 from emsdk");
  assert.equal((await run("with-toolchain", "cmake")).output, "Kitware");
  assert.equal(mirror.requests.length, 2);
});

test("without an ARM compiler, libgcc and newlib are fetched, and a failure says how to mend it", async (context) => {
  const folders = (base: string) => [base, `${base}/thumb/nofp`];
  const archives = [
    ...folders("arm-none-eabi/lib").flatMap((folder) => [`${folder}/libm.a`, `${folder}/libc.a`]),
    ...folders("lib/gcc/arm-none-eabi/12.2.1").map((folder) => `${folder}/libgcc.a`),
    "distro-info/licenses/newlib-4.2.0/COPYING.NEWLIB",
  ];
  const answers = [
    (response) => response.writeHead(503).end(),
    (response) => response.end(archiveOf({ README: "" })),
    (response) => response.end(archiveOf(Object.fromEntries(archives.map((path) => [path, path])))),
  ];
  const mirror = await startMirror(context, (_, response) => answers.shift()(response));
  const run = bareMachine(mirror.address);
  for (const cause of [/could not download libgcc and newlib/, /is not xPack's ARM tool chain/]) {
    const { failed, messages } = await run("fetch-arm-libraries");
    assert.ok(failed);
    assert.match(messages, cause);
    assert.match(messages, /run the same command again/);
  }
  const { output: folder } = await run("fetch-arm-libraries");
  assert.equal(readFileSync(join(folder, "thumb/libc.a"), "utf8"), archives[3]);
  assert.equal(readFileSync(join(folder, "arm/libgcc.a"), "utf8"), archives[4]);
});

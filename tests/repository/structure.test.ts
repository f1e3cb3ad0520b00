// The rules of docs/contributing/architecture.md. .dependency-cruiser.json has those of web/.

import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";

/** Each use of one file by another, as `user → used`, both from `folder`. */
function uses(folder: string, pattern: string, usedBy: (file: string, text: string) => string[]) {
  return globSync(pattern, { cwd: folder }).flatMap((file) =>
    usedBy(file, readFileSync(join(folder, file), "utf8")).map((used) => [file, used]),
  );
}

function forbidden(all: string[][], mayUse: Record<string, string>) {
  const layerOf = (path) => path.split("/")[0];
  return all.filter(
    ([file, used]) => ![layerOf(file), ...mayUse[layerOf(file)].split(" ")].includes(layerOf(used)),
  );
}

const includes = uses(paths.source, "**/*.{cpp,hpp}", (_, text) =>
  [...text.matchAll(/^#include (?:"(.*)"|<(imgui|SDL))/gm)].map(([, ours, other]) => ours ?? other),
);

test("the C++ layers depend one way", () => {
  const mayUse = {
    base: "",
    bridge: "base",
    kernels: "",
    engine: "base bridge kernels",
    rom: "kernels engine",
    runtime: "embedded",
    cc: "base runtime embedded",
    hardware: "mgba",
    vm: "cc hardware runtime base bridge kernels",
    ui: "engine base kernels imgui",
    labs: "engine base kernels ui embedded",
    judge: "vm cc labs engine base kernels",
    workbench: "judge vm hardware cc engine base",
    emulator: "cc hardware vm engine base bridge",
    platform: "emulator workbench vm cc labs ui engine base bridge imgui SDL",
  };
  assert.deepEqual(forbidden(includes, mayUse), []);
});

test("a lab's model knows no panel, and no lab knows another", () => {
  const faults = includes.filter(([file, used]) => {
    if (!/^labs\/.*\//.test(file)) return false;
    const isOfOtherLab =
      used.startsWith("labs/") && ![dirname(file), "labs/common"].includes(dirname(used));
    return isOfOtherLab || (!file.includes("/panel") && /^ui\/|\/panel/.test(used));
  });
  assert.deepEqual(faults, []);
});

test("src/ui and src/platform call only what works without the parts of ImGui that are left out", () => {
  // Before adding to this, check that the function needs nothing that cmake/left_out.cmake or
  // cmake/trimmed_imgui.cmake lists.
  const known = `Begin CreateContext End GetCurrentContext GetDrawData GetID GetIO GetStateStorage
    GetStyle GetWindowDrawList InvisibleButton IsItemActivated IsItemActive IsItemHovered GetItemID
    IsMousePosValid NewFrame Render SetCursorScreenPos SetNextWindowPos SetNextWindowSize`;
  const calls = uses(
    paths.source,
    "**/*.{cpp,hpp}",
    (_, text) => text.match(/(?<=ImGui::)\w+/g) ?? [],
  );
  assert.ok(calls.length > 20);
  assert.deepEqual(
    calls.filter(([, name]) => !known.split(/\s+/).includes(name)),
    [],
  );
});

test("the code has Japanese only where it reads what people type", () => {
  const files = uses(paths.root, "{src,web}/**/*.{cpp,hpp,ts}", (_, text) =>
    /[ぁ-ヿ一-鿿]/.test(text.replace(/^\s*(\/\/|\/\*).*/gm, "")) ? [""] : [],
  );
  assert.deepEqual(files.map(([file]) => file).sort(), [
    "src/base/number_text.cpp",
    "src/cc/lexer/lexer.cpp",
    "src/cc/sources/paths.cpp",
    "web/core/grading/typed-answer.ts",
    "web/core/search/query.ts",
    "web/core/work/student.ts",
    "web/node/grade/input/class-list.ts",
    "web/node/grade/input/senders.ts",
    "web/node/site/exercises/mistaken-ranges.ts",
  ]);
});

test("each folder says what it is for: a lab in its model.hpp, and any other in a README", () => {
  const folders = new Set(
    globSync("{src,web}/**/*.{cpp,hpp,ts,css}", { cwd: paths.root }).map(dirname),
  );
  const isSilent = (folder: string) => {
    const path = (name: string) => join(paths.root, folder, name);
    if (!existsSync(path("model.hpp"))) return !existsSync(path("README.md"));
    return !readFileSync(path("model.hpp"), "utf8").startsWith("// ");
  };
  assert.deepEqual([...folders].filter(isSilent), []);
});

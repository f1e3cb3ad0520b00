// The rules of docs/architecture.md.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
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
    kernels: "",
    engine: "kernels",
    gba: "kernels engine",
    script: "engine embedded",
    ui: "engine kernels imgui",
    labs: "engine kernels ui embedded",
    workbench: "script labs engine kernels",
    platform: "workbench labs ui engine kernels imgui SDL",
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

test("the TypeScript folders depend one way, types apart", () => {
  const imports = uses(paths.web, "*/**/*.ts", (file, text) =>
    [...text.matchAll(/^import (?!type)[^;]*from "(\.[^"]*\.ts)"/gm)].map(([, path]) =>
      join(dirname(file), path),
    ),
  );
  const mayUse = {
    engine: "",
    shared: "engine",
    embed: "shared",
    work: "shared",
    scorm: "work shared",
    player: "embed shared engine",
    keeping: "player scorm work shared",
    code: "keeping player work shared engine",
    share: "player shared",
    search: "player shared",
    tasks: "keeping player work shared engine",
    page: "code embed keeping player scorm search share shared tasks work",
    site: "scorm tasks shared engine",
    cli: "site shared",
  };
  assert.ok(imports.length > 100);
  assert.deepEqual(forbidden(imports, mayUse), []);
});

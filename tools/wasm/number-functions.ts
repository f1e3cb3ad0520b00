// Names each function of a module by its place in the order that compresses best, for
// `wasm-opt --reorder-functions-by-name` to move it there. No code is changed.

import { readFileSync, writeFileSync } from "node:fs";
import { functionBodies, withFunctionNames } from "./binary.ts";
import { orderForGzip } from "./order.ts";

const [, , path] = process.argv;
if (path === undefined) throw new Error("Usage: number-functions.ts MODULE.wasm");

const module = readFileSync(path);
const names: string[] = [];
for (const [place, index] of orderForGzip(functionBodies(module)).entries()) {
  names[index] = String(place).padStart(6, "0");
}
writeFileSync(path, withFunctionNames(module, names));

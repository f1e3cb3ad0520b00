// Writes docs/teachers/parameters.md from the engine's own declarations.

import { writeFileSync } from "node:fs";
import { parameterReference, referencePath } from "./reference.ts";

writeFileSync(referencePath, await parameterReference());
console.log("==> Wrote docs/teachers/parameters.md");

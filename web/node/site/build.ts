// Writes Subpixel's own site to dist/.

import { rmSync } from "node:fs";
import { paths } from "../paths.ts";
import { UsageError } from "../source-file.ts";
import { buildSite } from "./site.ts";

try {
  const output = await buildSite(paths.lessons);
  rmSync(paths.dist, { recursive: true, force: true });
  output.writeTo(paths.dist);
  console.log("==> Wrote the site to dist/");
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

// Writes the site to dist/.

import { paths } from "./paths.ts";
import { buildSite } from "./site.ts";
import { SourceError } from "./source-file.ts";

try {
  const output = await buildSite(paths.lessons);
  await output.writeTo(paths.dist);
  console.log("==> Wrote the site to dist/");
} catch (error) {
  if (!(error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

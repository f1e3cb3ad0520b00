// Serves dist/ on port 8080, or on PORT, or on any free port if that one is taken.

import { paths } from "../paths.ts";
import { UsageError } from "../source-file.ts";
import { folderHandler, serveNear } from "./server.ts";

try {
  await serveNear(process.env.PORT ?? "8080", "PORT", folderHandler(paths.dist));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

// Serves dist/ on port 8080, or on PORT, or on any free port if that one is taken.

import { paths } from "./paths.ts";
import { serveFolder } from "./server.ts";

const wanted = process.env.PORT ?? "8080";
if (!/^\d+$/.test(wanted) || Number(wanted) > 65535) {
  console.error(`PORT takes a whole number from 0 to 65535, not “${wanted}”.`);
  process.exit(1);
}

const { address } = await serveFolder(paths.dist, Number(wanted)).catch((error: unknown) => {
  console.log(`Port ${wanted} cannot be used (${String(error)}), so another is.`);
  return serveFolder(paths.dist, 0);
});
console.log(`\nSubpixel is running at ${address}\nPress Ctrl+C to stop.`);

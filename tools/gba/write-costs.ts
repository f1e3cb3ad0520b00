import { writeFileSync } from "node:fs";
import { relative } from "node:path";
import { costTablePath, measureCosts } from "./cost-table.ts";

writeFileSync(costTablePath, measureCosts());
console.log(`==> Wrote ${relative(".", costTablePath)}`);

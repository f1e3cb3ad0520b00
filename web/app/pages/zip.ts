// The script that is fetched when a zip is first opened or saved.

import { filesInZip, zipOf } from "../../core/project/zip.ts";

window.subpixelZip = { filesInZip, zipOf };

// The script that is fetched when a project is first saved as a zip.

import { kitFor } from "../../core/project/kit.ts";

window.subpixelKitFor = (files) => kitFor(files, KIT_FILES);

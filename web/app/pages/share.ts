// The script that is fetched when Share is first pressed.

import { openShareDialog } from "../share/dialog.ts";

window.subpixelOpenShareDialog = openShareDialog;

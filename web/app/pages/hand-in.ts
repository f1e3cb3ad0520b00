// The script that is fetched when Hand in is first pressed.

import { openHandInDialog } from "../tasks/hand-in/dialog.ts";

window.subpixelOpenHandIn = openHandInDialog;

// The script that is fetched when Hand in is first pressed.

import { openHandInDialog } from "../hand-in/dialog.ts";

window.subpixelOpenHandIn = openHandInDialog;

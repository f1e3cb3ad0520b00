// The script that is fetched when a picture is first turned into C.

import { openPictureDialog } from "../machine/pictures/dialog.ts";

(window.subpixelMachine ??= {}).pictures = openPictureDialog;

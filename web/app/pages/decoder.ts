// The script that is fetched when a file is first imported.

import { decodeText } from "../../core/text/decode.ts";

window.subpixelDecodeText = decodeText;

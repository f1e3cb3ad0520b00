// The script that is fetched when code is first opened.

import { adoptEditorStyles } from "../editor/adopted-styles.ts";
import { addProfiler } from "../editor/gba-loader.ts";
import { openPanes } from "../editor/panes.ts";
import { addMachinePanel } from "../machine/panel.ts";

adoptEditorStyles();
window.subpixelOpenPanes = (host, wasm) => openPanes(host, wasm, [addMachinePanel, addProfiler]);

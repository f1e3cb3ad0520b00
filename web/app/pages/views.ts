// The script that is fetched when a view of the machine is first opened.

import type { MachineParts } from "../machine/parts.ts";
import { MapsView } from "../machine/views/maps.ts";
import { MemoryView } from "../machine/views/memory.ts";
import { PaletteView } from "../machine/views/palette.ts";
import { RegistersView } from "../machine/views/registers.ts";
import { SpritesView } from "../machine/views/sprites.ts";
import { TilesView } from "../machine/views/tiles.ts";

const classes = {
  palette: PaletteView,
  tiles: TilesView,
  maps: MapsView,
  sprites: SpritesView,
  memory: MemoryView,
  registers: RegistersView,
};

const views: MachineParts["views"] = (name, tools) => new classes[name](tools);
(window.subpixelMachine ??= {}).views = views;

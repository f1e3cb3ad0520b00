// The script that is fetched when a controller is first mapped.

import { Mapper } from "../pads/mapper.ts";

window.SubpixelMapper = Mapper;

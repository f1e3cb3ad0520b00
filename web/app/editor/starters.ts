import ball from "../../../src/labs/code/starters/ball.c";
import bugs from "../../../src/labs/code/starters/bugs.c";
import disc from "../../../src/labs/code/starters/disc.c";
import fill from "../../../src/labs/code/starters/fill.c";
import hello from "../../../src/labs/code/starters/hello.c";
import keys from "../../../src/labs/code/starters/keys.c";
import sprites from "../../../src/labs/code/starters/sprites.c";
import tiles from "../../../src/labs/code/starters/tiles.c";
import { t } from "../common/locale.ts";
import type { Starter } from "./code-task.ts";

export function playgroundStarters(): Starter[] {
  const sources = { ball, hello, keys, disc, fill, tiles, sprites, bugs };
  return (Object.keys(sources) as (keyof typeof sources)[]).map((id) => ({
    name: t(`editor.starters.${id}.name`),
    note: t(`editor.starters.${id}.note`),
    source: sources[id],
  }));
}

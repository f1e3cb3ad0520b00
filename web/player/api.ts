import type { Session } from "../engine/session.ts";
import type { Edit } from "../engine/types.ts";
import type { Player } from "./player.ts";

declare global {
  interface Window {
    /** web/embed/subpixel.d.ts declares it, and docs/links-and-api.md describes it. */
    subpixel: SubpixelApi;
  }
}

/** Anything at all becomes text, for the engine to accept or to refuse by name. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.join()}]`;
  return value instanceof Object ? "{…}" : String(value);
}

function editsOf(params: unknown): Edit[] {
  if (typeof params !== "object" || params === null || Array.isArray(params)) {
    throw new TypeError(`Parameters must be an object such as {dx: 1}, not ${textOf(params)}.`);
  }
  return Object.entries(params).map(([name, value]) => [name, textOf(value)]);
}

export function createApi(started: Promise<Player>): SubpixelApi {
  const ready = started.then((player) => player.settle());
  // The page already shows a failure to load, whether or not anyone waits for it.
  ready.catch(() => undefined);

  // A lab that is out of view reads no pads by itself.
  const withPadsRead = async (): Promise<Session> => {
    const player = await started;
    await player.settle();
    player.devices.gamepads.poll();
    return player.session;
  };
  const change = async (act: (player: Player) => void): Promise<void> => {
    const player = await started;
    act(player);
    await player.settle();
  };

  return {
    ready,
    describe: async () => structuredClone((await started).session.labs),
    get: async () => (await started).session.status().values,
    readouts: async () => (await withPadsRead()).readouts(),
    pixels: async () => (await withPadsRead()).pixels(),
    async link() {
      const player = await started;
      const problem = player.linkProblem();
      if (problem !== undefined) throw new Error(problem);
      return player.address();
    },
    open: (lab, params) =>
      change((player) => {
        player.open(textOf(lab), editsOf(params ?? {}));
      }),
    set: (params) =>
      change(({ session }) => {
        session.set(editsOf(params));
      }),
    async play() {
      (await started).session.setPlaying(true);
    },
    async pause() {
      (await started).session.setPlaying(false);
    },
    step: (n = 1) =>
      change(({ session, devices }) => {
        devices.poll(true);
        session.step(textOf(n));
      }),
    reset: () =>
      change(({ session }) => {
        session.reset();
      }),
  };
}

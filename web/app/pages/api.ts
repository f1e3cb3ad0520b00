import type { Edit, Session } from "../../core/engine/session.ts";
import type { Panes } from "../editor/editor-host.ts";
import { inTurn, type LabWithCode } from "../editor/lab-code.ts";
import { addressOf } from "../player/address.ts";
import type { LiveLab } from "../player/live-lab.ts";

declare global {
  interface Window {
    /** web/app/embed/subpixel.d.ts declares it, and docs/teachers/links-and-api.md describes it. */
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

/** `readPads` is for a lab that is out of view, which reads none by itself. */
export function createApi(
  started: Promise<LabWithCode>,
  readPads: () => Promise<void>,
): SubpixelApi {
  const ready = started.then((lab) => lab.settle());
  // The page already shows a failure to load, whether or not anyone waits for it.
  ready.catch(() => undefined);

  const withPadsRead = async (): Promise<Session> => {
    const lab = await inTurn(started);
    await lab.settle();
    await readPads();
    return lab.session;
  };
  const change = async (act: (lab: LiveLab) => void): Promise<void> => {
    const lab = await inTurn(started);
    act(lab);
    await lab.settle();
  };
  const load = async (act: (panes: Panes) => Promise<void>): Promise<void> => {
    const lab = await started;
    await lab.code.queue(act);
    await lab.settle();
  };

  return {
    ready,
    describe: async () => structuredClone((await inTurn(started)).session.labs),
    async get() {
      const { session } = await inTurn(started);
      const { values, program } = session.status();
      if (program !== undefined) values.source = session.projects?.textIn(program) ?? program;
      return values;
    },
    loadProject: (files) => load((panes) => panes.loadProject(files)),
    loadRom: (bytes) => load((panes) => panes.loadRom(bytes)),
    rom: async () => (await started).code.queue((panes) => panes.rom()),
    project: async () => (await (await inTurn(started)).code.open()).project(),
    readouts: async () => (await withPadsRead()).readouts(),
    pixels: async () => (await withPadsRead()).pixels(),
    async link() {
      const lab = await inTurn(started);
      const problem = lab.linkProblem();
      if (problem !== undefined) throw new Error(problem);
      return addressOf(lab.link());
    },
    open: (name, params) =>
      change((lab) => {
        lab.open(textOf(name), editsOf(params ?? {}));
      }),
    set: (params) =>
      change(({ session }) => {
        session.set(editsOf(params));
      }),
    async play() {
      (await inTurn(started)).session.setPlaying(true);
    },
    async pause() {
      (await inTurn(started)).session.setPlaying(false);
    },
    step: (n = 1) =>
      change((lab) => {
        lab.pollForStep();
        lab.session.step(textOf(n));
      }),
    reset: () =>
      change(({ session }) => {
        session.reset();
      }),
  };
}

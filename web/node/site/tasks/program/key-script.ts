// Keys as a teacher writes them: "hold Right for 200 frames, then press A, then wait 10 frames".

import type { KeyStretch } from "../../../../core/grading/program/check.ts";

/** In the order of their bits. */
const keyNames = ["A", "B", "Select", "Start", "Right", "Left", "Up", "Down", "R", "L"];

const advice = `Write steps such as “hold Right for 200 frames”, “press A” or “wait 10 frames”. The keys are ${keyNames.join(", ")}.`;

const actionShape =
  /^(?:(?<verb>hold|press|wait)\b ?)?(?<names>[a-z +]*?) ?(?:(?:\bfor )?(?<count>\d+) ?(?:frames?)?)?$/;

function bitOf(name: string): number | undefined {
  const index = keyNames.findIndex((each) => each.toLowerCase() === name);
  return index < 0 ? undefined : 1 << index;
}

/** A text is the reason why it cannot be read. */
function readAction(action: string): KeyStretch[] | string {
  const { verb, names = "", count } = actionShape.exec(action)?.groups ?? {};
  const held = names === "" ? [] : names.split(/ ?\+ ?| and /);
  if ((verb === "wait") !== (held.length === 0)) return `“${action}” cannot be read. ${advice}`;
  const stranger = held.find((name) => bitOf(name) === undefined);
  if (stranger !== undefined) return `there is no key “${stranger}”. ${advice}`;

  const keys = held.reduce((bits, name) => bits | (bitOf(name) ?? 0), 0);
  if (Number(count) > 0) return [[keys, Number(count)]];
  if (count !== undefined || verb === "hold" || verb === "wait")
    return `“${action}” needs a number of frames, from 1 up. ${advice}`;
  // The key is let go again, so that two presses in a row are two.
  return [
    [keys, 1],
    [0, 1],
  ];
}

/** A text is the reason why it cannot be read. */
export function readKeyScript(script: string): KeyStretch[] | string {
  const plain = script.normalize("NFKC").toLowerCase();
  const actions = plain
    .split(/[,、;\n]|\b(?:and )?then\b/)
    .map((action) => action.replace(/\s+/g, " ").trim().replace(/\.$/, ""))
    .filter((action) => action !== "");
  const read = actions.map(readAction);
  if (read.length === 0) return `this step is empty. ${advice}`;
  return read.find((each) => typeof each === "string") ?? (read as KeyStretch[][]).flat();
}

export function namesOfKeys(keys: number): string[] {
  return keyNames.filter((_, index) => (keys >> index) & 1);
}

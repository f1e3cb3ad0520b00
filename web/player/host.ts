// For a page in a frame: answers the page around it.

import { type FromLab, received, send, type ToLab } from "../embed/messages.ts";
import { refusalOf } from "../engine/session.ts";
import { declaredName, isYes } from "../shared/apply-link.ts";
import { type Link, parseLink } from "../shared/link.ts";
import type { Player } from "./player.ts";

/** What the page does with a new link. */
export type Follow = (player: Player, link: Link) => void;

function tell(message: FromLab): void {
  send(parent, message);
}

/** A changed attribute. What is wrong with it is shown in the lab. */
function edit({ session, notice }: Player, name: string, text: string): void {
  const refusal = refusalOf(() => {
    if (name === "paused") session.setPlaying(!isYes(text));
    else session.set([[declaredName(session.lab(), name), text]]);
  });
  notice.show(refusal === undefined ? [] : [refusal]);
}

async function answer(
  { method, args }: Extract<ToLab, { type: "call" }>,
  started: Promise<Player>,
  follow: Follow,
): Promise<unknown> {
  const api = window.subpixel;
  const [first, second] = args.map(String);
  if (method === "ready") return api.ready;
  if (!["edit", "follow"].includes(method) && !Object.hasOwn(api, method)) {
    throw new Error(`Subpixel has no method “${method}”.`);
  }
  // Each waits once for the lab, as the API's methods do, so all are done in the order they came.
  if (method === "edit") edit(await started, first ?? "", second ?? "");
  else if (method === "follow") follow(await started, parseLink(first ?? ""));
  else return (api[method] as (...given: unknown[]) => unknown)(...args);
  return undefined;
}

function sendEvents(player: Player): void {
  const { session } = player;
  const identity = (): string => {
    const { lab, values, written } = session.status();
    return JSON.stringify([lab, values, written]);
  };
  let last = identity();
  const sendChange = (): void => {
    if (identity() === last) return;
    last = identity();
    const { lab, values: params } = session.status();
    tell({ type: "change", detail: { lab, params }, link: player.address() });
  };
  // Once whatever is making the change has finished it.
  player.statusListeners.push(() => {
    queueMicrotask(sendChange);
  });
  player.taskListeners.push((detail) => {
    tell({ type: "task", detail });
  });
}

export function answerHost(started: Promise<Player>, follow: Follow): void {
  if (parent === window) return;
  let isListening = false;
  window.addEventListener("message", (event) => {
    const message = received(event, parent) as ToLab | undefined;
    if (message?.type === "listen" && !isListening) {
      isListening = true;
      started.then(sendEvents, () => undefined);
    } else if (message?.type === "call") {
      const { id } = message;
      answer(message, started, follow).then(
        (value) => {
          tell({ type: "reply", id, value });
        },
        (error: unknown) => {
          tell({
            type: "reply",
            id,
            error: error instanceof Error ? error.message : String(error),
          });
        },
      );
    }
  });
  tell({ type: "hello" });
}

// What a framed Subpixel page and the page around it say to each other. Both take messages only
// from the other's window. docs/teachers/embedding.md describes them.

export const messageVersion = 1;

export type Method = Exclude<keyof SubpixelApi, "ready">;

export type ToLab =
  /** `ready` has no arguments. `follow` takes a link, and `edit` a name and a value. */
  | { type: "call"; id: number; method: Method | "ready" | "follow" | "edit"; args: unknown[] }
  /** Asks for `change` and `task`. */
  | { type: "listen" };

export type FromLab =
  | { type: "hello" }
  | { type: "reply"; id: number; value?: unknown; error?: string }
  | { type: "resize"; height: number }
  | { type: "change"; detail: SubpixelChange; link: string }
  | { type: "task"; detail: SubpixelTask };

// A sandboxed frame has no origin to name.
export function send(target: Window, message: ToLab | FromLab): void {
  target.postMessage({ subpixel: messageVersion, ...message }, "*");
}

/** Undefined unless it is one of ours, of this version, from that window. */
export function received(
  { source, data }: MessageEvent<unknown>,
  from: Window | null,
): object | undefined {
  const isOurs =
    typeof data === "object" &&
    data !== null &&
    "subpixel" in data &&
    data.subpixel === messageVersion;
  return isOurs && source !== null && source === from ? data : undefined;
}

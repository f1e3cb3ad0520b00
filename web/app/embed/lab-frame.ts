// One iframe with a Subpixel page in it, and calls into that page.

import { type FromLab, received, send, type ToLab } from "./messages.ts";

type Call = Extract<ToLab, { type: "call" }>;

// A page of ours has said hello by the time that it has loaded.
const patienceMs = 10_000;

export class LabFrame {
  readonly iframe = document.createElement("iframe");

  private readonly waiting = new Map<
    number,
    [resolve: (value: unknown) => void, reject: (error: Error) => void, call: Call]
  >();
  private readonly listening = new AbortController();
  private nextId = 0;
  private isConnected = false;
  private failure: Error | undefined;

  constructor(
    address: string,
    private readonly onEvent: (message: FromLab) => void,
  ) {
    this.iframe.allow = "gamepad; clipboard-write";
    this.iframe.src = address;
    this.iframe.addEventListener("load", () => {
      setTimeout(() => {
        if (!this.isConnected)
          this.fail(`${address} did not answer. Is the rest of Subpixel beside subpixel.js?`);
      }, patienceMs);
    });
    window.addEventListener("message", this.take.bind(this), { signal: this.listening.signal });
  }

  call(method: Call["method"], ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      const call: Call = { type: "call", id: this.nextId++, method, args: structuredClone(args) };
      this.waiting.set(call.id, [resolve, reject, call]);
      if (this.isConnected) this.post(call);
    });
  }

  close(): void {
    this.listening.abort();
    this.iframe.remove();
    this.fail("The lab was closed before it could answer.");
  }

  private fail(reason: string): void {
    this.failure = new Error(reason);
    for (const [, reject] of this.waiting.values()) reject(this.failure);
    this.waiting.clear();
  }

  private post(message: ToLab): void {
    if (this.iframe.contentWindow) send(this.iframe.contentWindow, message);
  }

  private take(event: MessageEvent): void {
    const message = received(event, this.iframe.contentWindow) as FromLab | undefined;
    if (message?.type === "hello") {
      // It comes again if the page in the frame is reloaded.
      this.isConnected = true;
      this.failure = undefined;
      this.post({ type: "listen" });
      for (const [, , call] of this.waiting.values()) this.post(call);
    } else if (message?.type === "reply") {
      const [resolve, reject] = this.waiting.get(message.id) ?? [];
      this.waiting.delete(message.id);
      if (message.error === undefined) resolve?.(message.value);
      else reject?.(new Error(message.error));
    } else if (message) {
      this.onEvent(message);
    }
  }
}

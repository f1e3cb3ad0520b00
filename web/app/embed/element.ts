// <subpixel-lab>. Each runs in a frame of its own, so it shares nothing with the page around it.

import { reservedKeys } from "../../core/links/link.ts";
import { type Language, matchLanguage, sourceLanguage } from "../../core/text/language.ts";
import { LabFrame } from "./lab-frame.ts";
import type { FromLab, Method } from "./messages.ts";

/** The site's languages. The pages of the first are at its root. */
declare const SITE_LANGUAGES: string[];

const siteAddress = (document.currentScript as HTMLScriptElement).src;

const htmlAttribute =
  /^(id|class|style|title|hidden|slot|part|role|tabindex|dir|name|lesson|inert|translate|(aria|data)-.*)$/;

function isForLab(name: string): boolean {
  // Frameworks mark elements with names such as _ngcontent-a1 and x-data.
  return (
    /^[a-z][a-z0-9]*$/.test(name) &&
    !htmlAttribute.test(name) &&
    !(name.startsWith("on") && name in HTMLElement.prototype)
  );
}

export class SubpixelLab extends HTMLElement implements SubpixelApi {
  private readonly box = document.createElement("div");
  private readonly attributeWatcher = new MutationObserver(this.followAttributes.bind(this));
  private readonly viewWatcher = new IntersectionObserver(
    (entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) this.start();
    },
    { rootMargin: "200px" },
  );
  private frame: LabFrame | undefined;
  /** Moving a frame in the page reloads it. This is the state that it then opens in. */
  private lastLink: string | undefined;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(this.box);
    this.box.addEventListener("focus", () => void this.passFocusOn());
    this.attributeWatcher.observe(this, { attributes: true });
  }

  connectedCallback(): void {
    this.fit();
    this.standIn(true);
    this.viewWatcher.observe(this.box);
  }

  disconnectedCallback(): void {
    this.viewWatcher.disconnect();
    this.stop();
  }

  get ready(): Promise<void> {
    return this.call("ready");
  }
  describe(): Promise<SubpixelLabDescription[]> {
    return this.call("describe");
  }
  open(lab: string, params?: SubpixelValues): Promise<void> {
    return this.call("open", lab, params);
  }
  get(): Promise<SubpixelValues> {
    return this.call("get");
  }
  set(params: SubpixelValues): Promise<void> {
    return this.call("set", params);
  }
  play(): Promise<void> {
    return this.call("play");
  }
  pause(): Promise<void> {
    return this.call("pause");
  }
  step(n?: number | string): Promise<void> {
    return this.call("step", n);
  }
  reset(): Promise<void> {
    return this.call("reset");
  }
  readouts(): Promise<Record<string, SubpixelReadout>> {
    return this.call("readouts");
  }
  pixels(): Promise<Uint16Array> {
    return this.call("pixels");
  }
  link(): Promise<string> {
    return this.call("link");
  }
  loadProject(files: SubpixelProject): Promise<void> {
    return this.call("loadProject", files);
  }
  project(): Promise<SubpixelProject> {
    return this.call("project");
  }
  rom(): Promise<Uint8Array> {
    return this.call("rom");
  }
  loadRom(bytes: Uint8Array | ArrayBuffer | Blob): Promise<void> {
    return this.call("loadRom", bytes);
  }

  /** Starts a lab that has not been scrolled to. */
  private async call<Result>(method: Method | "ready", ...args: unknown[]): Promise<Result> {
    this.followAttributes(this.attributeWatcher.takeRecords());
    return (await this.start().call(method, ...args)) as Result;
  }

  private language(): string {
    const tag = this.closest("[lang]")?.getAttribute("lang") ?? "";
    return matchLanguage(tag, Object.keys(LANGUAGE_NAMES) as Language[]) ?? sourceLanguage;
  }

  private fragment(): string {
    const pairs = [...this.attributes]
      .filter(({ name }) => isForLab(name))
      .map(({ name, value }) => `${name}=${encodeURIComponent(value)}`);
    return [`lang=${this.language()}`, ...pairs].join("&");
  }

  private page(): string {
    const lesson = this.getAttribute("lesson");
    if (lesson === null) return "play.html";
    const folder = SITE_LANGUAGES.indexOf(this.language()) > 0 ? `${this.language()}/` : "";
    return `${folder}lessons/${encodeURIComponent(lesson)}.html?embed`;
  }

  private start(): LabFrame {
    if (this.frame) return this.frame;
    const address = new URL(`${this.page()}#${this.lastLink ?? this.fragment()}`, siteAddress);
    this.frame = new LabFrame(address.href, this.take.bind(this));
    this.frame.iframe.style.cssText = "display:block;width:100%;height:100%;border:0";
    this.label();
    this.box.append(this.frame.iframe);
    this.standIn(true);
    const { frame } = this;
    const stopStandingIn = (): void => {
      if (frame === this.frame && !this.box.matches(":focus")) this.standIn(false);
    };
    frame.call("ready").then(stopStandingIn, stopStandingIn);
    return frame;
  }

  /** Until the lab has controls, the box is a stop for Tab in their place. */
  private standIn(isStop: boolean): void {
    const attributes = { tabindex: "0", role: "group", "aria-label": this.name() };
    for (const [name, value] of Object.entries(attributes)) {
      if (isStop) this.box.setAttribute(name, value);
      else this.box.removeAttribute(name);
    }
  }

  private async passFocusOn(): Promise<void> {
    await this.ready.catch(() => undefined);
    if (this.box.matches(":focus")) this.frame?.iframe.focus();
    this.standIn(false);
  }

  private stop(): void {
    this.frame?.close();
    this.frame = undefined;
  }

  private name(): string {
    const subject = this.getAttribute("lesson") ?? this.getAttribute("lab") ?? "motion";
    return this.title || `Subpixel: ${subject}`;
  }

  private label(): void {
    if (this.frame) this.frame.iframe.title = this.name();
  }

  // Styles are set as properties, which no Content Security Policy forbids. A lesson scrolls
  // inside its frame, so that its lab can stay in view.
  private fit(height = 640): void {
    this.box.style.height = this.hasAttribute("lesson") ? "max(85vh, 480px)" : `${height}px`;
  }

  private take(message: FromLab): void {
    if (message.type === "resize") this.fit(message.height);
    if (message.type === "change")
      this.lastLink = message.link.slice(message.link.indexOf("#") + 1);
    if (message.type === "change" || message.type === "task") {
      this.dispatchEvent(new CustomEvent(message.type, { detail: message.detail, bubbles: true }));
    }
  }

  // A parameter changes in place. Any other key of the link opens the lab afresh.
  private followAttributes(records: MutationRecord[]): void {
    this.label();
    const names = [...new Set(records.map(({ attributeName }) => attributeName ?? ""))];
    const changed = names.filter((name) => isForLab(name) || name === "lesson");
    if (changed.length === 0) return;
    this.lastLink = undefined;
    const { frame } = this;
    if (!frame) return;

    const tell = (...call: Parameters<LabFrame["call"]>): void => {
      // The lab shows what is wrong in its own notice.
      frame.call(...call).catch(() => undefined);
    };
    const isEdit = (name: string): boolean =>
      name === "paused" || (this.hasAttribute(name) && !reservedKeys.some((key) => key === name));
    if (changed.includes("lang") || changed.includes("lesson")) {
      this.stop();
      this.fit();
      this.start();
    } else if (changed.every(isEdit)) {
      for (const name of changed) tell("edit", name, this.getAttribute(name) ?? "0");
    } else {
      tell("follow", this.fragment());
    }
  }
}

import type { Layout } from "../../core/bridge/shapes.ts";
import type { Engine } from "../../core/engine/engine.ts";
import { type Edit, Session } from "../../core/engine/session.ts";
import { applyLink, type Presentation, settledLink } from "../../core/links/apply-link.ts";
import type { Link } from "../../core/links/link.ts";
import { hasControl, partId, partIds, partKinds, type Parts } from "../../core/links/parts.ts";
import { part, wantsLessMotion } from "../common/dom.ts";
import { letPageRun } from "../common/let-page-run.ts";
import { pageLocale, t } from "../common/locale.ts";
import { ActionTwins } from "./actions.ts";
import { isTooLong, linkTo, shortEnough } from "./address.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { HeldKeys } from "./keys.ts";
import { KeysDrawer } from "./keys-drawer.ts";
import type { Feature, LiveLab, ProjectLinker } from "./live-lab.ts";
import { FrameLoop } from "./loop.ts";
import { Notice } from "./notice.ts";
import { Overlay } from "./overlay.ts";
import { listenToPointer } from "./pointer.ts";
import { followRoom, shareRoom } from "./room.ts";
import { type CanvasEngine, Surface } from "./surface.ts";
import { followTheme } from "./theme.ts";
import { Toolbar } from "./toolbar.ts";
import { ValuesDrawer } from "./values-drawer.ts";

// Text that changes faster than this cannot be read.
const readoutIntervalMs = 200;
// Rewriting the frame counter costs the browser more than all the rest of a frame.
const statusIntervalMs = 100;

/** A running lab in a page: the canvas, the HTML around it and the loop that drives both. */
export class Player implements LiveLab {
  readonly session: Session;
  readonly notice: Notice;
  linker?: ProjectLinker;

  private readonly engine: Engine;
  private readonly features: Feature[] = [];
  private readonly surface: Surface;
  private readonly canvas: HTMLCanvasElement;
  private readonly loop: FrameLoop;
  private readonly keys: HeldKeys;
  private readonly overlay: Overlay;
  private readonly keysDrawer: KeysDrawer;
  private readonly valuesDrawer: ValuesDrawer;
  private readonly toolbar: Toolbar;
  private presentation: Presentation = {};
  private unfolded: Parts | undefined;
  private shown = { lab: "", revision: -1, editCount: -1, ageMs: 0 };
  private layout: Layout | undefined;
  private readoutTimer: number | undefined;
  private followedKeys: Link["reserved"] = {};

  constructor(
    readonly root: HTMLElement,
    engine: CanvasEngine,
  ) {
    const wake = this.wake.bind(this);
    this.engine = engine;
    this.canvas = part(root, "canvas") as HTMLCanvasElement;
    this.session = new Session(engine, pageLocale());
    this.notice = new Notice(part(root, ".lab-notice"));
    this.loop = new FrameLoop(root, (elapsedMs) => this.tick(elapsedMs));
    this.keys = new HeldKeys(wake);
    listenToKeyboard(this.canvas, this.keys);
    const actions = new ActionTwins(this.activate.bind(this));
    this.overlay = new Overlay(part(root, ".lab-overlay"), this.session, this.notice, actions);
    this.keysDrawer = new KeysDrawer(part(root, ".lab-keys"), this.keys);
    this.valuesDrawer = new ValuesDrawer(part(root, ".lab-values"));
    this.surface = new Surface(this.canvas, engine, wake);
    this.toolbar = new Toolbar(root, (controls, figures) => {
      engine.showParts(controls, figures);
      wake();
    });

    const probe = part(root, ".lab-probe");
    followTheme(probe, engine, wake);
    followRoom(probe, engine, () => {
      this.toolbar.followLayout(this.unfolded !== undefined);
      wake();
    });
    listenToPointer(part(root, ".lab-surface"), this.canvas, engine, wake);
    this.session.onChange = () => {
      this.showSession();
      wake();
    };
  }

  use(feature: Feature, until?: AbortSignal): void {
    this.features.push(feature);
    until?.addEventListener("abort", () => this.features.splice(this.features.indexOf(feature), 1));
  }

  wake(): void {
    this.loop.wake();
  }

  isVisible(): boolean {
    return this.loop.isVisible;
  }

  follow(link: Link): void {
    const wanted = wantsLessMotion() ? settledLink(link) : link;
    this.followedKeys = link.reserved;
    const { problems, ...presentation } = this.session.asOneChange(() =>
      applyLink(this.session, wanted),
    );
    this.notice.show(problems);
    this.presentation = presentation;
    if (presentation.theme) document.documentElement.dataset.theme = presentation.theme;
    this.offerParts();
    for (const feature of this.features) feature.followLink?.(link);
  }

  open(lab: string, edits: readonly Edit[]): void {
    this.session.asOneChange(() => {
      this.session.open(lab, edits);
      this.followedKeys = {};
    });
  }

  followed(): Link["reserved"] {
    return this.followedKeys;
  }

  reveal(wanted: string | undefined): void {
    if (wanted === undefined || wanted === "controls" || wanted === "keys") {
      this.toolbar.reveal(wanted);
      return;
    }
    this.toolbar.reveal("figures");
    const ids = wanted.split(",").map((name) => partId("figures", name));
    this.activate(ids.join(" "));
  }

  putKeysAway(): void {
    this.toolbar.close("keys");
  }

  showOnly(parts: Parts | undefined): void {
    this.unfolded = parts;
    this.toolbar.followLayout(parts !== undefined);
    this.offerParts();
  }

  enlargeFigure(id: string | undefined): void {
    this.engine.enlargeFigure(id ?? "");
    this.wake();
  }

  parts(): Parts {
    const { presentation, unfolded } = this;
    return Object.fromEntries(
      partKinds.map((kind) => [kind, presentation[kind] ?? unfolded?.[kind]]),
    );
  }

  hasControl(name: string): boolean {
    return hasControl(this.parts(), name);
  }

  offers(name?: string): boolean {
    const { presentation } = this;
    return name === undefined
      ? presentation.controls?.length !== 0
      : hasControl(presentation, name);
  }

  link(): Link {
    return shortEnough(this.wholeLink());
  }

  localLink(): Link {
    return shortEnough(linkTo(this.session, this.presentation));
  }

  linkProblem(): string | undefined {
    const offer = this.linker?.offerFile();
    if (offer?.isNeeded) return offer.words;
    return isTooLong(this.wholeLink()) ? t("player.tooLongForLink") : undefined;
  }

  picture(): HTMLCanvasElement | undefined {
    this.tick(0);
    this.tick(0);
    const box = this.layout?.widgets.screen;
    return box && this.surface.copy(box, this.layout?.zoom ?? 1);
  }

  pollForStep(): void {
    this.pollInput(true);
  }

  async settle(): Promise<void> {
    const arriving = this.features.flatMap((feature) => feature.prepare?.() ?? []);
    if (arriving.length === 0) return;
    await Promise.all(arriving);
    while (this.session.catchUp()) await letPageRun();
    this.session.onChange();
  }

  reportTask(task: SubpixelTask): void {
    for (const feature of this.features) feature.hearOfTask?.(task);
  }

  /** Draws now, whether or not the lab is in view, so that it has its size and its controls. */
  drawFirstFrame(): void {
    this.tick(0);
    this.wake();
  }

  private wholeLink(): Link {
    const link = linkTo(this.session, this.presentation);
    return this.linker?.packLink(link) ?? link;
  }

  private offerParts(): void {
    this.engine.offer(partIds(this.parts()).join(" "));
    for (const feature of this.features) feature.showParts?.();
    this.wake();
  }

  private activate(action: string): void {
    this.engine.activate(action);
    this.wake();
  }

  private pollInput(isStepping: boolean): { heldKeys: number; isWatched: boolean } {
    const isWatched = this.features.map((each) => each.pollInput?.(isStepping)).includes(true);
    return { heldKeys: this.engine.pollInput(this.keys.read(), isStepping), isWatched };
  }

  private tick(elapsedMs: number): boolean {
    const { heldKeys, isWatched } = this.pollInput(false);
    const isBusy = this.engine.tick(elapsedMs);
    this.keysDrawer.showInput(heldKeys);
    this.shown.ageMs += elapsedMs;
    const isEdited = this.engine.editCount() !== this.shown.editCount;
    if (isEdited || this.shown.ageMs >= statusIntervalMs) this.showSession();
    this.showLayout();
    for (const feature of this.features) feature.showFrame?.();
    return isBusy || isWatched;
  }

  private showSession(): void {
    const revision = this.engine.revision();
    if (revision === this.shown.revision) return;
    Object.assign(this.shown, { revision, editCount: this.engine.editCount(), ageMs: 0 });

    const status = this.session.status();
    const isAnotherLab = status.lab !== this.shown.lab;
    if (isAnotherLab) this.showLab();
    this.overlay.showStatus(status);
    this.notice.keepShowing(status.warning);
    for (const feature of this.features) feature.showStatus?.(status);

    if (status.playing && !isAnotherLab) {
      this.readoutTimer ??= window.setTimeout(this.showReadouts.bind(this), readoutIntervalMs);
    } else {
      this.showReadouts();
    }
  }

  private showLab(): void {
    const lab = this.session.lab();
    this.shown.lab = this.root.dataset.lab = lab.name;
    this.canvas.setAttribute("aria-label", t("player.screenLabel", { title: lab.title }));
    this.overlay.showLab(lab);
    this.keysDrawer.showLab(lab);
    this.valuesDrawer.showLab(lab);
    // A list of parts belongs to one lab, so another lab gets all of its own.
    for (const kind of partKinds) {
      if (this.presentation[kind]?.length) this.presentation[kind] = undefined;
    }
    this.offerParts();
    for (const feature of this.features) feature.showLab?.(lab);
  }

  private showReadouts(): void {
    clearTimeout(this.readoutTimer);
    this.readoutTimer = undefined;
    const readouts = this.session.readouts();
    const status = this.session.status();
    this.valuesDrawer.show(readouts);
    this.valuesDrawer.describe(this.session.screenInWords(), status.playing);
    for (const feature of this.features) feature.showReadouts?.(readouts, status);
  }

  private showLayout(): void {
    const layout = this.engine.newLayout();
    if (!layout) return;
    this.layout = layout;
    this.surface.resize(layout.width, layout.height);
    this.overlay.showLayout(layout);
    shareRoom(this.root, layout.widgets["html:code-results"]);
    for (const feature of this.features) feature.showLayout?.(layout);
  }
}

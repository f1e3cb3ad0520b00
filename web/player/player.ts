import type { CodeDesk } from "../code/desk.ts";
import { type EngineModule, withText } from "../engine/module.ts";
import { EnginePads } from "../engine/pads.ts";
import { Session } from "../engine/session.ts";
import type { Edit, Layout, Readouts, Status } from "../engine/types.ts";
import { applyLink, type Presentation, settledLink } from "../shared/apply-link.ts";
import type { Language } from "../shared/language.ts";
import type { Link } from "../shared/link.ts";
import { ActionTwins } from "./actions.ts";
import { addressOf, isTooLong, linkTo, withoutSteering } from "./address.ts";
import { loadCodeDesk } from "./code-loader.ts";
import { codeIn, type CodeTask } from "./code-task.ts";
import { Devices } from "./devices.ts";
import { part } from "./dom.ts";
import { KeysDrawer } from "./keys-drawer.ts";
import { FrameLoop } from "./loop.ts";
import { Notice } from "./notice.ts";
import { Overlay } from "./overlay.ts";
import { PadsView } from "./pads/pads-view.ts";
import { listenToPointer } from "./pointer.ts";
import type { Rescue } from "./rescue.ts";
import { romButton } from "./rom-button.ts";
import { followRoom, shareRoom } from "./room.ts";
import { shareButton } from "./share-button.ts";
import { strings } from "./strings.ts";
import { Surface } from "./surface.ts";
import { followTheme } from "./theme.ts";
import { Toolbar } from "./toolbar.ts";
import { ValuesDrawer } from "./values-drawer.ts";

// Text that changes faster than this cannot be read.
const readoutIntervalMs = 200;
// Rewriting the frame counter costs the browser more than all the rest of a frame.
const statusIntervalMs = 100;

/** Unlike a timer, this is not slowed in a hidden tab. */
function letPageRun(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** A running lab in a page: the canvas, the HTML around it and the loop that drives both. */
export class Player {
  readonly session: Session;
  readonly notice: Notice;
  readonly devices: Devices;
  readonly statusListeners: ((status: Status) => void)[] = [];
  readonly readoutListeners: ((readouts: Readouts, status: Status) => void)[] = [];
  readonly taskListeners: ((task: SubpixelTask) => void)[] = [];
  /** By name. A link's `task` key says which of them the lab's code belongs to. */
  readonly codeTasks = new Map<string, CodeTask>();

  private readonly surface: Surface;
  private readonly canvas: HTMLCanvasElement;
  private readonly loop: FrameLoop;
  private readonly overlay: Overlay;
  private readonly keysDrawer: KeysDrawer;
  private readonly valuesDrawer: ValuesDrawer;
  private readonly padsView: PadsView;
  private readonly romButton: HTMLElement | undefined;
  private presentation: Presentation = {};
  private shown = { lab: "", revision: -1, edition: -1, ageMs: 0, hasRom: false, playing: false };
  private readonly toolbar: Toolbar;
  private layout: Layout | undefined;
  private keptRevision = -1;
  private readoutTimer: number | undefined;
  private codeDesk: Promise<CodeDesk> | undefined;
  private openDesk: CodeDesk | undefined;
  private followed: Link["reserved"] = {};

  constructor(
    readonly root: HTMLElement,
    private readonly module: EngineModule,
    readonly language: Language,
    readonly rescue: Rescue,
  ) {
    const say = strings[language];
    this.canvas = part(root, "canvas") as HTMLCanvasElement;
    this.session = new Session(module, language);
    this.notice = new Notice(part(root, ".lab-notice"), say);
    this.loop = new FrameLoop(root, (elapsedMs) => this.tick(elapsedMs));
    const enginePads = new EnginePads(module);
    this.devices = new Devices(this.canvas, module, enginePads, this.loop);
    const actions = new ActionTwins(this.activate.bind(this));
    this.overlay = new Overlay(part(root, ".lab-overlay"), this.session, this.notice, say, actions);
    this.keysDrawer = new KeysDrawer(part(root, ".lab-keys"), this.devices.keys, say);
    this.valuesDrawer = new ValuesDrawer(part(root, ".lab-values"), language);
    this.padsView = new PadsView(root, enginePads, this.devices.gamepads, language);

    const wake = this.loop.wake.bind(this.loop);
    this.surface = new Surface(this.canvas, module, wake);
    this.toolbar = new Toolbar(root, say, (controls, figures) => {
      module._sp_show_parts(controls, figures);
      wake();
    });
    this.toolbar.addCopyButton(this, this.notice);
    part(root, ".lab-bar").append(shareButton(this));
    this.romButton =
      ENGINE_FILES.rom && romButton(ENGINE_FILES.rom, this.session, this.notice, say);
    if (this.romButton) part(root, ".lab-bar").append(this.romButton);

    const probe = part(root, ".lab-probe");
    followTheme(probe, module, wake);
    followRoom(probe, module, () => {
      this.toolbar.followLayout();
      wake();
    });
    listenToPointer(part(root, ".lab-surface"), this.canvas, module, wake);
    rescue.bringUpToDate = this.ownLink.bind(this);
    this.session.onChange = () => {
      this.showSession();
      wake();
    };
  }

  /** Puts the lab into the link's state, and names in the notice whatever is wrong with it. */
  follow(link: Link): void {
    const holdsStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const wanted = holdsStill ? settledLink(link) : link;
    this.followed = link.reserved;
    const { problems, ...presentation } = this.session.asOneChange(() =>
      applyLink(this.session, wanted, this.language),
    );
    this.notice.show(problems);
    this.presentation = presentation;
    if (presentation.theme) document.documentElement.dataset.theme = presentation.theme;
    this.offerControls(presentation.controls);

    const status = this.session.status();
    if (codeIn(status) === undefined) return;
    const bringsCode = status.written
      ? link.reserved.code !== undefined
      : link.parameters.some(([name]) => name === "source");
    const code = codeIn(status);
    this.openCodeDesk().then(
      (desk) => {
        desk.refresh(!bringsCode && codeIn(this.session.status()) === code);
      },
      () => undefined,
    );
  }

  /** Another lab, with no link behind it. */
  open(lab: string, edits: readonly Edit[]): void {
    this.session.asOneChange(() => {
      this.session.open(lab, edits);
      this.followed = {};
    });
  }

  codeTask(): CodeTask | undefined {
    return this.codeTasks.get(this.followed.task ?? "");
  }

  /** The steering that the last link brought. */
  linkedInput(): string | undefined {
    return this.followed.input;
  }

  /** Brings out what a folded lab hides: its controls, or the figure with these words in its English title. */
  reveal(wanted: string | undefined): void {
    if (wanted === undefined || wanted === "controls") {
      this.toolbar.reveal(wanted);
      return;
    }
    this.toolbar.reveal("figures");
    this.activate(`figure:${wanted}`);
  }

  /** Whether the link offers this parameter's control, or with no name any at all. */
  offers(name?: string): boolean {
    const { controls } = this.presentation;
    return (
      controls === undefined || (name === undefined ? controls.length > 0 : controls.includes(name))
    );
  }

  /** A download that fails is named in the notice, and is tried again the next time. */
  openCodeDesk(): Promise<CodeDesk> {
    this.codeDesk ??= loadCodeDesk(this).then(
      (desk) => (this.openDesk = desk),
      (error: unknown) => {
        this.codeDesk = undefined;
        this.notice.showError(error);
        throw error;
      },
    );
    return this.codeDesk;
  }

  /** Gives the lab what has just been typed. Returns the reason if the lab will not take it. */
  runTypedCode(): string | undefined {
    return this.openDesk?.catchUp();
  }

  /** Waits until any code has run up to the lab's frame. The page goes on working meanwhile. */
  async settle(): Promise<void> {
    if (codeIn(this.session.status()) === undefined) return;
    await this.openCodeDesk();
    while (this.session.catchUp()) await letPageRun();
    this.session.onChange();
  }

  /** A list of controls belongs to one lab, so another lab gets all of its own. */
  private offerControls(names: string[] | undefined): void {
    this.presentation.controls = names;
    this.module._sp_offer_all_controls(names === undefined);
    for (const name of names ?? []) {
      withText(this.module, name, (text) => {
        this.module._sp_offer_control(text);
      });
    }
  }

  /** This very frame, for anyone, unless there is a `linkProblem`. */
  link(): Link {
    const link = linkTo(this.session, this.language, this.presentation);
    return isTooLong(link) ? withoutSteering(link) : link;
  }

  linkProblem(): string | undefined {
    const isLong = isTooLong(linkTo(this.session, this.language, this.presentation));
    return isLong ? strings[this.language].tooLongForLink : undefined;
  }

  address(): string {
    return addressOf(this.link());
  }

  /**
   * For another page of this student's, where their code stays with its task. Given an earlier
   * `link`, it calls no engine.
   */
  ownLink(link = this.link()): Link {
    const { reserved, parameters } = this.openDesk?.withLatestCode(link) ?? link;
    return { reserved: { ...reserved, task: this.codeTask()?.name }, parameters };
  }

  /** Draws now, whether or not the lab is in view, so that it has its size and its controls. */
  drawFirstFrame(): void {
    this.tick(0);
    this.loop.wake();
  }

  /** The screen with its labels. */
  picture(): HTMLCanvasElement | undefined {
    this.tick(0);
    this.tick(0);
    const box = this.layout?.widgets.screen;
    return box && this.surface.copy(box);
  }

  reportTask(task: SubpixelTask): void {
    for (const listener of this.taskListeners) listener(task);
  }

  private activate(action: string): void {
    withText(this.module, action, (id) => {
      this.module._sp_activate(id);
    });
    this.loop.wake();
  }

  private tick(elapsedMs: number): boolean {
    const heldKeys = this.devices.poll();
    const isBusy = this.module._sp_tick(elapsedMs) === 1;
    this.keysDrawer.showInput(heldKeys);
    this.shown.ageMs += elapsedMs;
    const isEdited = this.session.edition() !== this.shown.edition;
    if (isEdited || this.shown.ageMs >= statusIntervalMs) this.showSession();
    this.showLayout();
    this.padsView.show();
    if (this.keptRevision !== this.shown.revision) {
      this.keptRevision = this.shown.revision;
      this.rescue.keep(() => this.link(), this.shown.playing);
    }
    // A pad sends no events, so it has to be watched.
    return isBusy || !this.devices.gamepads.absence;
  }

  private showSession(): void {
    const revision = this.session.revision();
    if (revision === this.shown.revision) return;
    Object.assign(this.shown, { revision, edition: this.session.edition(), ageMs: 0 });

    const status = this.session.status();
    this.shown.playing = status.playing;
    const isAnotherLab = status.lab !== this.shown.lab;
    if (isAnotherLab) this.showLab();
    this.overlay.showStatus(status);
    // The ROM has the engine's kernels, and not a student's.
    if (this.romButton) this.romButton.hidden = !this.shown.hasRom || status.written !== undefined;
    this.notice.keepShowing(status.warning);
    this.padsView.showStatus(status);
    for (const listener of this.statusListeners) listener(status);

    if (status.playing && !isAnotherLab) {
      this.readoutTimer ??= window.setTimeout(this.showReadouts.bind(this), readoutIntervalMs);
    } else {
      this.showReadouts();
    }
  }

  private showLab(): void {
    const lab = this.session.lab();
    this.shown.lab = this.root.dataset.lab = lab.name;
    this.canvas.setAttribute("aria-label", strings[this.language].screenLabel(lab.title));
    this.overlay.showLab(lab);
    this.shown.hasRom = lab.hasRom;
    this.keysDrawer.showLab(lab);
    this.valuesDrawer.showLab(lab);
    if (this.presentation.controls?.length) this.offerControls(undefined);
  }

  private showReadouts(): void {
    clearTimeout(this.readoutTimer);
    this.readoutTimer = undefined;
    const readouts = this.session.readouts();
    const status = this.session.status();
    this.valuesDrawer.show(readouts);
    this.valuesDrawer.describe(this.session.screenInWords(), status.playing);
    this.padsView.showReadouts(readouts);
    for (const listener of this.readoutListeners) listener(readouts, status);
  }

  private showLayout(): void {
    const text = this.module._sp_new_layout();
    if (text === 0) return;
    const layout = (this.layout = JSON.parse(this.module.UTF8ToString(text)) as Layout);
    this.surface.resize(layout.width, layout.height);
    this.overlay.showLayout(layout);
    shareRoom(this.root, layout.widgets["html:code-results"]);
  }
}

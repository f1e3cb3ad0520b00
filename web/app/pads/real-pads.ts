import type { PadCalls } from "../../core/bridge/calls.ts";
import type { Readouts } from "../../core/bridge/readouts.ts";
import type { Status } from "../../core/bridge/shapes.ts";
import { loadBundle } from "../common/assets.ts";
import { part } from "../common/dom.ts";
import type { Feature, LiveLab } from "../player/live-lab.ts";
import { EnginePads } from "./engine-pads.ts";
import { Gamepads } from "./gamepads.ts";
import type { Mapper } from "./mapper.ts";
import { OwnGate } from "./own-gate.ts";
import { PadList } from "./pad-list.ts";
import { PadStatus } from "./pad-status.ts";
import { Profiles } from "./profiles.ts";

declare global {
  interface Window {
    /** Set by the mapper's script. */
    SubpixelMapper?: typeof Mapper;
  }
}

const padSearchIntervalMs = 500;

/** Real controllers as a lab's input, and the HTML about them. A panel says where its parts go. */
export class RealPads implements Feature {
  private readonly root: HTMLElement;
  private readonly engine: EnginePads;
  private readonly gamepads: Gamepads;
  private readonly underScreen: PadStatus;
  private readonly inDrawer: PadStatus;
  private readonly list: PadList;
  /** Fetched when it is first opened. */
  private mapper: Mapper | undefined;
  private readonly ownGate: OwnGate;
  private ignoresRealPads = false;

  constructor(lab: LiveLab, calls: PadCalls) {
    const root = (this.root = lab.root);
    const engine = (this.engine = new EnginePads(calls));
    const gamepads = (this.gamepads = new Gamepads(engine));
    const profiles = new Profiles(engine);
    this.list = new PadList();
    this.ownGate = new OwnGate(engine);
    const showMapper = async (): Promise<void> => {
      if (!window.SubpixelMapper) await loadBundle(ENGINE_FILES.mapper);
      this.mapper ??=
        window.SubpixelMapper && new window.SubpixelMapper(engine, gamepads, profiles);
      this.mapper?.open(root);
    };
    const openMapper = (): void => void showMapper().catch(lab.notice.showError.bind(lab.notice));
    this.underScreen = new PadStatus(gamepads, openMapper);
    this.inDrawer = new PadStatus(gamepads, openMapper);
    this.underScreen.element.dataset.widget = "html:pad-status";
    this.underScreen.element.hidden = true;

    part(root, ".lab-overlay").append(this.underScreen.element, this.list.list, this.list.log);
    part(root, ".key-help").after(this.inDrawer.element);
    gamepads.listeners.push(() => {
      lab.wake();
      profiles.apply();
      if (this.mapper?.dialog.open) this.mapper.listPads();
    });
    this.keepSearching(lab);
    lab.use(this);
  }

  /** A lab that is out of view reads no pads by itself. */
  poll(): void {
    this.gamepads.poll();
  }

  /** A pad sends no events, so it has to be watched. With none, the slower search is enough. */
  pollInput(isStepping: boolean): boolean {
    if (isStepping || !this.gamepads.absence) this.poll();
    return !this.gamepads.absence;
  }

  showStatus({ texts }: Status): void {
    this.ignoresRealPads = texts.source === "virtual";
  }

  showReadouts(readouts: Readouts): void {
    this.ownGate.see(readouts);
  }

  showFrame(): void {
    const isUnderScreen = !this.underScreen.element.hidden;
    this.inDrawer.element.hidden = isUnderScreen;
    if (isUnderScreen) {
      this.underScreen.showInUse(this.engine.playerInUse(), this.ignoresRealPads);
      this.inDrawer.show("");
    } else {
      this.underScreen.show("");
      this.inDrawer.showConnected();
    }
    this.root.toggleAttribute("data-pad", !this.gamepads.absence);
    if (this.list.isShown) this.list.show(this.engine.list());
    if (this.mapper?.dialog.open) this.mapper.update();
  }

  /** A sleeping lab must notice a new pad, and not every browser sends the event to a frame. */
  private keepSearching(lab: LiveLab): void {
    const search = this.poll.bind(this);
    window.addEventListener("gamepadconnected", search);
    setTimeout(search);
    setInterval(() => {
      if (lab.isVisible() && this.gamepads.absence) search();
    }, padSearchIntervalMs);
  }
}

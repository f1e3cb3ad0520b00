// The buttons of the views, and the one view that is open. A view that is shut does no work.

import { button, element } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { PaneTools } from "../editor/add-on.ts";
import { type Item, loadPart, type View, type ViewName, viewNames } from "./parts.ts";
import { Throttle } from "./throttle.ts";

const refreshGapMs = 45;

export class ViewDock {
  readonly buttons = new Map(viewNames.map((name) => [name, this.buttonOf(name)]));
  // It can scroll, so the keyboard must be able to reach it.
  readonly element = element("div", {
    class: "machine-view",
    role: "group",
    tabindex: 0,
    hidden: "",
  });

  private readonly views = new Map<ViewName, View>();
  private readonly noProgram = element("p", { class: "machine-note" }, t("machine.noProgram"));
  private readonly throttle = new Throttle(refreshGapMs, this.refresh.bind(this));
  private wanted: ViewName | undefined;
  /** The one that a link or a lesson has asked for. */
  private listed: ViewName | undefined;
  private open: View | undefined;
  private hasProgram = true;

  constructor(private readonly tools: PaneTools) {}

  /** The machine may have changed. */
  follow(): void {
    if (this.open) this.throttle.request();
  }

  showProgram(hasProgram: boolean): void {
    this.hasProgram = hasProgram;
    this.follow();
  }

  /** It goes with the list, unless the student has opened another. */
  showListed(name: ViewName | undefined): void {
    if (name === this.listed) return;
    if (name !== undefined) void this.show(name);
    else if (this.wanted === this.listed) this.close();
    this.listed = name;
  }

  reveal(item: Item): void {
    void this.show(item.view).then((view) => {
      if (!view) return;
      this.element.scrollIntoView({ block: "nearest" });
      view.choose?.(item);
      // The link that was pressed may have gone with its view.
      const chooser = view.element.querySelector<HTMLElement>("[data-chooser]");
      (chooser ?? this.element).focus({ preventScroll: true });
    });
  }

  close(): void {
    this.wanted = this.open = undefined;
    this.throttle.cancel();
    this.element.hidden = true;
    this.markButtons();
  }

  private buttonOf(name: ViewName): HTMLElement {
    const toggle = (): void => {
      if (this.wanted === name) this.close();
      else void this.show(name);
    };
    return button(t(`code.figures.${name}`), toggle, { "aria-expanded": "false" });
  }

  private markButtons(): void {
    for (const [name, each] of this.buttons)
      each.setAttribute("aria-expanded", String(name === this.wanted));
  }

  private async show(name: ViewName): Promise<View | undefined> {
    this.wanted = name;
    this.markButtons();
    const makeView = await loadPart("views").catch((error: unknown) => {
      this.close();
      this.tools.lab.notice.showError(error);
    });
    if (!makeView || this.wanted !== name) return undefined;

    const tools = { machine: this.tools.workbench, reveal: this.reveal.bind(this) };
    const view = (this.open = this.views.get(name) ?? makeView(name, tools));
    this.views.set(name, view);
    this.element.setAttribute("aria-label", t(`code.figures.${name}`));
    this.element.dataset.widget = `figure:${name}`;
    this.element.replaceChildren(this.noProgram, view.element);
    this.element.hidden = false;
    this.element.scrollTop = 0;
    this.refresh();
    return view;
  }

  private refresh(): void {
    if (!this.open) return;
    this.noProgram.hidden = this.hasProgram;
    this.open.element.hidden = !this.hasProgram;
    if (this.hasProgram) this.open.refresh();
  }
}

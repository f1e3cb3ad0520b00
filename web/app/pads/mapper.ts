// The "press the input for…" dialog.

import type { Mapping, Pad } from "../../core/bridge/shapes.ts";
import {
  type Binding,
  fromEngine,
  type Profile,
  rebound,
  type Target,
  targets,
} from "../../core/pads/profile.ts";
import { element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { EnginePads } from "./engine-pads.ts";
import type { Gamepads } from "./gamepads.ts";
import { profileTools } from "./profile-tools.ts";
import type { Profiles } from "./profiles.ts";

// In the order that they are asked for.
const asked: Target[] = [
  "up",
  "down",
  "left",
  "right",
  "a",
  "b",
  "l",
  "r",
  "select",
  "start",
  "stickUp",
  "stickDown",
  "stickLeft",
  "stickRight",
];

function profileOf({ name, vendorId, productId }: Pad, mapping: Mapping): Profile {
  const bindings: Profile["bindings"] = {};
  targets.forEach((target, index) => {
    const bound = mapping.bindings[index];
    const binding = bound && fromEngine(bound);
    if (binding) bindings[target] = binding;
  });
  return { name, vendorId, productId, bindings };
}

export class Mapper {
  readonly dialog: HTMLDialogElement;
  private readonly choice: HTMLSelectElement;
  private readonly prompt = element("p", { class: "mapper-prompt", role: "status" });
  private readonly warning = element("p", { class: "mapper-warning", role: "status" });
  private readonly rows = new Map<Target, { row: HTMLButtonElement; words: HTMLElement }>();
  private readonly whenIdle: HTMLButtonElement[];
  private readonly whenAsking: HTMLButtonElement[];
  private pad: Pad | undefined;
  /** The first is being asked for. */
  private queue: Target[] = [];

  constructor(
    private readonly engine: EnginePads,
    private readonly gamepads: Gamepads,
    private readonly profiles: Profiles,
  ) {
    this.choice = element("select", { "aria-label": t("pads.controller") });
    this.choice.addEventListener("change", this.choosePad.bind(this));
    this.whenIdle = [
      this.button(t("pads.mapAll"), this.ask.bind(this, asked), "button primary"),
      this.button(t("pads.useDefault"), this.forget.bind(this)),
    ];
    this.whenAsking = [
      this.button(t("pads.leaveUnbound"), this.bind.bind(this, undefined)),
      this.button(t("pads.stop"), this.ask.bind(this, [])),
    ];
    this.dialog = this.build();
    this.dialog.addEventListener("close", () => {
      this.ask([]);
      engine.setMapping(false);
      this.dialog.remove();
    });
  }

  open(parent: HTMLElement): void {
    parent.append(this.dialog);
    this.dialog.showModal();
    this.engine.setMapping(true);
    const inUse = this.engine.playerInUse();
    this.pad = this.engine.list().pads.find(({ player }) => player === inUse);
    this.listPads();
    this.whenIdle[0]?.focus();
  }

  /** Keeps the chosen pad, if it is still there. */
  listPads(): void {
    const { pads } = this.engine.list();
    const options = pads.map(({ player, name }) =>
      element("option", { value: player }, `${t("pads.player", { player })} ${name}`),
    );
    const same = pads.find((pad) => pad.player === this.pad?.player && pad.name === this.pad.name);
    this.choice.replaceChildren(...options);
    this.choice.hidden = pads.length === 0;
    this.choice.value = String((same ?? pads[0])?.player);
    if (!same) this.choosePad();
    this.showControls();
  }

  /** Called after each poll. */
  update(): void {
    const mapping = this.pad && this.engine.mapping(this.pad.player - 1);
    targets.forEach((target, index) => {
      const { words = "", amount = 0 } = mapping?.bindings[index] ?? {};
      const shown = this.rows.get(target);
      if (!shown) return;
      setText(shown.words, words === "" ? "–" : words);
      shown.row.classList.toggle("held", amount > 0.55);
    });
    const captured = mapping?.captured;
    if (captured?.isReleased) this.bind(fromEngine(captured));
    else this.showPrompt(captured && fromEngine(captured));
  }

  private build(): HTMLDialogElement {
    for (const target of asked) {
      const words = element("span");
      const row = this.button(
        t(`pads.targets.${target}`),
        this.ask.bind(this, [target]),
        "mapper-row",
      );
      row.append(words);
      this.rows.set(target, { row, words });
    }
    const close = this.button(t("pads.close"), () => {
      this.dialog.close();
    });
    return element(
      "dialog",
      { class: "mapper", "aria-label": t("pads.mapTitle") },
      element("div", { class: "mapper-heading" }, element("b", {}, t("pads.mapTitle")), close),
      this.choice,
      this.prompt,
      element("div", { class: "mapper-buttons" }, ...this.whenIdle, ...this.whenAsking),
      element("div", { class: "mapper-rows" }, ...[...this.rows.values()].map(({ row }) => row)),
      this.warning,
      ...profileTools(this.profiles, this.showControls.bind(this)),
    );
  }

  private button(label: string, act: () => void, style = "button"): HTMLButtonElement {
    const button = element("button", { type: "button", class: style }, label);
    button.addEventListener("click", act);
    return button;
  }

  private choosePad(): void {
    this.pad = this.engine.list().pads.find(({ player }) => String(player) === this.choice.value);
    this.ask([]);
  }

  private ask(queue: Target[]): void {
    const hadFocus = [...this.whenIdle, ...this.whenAsking].find((each) => each.matches(":focus"));
    this.queue = queue;
    this.engine.capture(this.pad && queue.length > 0 ? this.pad.player - 1 : undefined);
    this.showControls();
    if (hadFocus?.hidden) (queue.length > 0 ? this.whenAsking : this.whenIdle)[0]?.focus();
  }

  private bind(binding: Binding | undefined): void {
    const [target, ...rest] = this.queue;
    const mapping = this.pad && this.engine.mapping(this.pad.player - 1);
    if (target && this.pad && mapping) {
      this.profiles.save([rebound(profileOf(this.pad, mapping), target, binding)]);
    }
    this.ask(rest);
  }

  private forget(): void {
    if (this.pad) this.profiles.forget(this.pad);
    this.showControls();
  }

  private showControls(): void {
    const isAsking = this.queue.length > 0;
    for (const button of this.whenIdle) button.hidden = isAsking || !this.pad;
    for (const button of this.whenAsking) button.hidden = !isAsking;
    for (const [target, { row }] of this.rows) {
      row.disabled = !this.pad;
      row.setAttribute("aria-current", String(target === this.queue[0]));
    }
    const problem = this.profiles.problem(this.pad);
    setText(this.warning, problem ? t(`pads.storageProblems.${problem.kind}`) : "");
    this.update();
  }

  private showPrompt(pressed: Binding | undefined): void {
    const [target] = this.queue;
    const absence = this.gamepads.absence ?? "none";
    let words = absence === "none" ? t("pads.connectOne") : t(`pads.absences.${absence}`);
    if (this.pad) words = t("pads.idle");
    if (target) words = t("pads.pressFor", { target: t(`pads.targets.${target}`) });
    if (pressed) words = "axis" in pressed ? t("pads.letAxisGo") : t("pads.letGo");
    setText(this.prompt, words);
    this.prompt.classList.toggle("asking", target !== undefined);
  }
}

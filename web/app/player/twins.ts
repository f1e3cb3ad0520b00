// Each ImGui control has an HTML twin that lies exactly over it. The pointer works the ImGui one;
// the keyboard and screen readers work the twin, whose focus ring then shows in the right place.

import type { ChoiceParameter, NumberParameter, Status } from "../../core/bridge/shapes.ts";
import type { Session } from "../../core/engine/session.ts";
import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { Notice } from "./notice.ts";
import { type NumberBinding, NumberField } from "./number-field.ts";

export interface Twin {
  /** Its widgets carry the engine's id for them in `data-widget`. */
  element: HTMLElement;
  show?(status: Status): void;
}

const rates = ["1/32", "1/16", "1/8", "1/4", "1/2", "1", "2", "4", "8"];

/** Acts on a click from the keyboard or a screen reader. ImGui has already seen any other. */
export function listenToKeyboardClicks(button: HTMLButtonElement, act: () => void): void {
  let isPointerPress = false;
  button.addEventListener("pointerdown", () => (isPointerPress = true));
  button.addEventListener("keydown", () => (isPointerPress = false));
  button.addEventListener("click", () => {
    if (!isPointerPress) act();
    isPointerPress = false;
  });
}

function buttonTwin(name: string, label: string, act: () => void): Twin {
  const attributes = { type: "button", "aria-label": label, title: label };
  const button = element("button", { ...attributes, "data-widget": `button:${name}` });
  listenToKeyboardClicks(button, act);
  return { element: button };
}

function playTwin(session: Session): Twin {
  const { element: button } = buttonTwin("play", t("player.play"), () => {
    session.setPlaying(!session.status().playing);
  });
  return {
    element: button,
    show({ playing }) {
      const label = playing ? t("player.pause") : t("player.play");
      if (button.title === label) return;
      button.title = label;
      button.setAttribute("aria-label", label);
    },
  };
}

function fieldInput(name: string, label: string): HTMLInputElement {
  return element("input", { class: "field", "aria-label": label, "data-widget": `field:${name}` });
}

function frameTwin(session: Session, notice: Notice): Twin {
  const binding: NumberBinding = {
    name: "frame",
    label: t("player.frame"),
    enter(text) {
      session.seek(text);
      session.setPlaying(false);
    },
    nudge(steps) {
      session.step(String(steps));
    },
  };
  const field = new NumberField(fieldInput(binding.name, binding.label), binding, notice);
  return {
    element: field.input,
    show({ frame }) {
      field.show(String(frame), frame);
    },
  };
}

function rateTwin(session: Session): Twin {
  const option = (rate: string): HTMLOptionElement =>
    element("option", { value: rate }, `${rate}×`);
  const attributes = { class: "field", "aria-label": t("player.rate"), title: t("player.rate") };
  const select = element("select", { ...attributes, "data-widget": "field:rate" });
  select.addEventListener("change", () => {
    session.setRate(select.value);
  });
  return {
    element: select,
    show({ rate }) {
      if (select.value === rate) return;
      // A link may give a speed that is not on the list.
      select.replaceChildren(...[...new Set([...rates, rate])].map(option));
      select.value = rate;
    },
  };
}

export function transportTwins(session: Session, notice: Notice): Twin[] {
  return [
    buttonTwin("reset", t("player.reset"), session.reset.bind(session)),
    buttonTwin("back", t("player.back"), session.step.bind(session, "-1")),
    playTwin(session),
    buttonTwin("forward", t("player.forward"), session.step.bind(session, "1")),
    frameTwin(session, notice),
    rateTwin(session),
  ];
}

export function choiceTwin(session: Session, { name, label, options }: ChoiceParameter): Twin {
  const radios = options.map((option) => {
    const radio = element("input", {
      type: "radio",
      name: `choice-${name}`,
      value: option.name,
      "aria-label": option.label,
      "data-widget": `option:${name}:${option.name}`,
    });
    radio.addEventListener("change", () => {
      session.set([[name, option.name]]);
    });
    return radio;
  });
  return {
    element: element("div", { role: "radiogroup", "aria-label": label }, ...radios),
    show({ texts }) {
      for (const radio of radios) radio.checked = radio.value === texts[name];
    },
  };
}

export function numberTwin(session: Session, notice: Notice, parameter: NumberParameter): Twin {
  const { name, label, unit, min, max } = parameter;
  const input = fieldInput(name, label);
  input.setAttribute("aria-valuemin", String(min));
  input.setAttribute("aria-valuemax", String(max));
  input.title = `${min} … ${max} ${unit}`.trim();

  const binding: NumberBinding = {
    name,
    label,
    enter(text) {
      session.set([[name, text]]);
    },
    nudge(steps) {
      session.set([[name, session.nudged(name, Number(session.status().values[name]), steps)]]);
    },
  };
  const field = new NumberField(input, binding, notice);
  return {
    element: input,
    show({ texts, values }) {
      field.show(texts[name] ?? "", Number(values[name]));
    },
  };
}

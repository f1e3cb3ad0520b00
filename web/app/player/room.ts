import type { DisplayCalls } from "../../core/bridge/calls.ts";
import type { Box } from "../../core/bridge/shapes.ts";
import { part } from "../common/dom.ts";

function isSet(inLab: Element, property: string): boolean {
  return getComputedStyle(inLab).getPropertyValue(property).trim() === "1";
}

/** The style sheet decides whether the lab shares a narrow window with text, and so folds up. */
export function isFolding(inLab: Element): boolean {
  return isSet(inLab, "--folds");
}

/** Whether a lab that does not fold still has room for only its controls or its figures. */
export function isNarrow(inLab: Element): boolean {
  return isSet(inLab, "--narrow");
}

/**
 * Tells the engine how much room it has, now and whenever that or the pixel ratio changes.
 * `probe` is as wide as the lab, and as tall as the style sheet lets its screen be. Its child is as
 * tall as the whole canvas may be, or has no height where there is no limit.
 */
export function followRoom(probe: HTMLElement, engine: DisplayCalls, onChange: () => void): void {
  const limit = part(probe, "div");
  const update = (): void => {
    const { clientWidth, clientHeight } = probe;
    engine.setRoom(clientWidth, clientHeight, devicePixelRatio, isFolding(probe));
    const zoom = Number(getComputedStyle(probe).getPropertyValue("--zoom"));
    engine.setFit(limit.clientHeight, zoom, !isSet(probe, "--hides-transport"));
    onChange();
  };
  const watchPixelRatio = (): void => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchPixelRatio, { once: true });
    update();
  };
  const observer = new ResizeObserver(update);
  observer.observe(probe);
  observer.observe(limit);
  watchPixelRatio();
}

/** Tells the style sheet of any room beside the screen that the engine has left for it. */
export function shareRoom(lab: HTMLElement, spare: Box | undefined): void {
  lab.toggleAttribute("data-spare", spare !== undefined);
  spare?.forEach((length, index) => {
    lab.style.setProperty(
      `--spare-${["left", "top", "width", "height"][index] ?? ""}`,
      `${length}px`,
    );
  });
}

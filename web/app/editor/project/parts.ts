// Small pieces that the project's views share.

import type { Workspace } from "../workspace.ts";
import { element } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";

export type Mark = "error" | "warning";

/** By path. */
export function marksOf({ report }: Workspace): Map<string, Mark> {
  const marks = new Map<string, Mark>(report.warnings.map(({ file }) => [file, "warning"]));
  return report.error ? marks.set(report.error.file, "error") : marks;
}

/** It follows a file's name. */
export function markSign(mark: Mark | undefined): HTMLElement | string {
  if (mark === undefined) return "";
  const attributes = {
    class: `file-mark ${mark}`,
    role: "img",
    "aria-label": t(`project.marks.${mark}`),
  };
  return element("span", attributes, "!");
}

export function lockSign(workspace: Workspace, path: string): HTMLElement | string {
  const attributes = { class: "file-lock", role: "img", "aria-label": t("project.locked") };
  return workspace.isReadOnly(path) ? element("span", attributes) : "";
}

/** Where an arrow key, Home or End leads in a row or a column of `count`. Undefined for other keys. */
export function indexAfterKey(
  key: string,
  axis: "row" | "column",
  index: number,
  count: number,
): number | undefined {
  const [back, forward] = axis === "row" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
  const indexes = {
    [back]: Math.max(index - 1, 0),
    [forward]: Math.min(index + 1, count - 1),
    Home: 0,
    End: count - 1,
  };
  return new Map(Object.entries(indexes)).get(key);
}

/** Scrolls `box` alone, and never the page around it. */
export function scrollWithin(box: HTMLElement, item: Element | null | undefined): void {
  if (!item) return;
  const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
  box.scrollLeft += Math.min(inner.left - outer.left, 0) || Math.max(inner.right - outer.right, 0);
  box.scrollTop += Math.min(inner.top - outer.top, 0) || Math.max(inner.bottom - outer.bottom, 0);
}

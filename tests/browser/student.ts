// What a student does with a lesson's tasks and with their progress.

import { readFileSync } from "node:fs";
import { expect } from "./fixtures.ts";

/** `within` is a page or a frame. */
export function writeTask(within, id: string) {
  const box = within.locator(`#task-${id}`);
  const editor = box.getByRole("textbox");
  return {
    box,
    editor,
    feedback: box.locator(".feedback"),
    status: box.locator(".code-status"),
    doneMark: box.locator(".done-mark"),
    open: () => box.locator(".open-editor").click(),
    check: () => box.getByRole("button", { name: "Check" }).click(),
    async write(source: string) {
      await editor.press("Control+a");
      await editor.page().keyboard.insertText(source);
      await expect(box.locator(".code-status")).not.toHaveAttribute("aria-busy");
    },
  };
}

export async function predict(within, id: string, answer: string) {
  const box = within.locator(`#task-${id}`);
  await box.getByRole("textbox").fill(answer);
  await box.getByRole("textbox").press("Enter");
  await expect(box.locator(".feedback")).not.toBeEmpty();
  return box.locator(".feedback");
}

async function downloaded(page, button: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path(), "utf8");
}

export const exportFile = (page) => downloaded(page, "Export");
export const labReport = (page) => downloaded(page, "Save a lab report");

export function importFile(page, name: string, text: string) {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator(".progress-tools input[type=file]").setInputFiles(file);
}

export async function reset(within) {
  await within.getByRole("button", { name: "Reset…" }).click();
  await within.getByRole("button", { name: "Erase it" }).click();
  await expect(within.locator(".progress-tools .feedback")).toContainText("erased");
}

/** Opens the Hand in dialog. `within` is a page or a frame. */
export async function handIn(within) {
  await within.locator(".progress-tools .hand-in").click();
  const dialog = within.locator(".hand-in-dialog");
  await expect(dialog).toBeVisible();
  const [name, id] = ["name", "id"].map((field) => dialog.locator(`input[name=${field}]`));
  return {
    dialog,
    name,
    id,
    async save(student?: { name: string; id: string }) {
      if (student) await name.fill(student.name);
      if (student) await id.fill(student.id);
      const arriving = dialog.page().waitForEvent("download");
      await dialog.locator(".primary").click();
      const download = await arriving;
      const text = readFileSync(await download.path(), "utf8");
      return { fileName: download.suggestedFilename(), text, content: JSON.parse(text) };
    },
  };
}

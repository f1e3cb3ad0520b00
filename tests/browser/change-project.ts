// Makes the changes that a task of "Making a game" asks for, in whatever project is open.

import { join } from "node:path";
import { applyPatch, createPatch } from "diff";
import { paths } from "../../web/node/paths.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { projectsOf } from "../support/game.ts";
import { expect, type Lab } from "./fixtures.ts";

/** The first line of each file that has been changed, by which the student's work is known later. */
export const ownMark = "// My own work.\n";

/** The project that each task's editor was last changed to, by its box. */
const reached = new WeakMap<Lab, Map<string, object>>();

async function addMascot({ page }: Lab, box, t, hands) {
  const files = box.getByRole("button", { name: t("project.files"), exact: true });
  await hands.press(files);
  const choosing = page.waitForEvent("filechooser");
  await hands.press(box.getByRole("button", { name: t("project.actions.open") }));
  await (await choosing).setFiles(join(paths.lessons, "sprites-and-sound/mascot.png"));
  const dialog = page.getByRole("dialog");
  await hands.choose(dialog.getByRole("radio", { name: t("pictures.formats.sprites") }));
  const add = t("pictures.add", { code: "mascot.c", header: "mascot.h" });
  await hands.press(dialog.getByRole("button", { name: add }));
  await expect(box.getByRole("tab", { name: "mascot.h" })).toBeAttached();
  if ((await files.getAttribute("aria-expanded")) === "true") await hands.press(files);
}

/** `wanted` is "answer" or "slip". `hands` are a keyboard's or a finger's. */
export async function changeProject(lab: Lab, lesson: string, id: string, wanted: string, hands) {
  const language = await lab.page.locator("html").getAttribute("lang");
  const projects = projectsOf(lesson, id, language);
  const earlier = reached.get(lab) ?? new Map();
  const before = earlier.get(`${lesson}/${id}`) ?? projects.starter;
  reached.set(lab, earlier.set(`${lesson}/${id}`, projects[wanted]));

  const box = lab.page.locator(`#task-${id}`);
  if ("mascot.c" in projects[wanted] && !("mascot.c" in before))
    await addMascot(lab, box, catalogueOf(language).t, hands);
  for (const [path, text] of Object.entries(before)) {
    if (text === projects[wanted][path]) continue;
    const own = (await lab.call("project"))[path].replace(ownMark, "");
    const changed = applyPatch(own, createPatch(path, text, projects[wanted][path]));
    expect(changed, `${id}: ${path}`).not.toBe(false);
    // A project of one file has no tabs.
    if (Object.keys(before).length > 1) await hands.openTab(box.getByRole("tab", { name: path }));
    await hands.type(ownMark + changed);
  }
}

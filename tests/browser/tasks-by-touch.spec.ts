import { parseLink } from "../../web/core/links/link.ts";
import { paths } from "../../web/node/paths.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { withGiven } from "../../web/node/site/tasks/read.ts";
import { predictions } from "../support/predictions.ts";
import { changeProject } from "./change-project.ts";
import { expect, phone, test } from "./fixtures.ts";
import { strategies } from "./keyboard-user.ts";
import { holdTimeStill, TouchUser } from "./touch-user.ts";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

const phones = [
  { held: "upright", folder: "", viewport: { width: 390, height: 664 } },
  { held: "upright and small", folder: "ja/", viewport: { width: 360, height: 640 } },
  { held: "sideways", folder: "", viewport: { width: 844, height: 390 } },
];

/** Its question, its answer, its Check button, the screen, and the parts of the lab that it names. */
async function partsOf(task, box, lab) {
  const own = (selector: string) => `#task-${task.id} ${selector}`;
  const widget = (id: string) => `[data-widget="${id}"]`;
  const scene = JSON.parse(await box.getAttribute("data-scene"));
  expect(scene.figures.length, task.id).toBeLessThanOrEqual(1);

  // A choice with one option is a way in, and goes once it has been taken.
  const names = scene.controls.map((entry) => entry.split(":")[0]);
  const isChoice = (name) => names.filter((each) => each === name).length > 1;
  const controls = [...new Set(names)].filter(
    (name) => scene.controls.includes(name) || isChoice(name),
  );
  expect(controls.length, task.id).toBeLessThanOrEqual(2);

  const usesKeys = await lab.page.locator(".touch-pad").isVisible();
  const drawn = [
    ...controls.map((name) => `control:${name}`),
    ...scene.figures.map((id) => `figure:${id}`),
  ];
  const answer = { predict: "input", choose: ".options", goal: "form" }[task.kind] ?? ".cm-editor";
  const hasScreen = (await box.getAttribute("data-labless")) === null;
  const essentials = [".question", answer, ".primary"].map(own);
  if (hasScreen) essentials.push(widget("screen"));
  const all = [...essentials, ...(usesKeys ? [".touch-pad"] : drawn.map(widget))];
  if (task.kind === "goal") all.push(task.marks.length > 0 ? ".goal-marks" : ".gauge");
  return { all, whileTyping: answer === ".cm-editor" ? [...essentials, own(".symbol-row")] : all };
}

async function answer(task, name: string, box, lab, whileTyping) {
  const user = new TouchUser(lab);
  if (task.kind === "program") {
    const tap = (target) => target.tap();
    const type = (text) => user.type(box.getByRole("textbox"), text, whileTyping);
    const hands = { press: tap, choose: tap, openTab: tap, type };
    await changeProject(lab, name.split("/")[0], task.id, "answer", hands);
  }
  if (task.kind === "predict")
    await user.type(box.getByRole("textbox"), predictions[name], whileTyping);
  if (task.kind === "write")
    await user.type(box.getByRole("textbox"), withGiven(task, task.answer), whileTyping);
  if (task.kind === "choose")
    await box
      .locator(".options label")
      .nth(task.options.findIndex(({ correct }) => correct))
      .tap();
  if (task.kind !== "goal") return;

  const { parameters, reserved } = parseLink(task.answer);
  for (const [parameter, value] of parameters) await user.setControl(parameter, value, whileTyping);
  if (reserved.input === undefined) return;
  if (name === "enemies/play") return user.steer(strategies[name]);
  await user.replay(reserved.input);
  const { frame } = await box.page().evaluate(() => window.subpixel.readouts());
  await user.letPass(Number(reserved.until) - frame);
}

for (const { name, tasks } of writtenLessons(readCourse(paths.lessons))) {
  for (const { held, folder, viewport } of phones) {
    test(`every task of ${folder}${name} can be done by touch alone, ${held}`, async ({
      lab,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await page.addInitScript(holdTimeStill);
      await lab.visit(`${folder}lessons/${name}.html`);
      const user = new TouchUser(lab);

      for (const task of tasks.data) {
        const box = page.locator(`#task-${task.id}`);
        const begin = box.locator(".set-up, .open-editor");
        await begin.evaluate((button) => button.scrollIntoView());
        await begin.tap();
        await expect(box).toHaveClass(/in-hand/);
        const parts = await partsOf(task, box, lab);
        await user.expectInView(parts.all, task.id);

        await answer(task, `${name}/${task.id}`, box, lab, () =>
          user.expectInView(parts.whileTyping, `${task.id}, with the keyboard up`),
        );
        await box.locator(".primary").tap();
        await expect(box.locator(".feedback"), task.id).toHaveAttribute("data-tone", "right");
        await user.expectInView([`#task-${task.id} .feedback strong`], `the verdict on ${task.id}`);
        await box.locator(".back-to-text").tap();
      }
      await expect(page.locator(".task.done")).toHaveCount(tasks.data.length);
    });
  }
}

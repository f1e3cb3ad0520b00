// Every task of a lesson, done by someone who has only a keyboard.

import { parseLink } from "../../web/core/links/link.ts";
import { withGiven } from "../../web/node/site/tasks/read.ts";
import { predictions } from "../support/predictions.ts";
import { changeProject } from "./change-project.ts";
import { expect, type Lab } from "./fixtures.ts";
import { KeyboardUser, strategies } from "./keyboard-user.ts";

/** Works the lab's own controls, or plays its game. */
async function reachGoal(task, name: string, box, user: KeyboardUser) {
  await user.press(box.getByRole("button", { name: "Set up the lab" }));
  await user.press(box.getByRole("button", { name: "Go to the lab" }));
  const { parameters } = parseLink(task.answer);
  for (const [parameter, value] of parameters) await user.setControl(parameter, value);
  if (name in strategies) await user.play(strategies[name]);
  await user.keyboard.press("Escape");
  await expect(box.getByRole("button", { name: "Go to the lab" })).toBeFocused();
}

/** How to give one wrong answer, and the right one. tests/core/grading.test.ts tries all the wrong. */
function attemptsAt(task, name: string, box, lab, user: KeyboardUser) {
  const type = (text) => user.type(box.getByRole("textbox"), String(text));
  if (task.kind === "predict")
    return { wrong: () => type(task.slips[0].answer), right: () => type(predictions[name]) };
  if (task.kind === "choose") {
    const pick = (isRight: boolean) => {
      const index = task.options.findIndex(({ correct }) => Boolean(correct) === isRight);
      return user.choose(box.getByRole("radio").nth(index));
    };
    return { wrong: () => pick(false), right: () => pick(true) };
  }
  if (task.kind === "write") {
    const write = (code) => type(withGiven(task, code));
    return { wrong: () => write(task.slips[0].code), right: () => write(task.answer) };
  }
  if (task.kind === "program") {
    const hands = {
      press: (button) => user.press(button),
      choose: (radio) => user.choose(radio),
      openTab: (tab) => user.openTab(box.getByRole("tab", { selected: true }), tab),
      type,
    };
    const [lesson] = name.split("/");
    const change = (wanted) => changeProject(lab, lesson, task.id, wanted, hands);
    return { wrong: () => change("slip"), right: () => change("answer") };
  }
  const { frame, ...parameters } = Object.fromEntries(new URLSearchParams(task.wrong));
  return {
    wrong: () => lab.call("set", parameters).then(() => lab.call("step", frame ?? 0)),
    right: () => reachGoal(task, name, box, user),
  };
}

export async function solveByKeyboard(lab: Lab, { name, tasks }) {
  const { page } = lab;
  await lab.visit(`lessons/${name}.html`);
  const user = new KeyboardUser(lab);
  await user.press(page.getByRole("link", { name: "Skip to the text" }));
  const kindsTried = new Set();
  for (const task of tasks.data) {
    const box = page.locator(`#task-${task.id}`);
    const feedback = box.locator(".feedback");
    const check = async () => {
      await feedback.evaluate((area) => area.replaceChildren());
      await user.press(box.getByRole("button", { name: /^Check/ }));
      await expect(feedback).toHaveText(/^(?!Playing the checks)\S/);
      return feedback.textContent();
    };
    const { wrong, right } = attemptsAt(task, `${name}/${task.id}`, box, lab, user);

    const carriesOn = task.kind === "program" && task.from !== undefined;
    const opening = /^(Set up the lab|Show a similar case|Open the (editor|project))$/;
    await user.press(box.getByRole("button", { name: carriesOn ? "Carry on" : opening }));
    if (task.kind === "write" || task.kind === "program")
      await expect(box.getByRole("textbox")).toBeVisible();
    // Every task of a kind takes a wrong answer by the same path.
    if (!kindsTried.has(task.kind)) {
      kindsTried.add(task.kind);
      expect(await check(), task.id).not.toContain("Correct.");
      await wrong();
      const explanations = await box
        .locator("template.explanation")
        .evaluateAll((all) => all.map(({ content }) => content.textContent));
      const words = await check();
      expect(words, task.id).toMatch(/^Not yet\./);
      expect(
        explanations.some((text) => words.includes(text)),
        task.id,
      ).toBe(true);
    }
    await expect(box.locator(".done-mark")).toBeEmpty();

    await right();
    expect(await check(), task.id).toMatch(/^Correct\./);
    await expect(box.locator(".done-mark")).toHaveText("Done");
  }
  const count = tasks.data.length;
  await expect(page.locator(".task-count")).toHaveText(`${count} of ${count} tasks done`);
}

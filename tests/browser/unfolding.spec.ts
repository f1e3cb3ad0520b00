import { paths } from "../../web/node/paths.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { expect, phone, test } from "./fixtures.ts";
import { TouchUser } from "./touch-user.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

function shown(page, kind: string): Promise<string[]> {
  return page
    .locator(`[data-widget^="${kind}:"]:visible`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.widget.replace(/^\w+:/, "")).sort());
}

const goTo = (place) => place.evaluate((element) => element.scrollIntoView());

for (const { name } of writtenLessons(readCourse(paths.lessons))) {
  test(`${name} opens small, and each button shows what it lists`, async ({ lab, page }) => {
    await lab.visit(`lessons/${name}.html`);
    await expect(page.locator(".lab[data-unfolding]")).toBeAttached();
    expect((await shown(page, "control")).length).toBeLessThanOrEqual(3);
    expect((await shown(page, "figure")).length).toBeLessThanOrEqual(1);

    const opening = await lab.call("get");
    for (const heading of await page.locator("article > h2[id]").all()) {
      await goTo(heading);
      await lab.settle(2);
    }
    expect(await lab.call("get")).toEqual(opening);

    for (const button of await page.locator("article .show-me[data-scene]").all()) {
      const { controls, figures } = JSON.parse(await button.getAttribute("data-scene"));
      const words = await button.textContent();
      await button.click();
      await expect.poll(() => shown(page, "figure"), words).toEqual(figures.toSorted());
      if (controls.includes("source")) await expect(page.locator(".lab .cm-editor")).toBeVisible();
      else await expect(page.locator(".lab .cm-editor")).toBeHidden();
      const whole = controls.filter((entry) => !entry.includes(":") && entry !== "source");
      await expect.poll(() => shown(page, "control"), words).toEqual(expect.arrayContaining(whole));
    }
  });
}

test("a section brings in its option and points at it, and what was set stays", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html");
  await page.getByRole("spinbutton", { name: "dx", exact: true }).fill("2.5");
  await goTo(page.locator("#int"));
  await expect.poll(() => shown(page, "option:number")).toEqual(["number:float", "number:int"]);
  await expect(page.locator('[data-points-at="control:number"]')).toBeVisible();
  await page.getByRole("radio", { name: "int" }).click();
  await expect(page.locator("[data-points-at]")).toHaveCount(0);

  await page.locator("h1").click();
  await page.evaluate(() => scrollTo(0, 0));
  // Or the ball would move in a way that nothing in sight explains.
  await expect(page.getByRole("radio", { name: "int" })).toBeChecked();
  expect(await lab.call("get")).toMatchObject({ dx: 2.5, number: "int" });
});

test("the switch, a link to a state and play.html show everything", async ({ lab, page }) => {
  const all = ["errorOverTime", "magnifier", "variables", "velocities"];
  await lab.visit("lessons/any-angle.html");
  const copied = await lab.call("link");
  await page.getByRole("button", { name: "Show everything" }).click();
  await expect.poll(() => shown(page, "figure")).toEqual(all);
  for (const address of [copied, "lessons/any-angle.html#dx=2"]) {
    await lab.visit(address);
    expect(await shown(page, "figure")).toEqual(all);
    await expect(page.getByRole("radio", { name: "DDA" })).toBeVisible();
  }
});

test("another language goes on unfolding", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html");
  await lab.call("set", { dx: 3 });
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page.getByRole("button", { name: "すべて表示" })).toHaveAttribute(
    "aria-pressed",
    "false",
  );
  expect(await lab.value("dx")).toBe(3);
});

test("a link lists figures and options, and names one that is wrong", async ({ lab, page }) => {
  await lab.visit("play.html#controls=number:int,dx&figures=magnifier,plot&captions=none");
  expect(await shown(page, "option")).toEqual(["number:float", "number:int"]);
  expect(await shown(page, "figure")).toEqual(["magnifier"]);
  expect(await shown(page, "caption")).toEqual([]);
  await expect(page.getByRole("alert")).toContainText("“plot” is not one of them");
  expect(await lab.call("link")).toContain("figures=magnifier&captions=none");
});

test("a goal is marked on the screen, and a miss says how far it is", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html");
  const task = page.locator("#task-target");
  await task.getByRole("button", { name: "Set up the lab" }).click();
  await expect(page.locator(".goal-marks circle")).toBeVisible();
  await lab.call("set", { angle: -30, speed: 2 });
  await task.getByRole("button", { name: "Check" }).click();
  await expect(task.getByRole("status")).toContainText("The aim is too low.");
  // 50 frames at (1.576, −1.231) end at (98.8, 78.4), and the goal is within a pixel of (100, 80).
  await lab.call("set", { angle: -38, speed: 2 });
  await task.getByRole("button", { name: "Check" }).click();
  await expect(task.getByRole("status")).toContainText("78. That is 1 less than the goal");
});

for (const [width, height] of [
  [390, 664],
  [360, 640],
  [844, 390],
  [683, 384],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...phone, viewport: { width, height } });

    test("with everything shown, each drawer opens in sight and leaves some text", async ({
      lab,
      page,
    }) => {
      await lab.visit("lessons/sphere.html#method=shell");
      await goTo(page.locator("article > h2").first());
      const user = new TouchUser(lab);
      const contents = {
        Settings: '[data-widget="slider:tolerance"]',
        Figures: '[data-widget^="figure:"]:not([hidden])',
        Keys: ".touch-pad",
        Values: "#screen-in-words",
      };
      for (const [name, selector] of Object.entries(contents)) {
        const button = page.getByRole("button", { name, exact: true });
        if ((await button.getAttribute("aria-expanded")) === "false") await button.tap();
        await user.expectInView([selector, '[data-widget="screen"]', ".lab-bar"], name);
        const box = await page.locator(".lab").boundingBox();
        expect(Math.max(box.x, height - box.y - box.height), name).toBeGreaterThan(185);
      }
    });
  });
}

test("on a projector the words and the controls grow with the screen", async ({ lab, page }) => {
  const heights = async () => [
    (await page.locator('[data-widget="field:frame"]').boundingBox()).height,
    (await page.locator(".lab-bar").boundingBox()).height,
  ];
  for (const address of ["lessons/any-angle.html", "play.html"]) {
    await page.setViewportSize({ width: 1366, height: 768 });
    await lab.visit(address);
    const [field, bar] = await heights();
    await page.setViewportSize({ width: 1920, height: 1080 });
    await expect.poll(async () => (await heights())[0]).toBeGreaterThan(1.25 * field);
    expect((await heights())[1]).toBeGreaterThan(1.25 * bar);
  }
});

test("a reader who scrolls past a section's button is offered it on the lab", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html");
  const button = page.locator("#speed ~ p > .show-me").first();
  await button.evaluate((passed) => scrollBy(0, passed.getBoundingClientRect().bottom));
  const [before, prompt] = [await lab.scrollY(), page.locator(".section-prompt")];
  await expect(prompt).toHaveText(await button.textContent());
  await prompt.click();
  await expect(prompt).toBeHidden();
  expect(await lab.value("aim")).toBe("angle");
  expect(await lab.scrollY()).toBe(before);
});

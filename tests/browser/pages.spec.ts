import { globSync } from "node:fs";
import { unpack } from "../../web/core/project/packed.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { paths } from "../../web/node/paths.ts";
import { expectNoViolations } from "./axe.ts";
import { expect, phone, test } from "./fixtures.ts";

/** Every home page, glossary, reference and lesson of the built site, in both languages. */
const pages = globSync("**/*.html", { cwd: paths.dist })
  .filter((path) => !["play.html", "subpixel-offline.html"].includes(path))
  .sort();

/** Presses each button that holds a state of the lab, and says what it wanted and what opened. */
function pressShowButtons(page) {
  return page.evaluate(async () => {
    const results = [];
    for (const button of document.querySelectorAll("[data-show]")) {
      button.click();
      const link = await window.subpixel.link();
      const notice = document.querySelector(".lab-notice").textContent;
      results.push({ shown: button.dataset.show, link, notice });
    }
    return results;
  });
}

/** A link has a long program as a project. */
function unpackProgram(link: URLSearchParams) {
  if (!link.has("project")) return;
  const { files } = unpack(link.get("project"), catalogueOf("en").t);
  link.set("source", [...files.values()].join(""));
  link.delete("project");
}

function expectOpened({ shown, link, notice }) {
  const wanted = new URLSearchParams(shown);
  const opened = new URLSearchParams(new URL(link).hash.slice(1));
  expect(notice, shown).toBe("");
  expect(opened.get("frame") ?? "0", shown).toBe(wanted.get("until") ?? wanted.get("frame") ?? "0");
  // A link holds only the input that has been played.
  expect(wanted.get("input") ?? "").toContain(opened.get("input") ?? "");
  for (const key of ["frame", "until", "input"]) wanted.delete(key);
  for (const each of [wanted, opened]) unpackProgram(each);
  // A link gives a fraction in its lowest terms.
  for (const [key, text] of wanted) {
    const [one, other] = [text, opened.get(key) ?? ""].map((each) => each.split("/").map(Number));
    if (one[0] * other[1] === one[1] * other[0]) wanted.set(key, opened.get(key));
  }
  // With reduced motion every button comes to rest.
  wanted.set("paused", "1");
  if (wanted.get("rate") === "1") wanted.delete("rate");
  expect(Object.fromEntries(opened)).toMatchObject(Object.fromEntries(wanted));
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const path of pages) {
  // Each language takes one theme, which covers both at half the cost.
  const colorScheme = path.startsWith("ja/") ? "dark" : "light";

  test(`${path} passes axe (${colorScheme}), fits a phone, and opens every "show me"`, async ({
    lab,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await lab.visit(path);
    await expectNoViolations(page);

    await page.setViewportSize(phone.viewport);
    await lab.settle(3);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const cutOff = await page
      .locator("pre, .equation")
      .evaluateAll((blocks) =>
        blocks
          .filter((each) => each.checkVisibility() && each.scrollWidth > each.clientWidth + 2)
          .map((each) => each.textContent),
      );
    expect(cutOff).toEqual([]);

    const results = await pressShowButtons(page);
    expect(results.length > 2).toBe(!/(glossary|gba)\.html/.test(path));
    results.forEach(expectOpened);
  });
}

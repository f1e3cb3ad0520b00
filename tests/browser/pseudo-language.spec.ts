// A language is added by its catalogues alone.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OwnLocales } from "../support/locales.ts";
import { expect, Lab } from "./fixtures.ts";
import { test } from "./hosts.ts";

/** The words of a part of the page that did not come from a catalogue. */
async function plainWords(part) {
  const text = await part.evaluate((root) => {
    const labels = [...root.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
    return [root.textContent, ...labels].join(" ");
  });
  const outside = text.replace(/«[^«»]*»/g, " ").replace(/«[^«»]*»/g, " ");
  const keyNames = /Select|Start|Enter|Space|Backspace/g;
  return [...new Set(outside.replace(keyNames, " ").match(/[A-Za-z]{4,}/g))];
}

test("a generated language reaches the lab, the compiler and the site", async ({ page, host }) => {
  const folder = test.info().outputPath();
  const locales = new OwnLocales(join(folder, "locales"));
  const course = join(folder, "course");
  mkdirSync(course);
  writeFileSync(
    join(course, "course.yaml"),
    "languages: [qps, en]\nparts: [{ title: A, lessons: [subpixel/disc] }]",
  );
  expect(locales.run("tools/pseudo-language.ts", locales.folder).stderr).toBe("");
  expect(locales.run("web/node/cli/main.ts", "build", course).stderr).toBe("");
  const site = await host({ folder: join(course, "dist") });
  const lab = new Lab(page);

  await lab.visit(`${site}lessons/disc.html`);
  await expect(page.locator("html")).toHaveAttribute("lang", "qps");
  await page.locator(".everything").click();
  await expect(page.getByRole("radio", { name: "«sqúáré róót»" })).toBeVisible();
  expect(await plainWords(page.locator(".progress-tools"))).toEqual([]);
  expect(await plainWords(page.locator(".lab"))).toEqual([]);

  await lab.visit(`${site}play.html#lab=code&lang=qps&source=int main(){return x;}`);
  await expect(page.locator(".code-status")).toContainText("«“x” hás ñót bééñ déçláréd.");
  await page.getByRole("button", { name: "«Sháré»" }).click();
  await expect(page.getByRole("option", { name: "Pséúdó", selected: true })).toBeAttached();
});

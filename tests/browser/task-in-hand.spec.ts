import { expect, phone, test } from "./fixtures.ts";

test.use({ ...phone, viewport: { width: 390, height: 740 } });

test("a task stays in hand as the editor of the one before it closes", async ({ lab, page }) => {
  await lab.visit("ja/lessons/sprites-and-sound.html");
  for (const id of ["follow", "dma"]) {
    const box = page.locator(`#task-${id}`);
    const open = box.locator(".open-editor");
    await open.evaluate((button) => {
      button.scrollIntoView({ block: "end" });
      scrollBy(0, 100);
    });
    await open.tap();
    await expect(box.locator(".cm-editor")).toBeVisible();
    await lab.settle();
    await expect(box).toHaveClass(/in-hand/);
    await box.locator(".back-to-text").tap();
  }
});

test("a right verdict leads on, and a task that is not passed is named in the next", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/screen-and-keys.html");
  const [first, second] = await page.locator('.task[data-kind="program"]').all();
  const write = async (lines: string) => {
    await first.getByRole("textbox").press("Control+a");
    await page.keyboard.insertText(`#include <gba.h>\nint main(void) {\n${lines}\nwhile (1);\n}`);
    await first.locator(".primary").tap();
  };
  const displayOn = "REG_DISPCNT = 0x403; // mine";
  const readOn = first.getByRole("button", { name: "Read on" });

  await first.locator(".open-editor").tap();
  await write(`${displayOn}\nif (keys_held() && KEY_RIGHT) VRAM[0] = 1;`);
  await expect(first.locator(".feedback")).toContainText(/1 of 2.*warns about line 4.*single &/);
  await expect(readOn).toBeHidden();
  await first.locator(".back-to-text").tap();
  await second.locator(".carry-on").tap();
  await expect(second.locator(".project-notice")).toContainText("earlier task is not passed");
  await second.locator(".back-to-text").tap();

  await first.locator(".open-editor").tap();
  await write(`${displayOn}\nVRAM[80 * 240 + 120] = 0x7FFF;`);
  await expect(readOn).toBeInViewport({ ratio: 1 });
  await readOn.tap();
  await expect(first).not.toHaveClass(/in-hand/);
});

test("the whole profile opens from its headline, and closes again", async ({ lab, page }) => {
  await lab.visit("lessons/fast-enough.html");
  const box = page.locator("#task-fixed");
  await box.locator(".open-editor").tap();
  const details = box.getByRole("button", { name: "Details" });
  const costliest = box.locator(".frame-parts").getByText("move_sparks");
  await expect(costliest).toBeAttached();
  await details.tap();
  await expect(costliest).toBeInViewport({ ratio: 1 });
  await expect(box.locator(".frame-parts")).toBeInViewport({ ratio: 0.9 });
  await details.tap();
  await expect(costliest).not.toBeInViewport();
  await expect(box.locator(".primary")).toBeInViewport();
});

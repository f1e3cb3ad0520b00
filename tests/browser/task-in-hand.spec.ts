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
  await write(displayOn);
  await expect(first.locator(".feedback")).toHaveAttribute("data-tone", "wrong");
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

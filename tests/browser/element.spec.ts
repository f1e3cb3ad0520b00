import { PNG } from "pngjs";
import { expect } from "./fixtures.ts";
import { hostPage, test } from "./hosts.ts";

const recorder = `<script>
  window.seen = [];
  for (const type of ["change", "task"]) addEventListener(type, ({ detail }) => seen.push(detail));
  addEventListener("message", ({ data }) => data.subpixel || seen.push(data));
</script>`;

async function visit(page, host, body: string) {
  const script = `<script src="${await host()}subpixel.js"></script>`;
  await page.goto(
    await host({
      prefix: "/none/",
      files: { "index.html": hostPage(recorder + script + script + body) },
    }),
  );
  return page.locator("subpixel-lab");
}

const seen = (page) => expect.poll(() => page.evaluate(() => window.seen));

test("the element takes attributes, follows them, and has the whole API", async ({
  page,
  host,
}) => {
  const lab = await visit(
    page,
    host,
    '<subpixel-lab id="a" data-x="1" number="fixed" x0="0" dx="1/3" storeRounded="off" paused></subpixel-lab>',
  );
  const frame = page.frameLocator("iframe");
  const results = await lab.evaluate(async (element) => {
    await element.ready;
    await element.step(600);
    const { x } = await element.readouts();
    element.setAttribute("dx", "０，５");
    const { dx } = await element.get();
    const refusal = await element
      .set({ dx: "fast" })
      .catch((error) => error instanceof Error && error.message);
    await element.reset();
    await element.play();
    await element.pause();
    const pixels = await element.pixels();
    return [
      x,
      dx,
      refusal,
      pixels instanceof Uint16Array && pixels.length,
      (await element.describe()).length,
      await element.link(),
    ];
  });
  expect(results).toEqual([
    199.21875,
    0.5,
    expect.stringContaining("dx takes"),
    38400,
    13,
    expect.stringContaining("dx=0.5"),
  ]);
  await expect(frame.getByRole("alert")).toBeEmpty();
  await seen(page).toContainEqual({ lab: "motion", params: expect.objectContaining({ dx: 0.5 }) });

  await lab.evaluate((element) => element.setAttribute("dx", "99"));
  await expect(frame.getByRole("alert")).toContainText("dx takes");
  await lab.evaluate((element) => element.removeAttribute("dx"));
  await expect(frame.getByRole("alert")).toBeEmpty();

  // A slider is a change too, and the state outlives a move to elsewhere in the page.
  await frame.getByRole("spinbutton", { name: "dy", exact: true }).fill("2");
  await page.keyboard.press("Enter");
  await seen(page).toContainEqual({ lab: "motion", params: expect.objectContaining({ dy: 2 }) });
  expect(await lab.evaluate((element) => document.body.appendChild(element).get())).toMatchObject({
    dy: 2,
  });

  await lab.evaluate((element) => (element.lang = "ja"));
  await expect(frame.getByRole("button", { name: "共有" })).toBeVisible();
});

test("it fits its height, and tells Canvas and H5P too", async ({ page, host }) => {
  const lab = await visit(page, host, '<subpixel-lab lab="line" paused></subpixel-lab>');
  const body = page.frameLocator("iframe").locator("body");
  await lab.evaluate((element) => element.ready);
  for (const width of [1300, 380, 800]) {
    await page.setViewportSize({ width, height: 768 });
    const isFitted = () =>
      body.evaluate(async (inner) => {
        const before = innerHeight;
        for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
        return (
          before === innerHeight &&
          Math.ceil(inner.getBoundingClientRect().height) === innerHeight &&
          innerWidth
        );
      });
    await expect.poll(isFitted).toBe(width - 16);
  }
  const { height } = await lab.boundingBox();
  await seen(page).toContainEqual({ subject: "lti.frameResize", height });
  await seen(page).toContainEqual({ context: "h5p", action: "resize", scrollHeight: height });
});

test("a frame comes to rest with no scroll bar, whatever its host adds or takes", async ({
  page,
  host,
}) => {
  const address = `${await host()}play.html#lab=code&paused=1`;
  await visit(
    page,
    host,
    `<iframe width="1000" data-extra="2" style="border: 0" src="${address}"></iframe>
    <iframe width="1000" data-extra="0" style="box-sizing: border-box" src="${address}"></iframe>
    <script>
      addEventListener("message", ({ data, source }) => {
        const frame = [...document.querySelectorAll("iframe")].find((each) => each.contentWindow === source);
        if (data.subject === "lti.frameResize") frame.height = data.height + Number(frame.dataset.extra);
      });
    </script>`,
  );
  for (const frame of await page.locator("iframe").all()) {
    await frame.scrollIntoViewIfNeeded();
    await frame.contentFrame().locator(".code-status").waitFor();
    const isAtRest = () =>
      frame
        .contentFrame()
        .locator("html")
        .evaluate(async (root) => {
          const before = innerHeight;
          for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
          return before === innerHeight && before < 1000 && root.scrollHeight <= innerHeight;
        });
    await expect.poll(isAtRest).toBe(true);
  }
});

test("Tab reaches a lab that has not started, and passes through its editor", async ({
  page,
  host,
}) => {
  const source = "int main() {}";
  const lab = await visit(
    page,
    host,
    `<button>Before</button><div style="height: 9000px"></div>
    <subpixel-lab lab="code" source="${source}" paused></subpixel-lab><button>After</button>`,
  );
  await page.getByRole("button", { name: "Before" }).focus();
  await page.keyboard.press("Tab");
  await expect(lab.locator("iframe")).toBeFocused();
  const editor = page.frameLocator("iframe").getByRole("textbox", { name: "C source code" });
  await editor.waitFor();

  let hasMetEditor = false;
  const hasFocus = (place) => place.evaluate((each) => each.matches(":focus"));
  for (let i = 0; i < 60 && !(await hasFocus(page.getByRole("button", { name: "After" }))); i++) {
    await page.keyboard.press("Tab");
    hasMetEditor ||= await hasFocus(editor);
  }
  await expect(page.getByRole("button", { name: "After" })).toBeFocused();
  expect([hasMetEditor, await editor.textContent()]).toEqual([true, source]);
});

test("messages count only from the right window, and in a known version", async ({
  page,
  host,
}) => {
  const lab = await visit(
    page,
    host,
    '<subpixel-lab dx="1" paused></subpixel-lab><iframe id="other"></iframe>',
  );
  await lab.evaluate((element) => element.ready);
  const dx = await lab.evaluate(async (element) => {
    const call = { type: "call", id: -1, method: "set", args: [{ dx: 2 }] };
    window.target = element.shadowRoot.querySelector("iframe").contentWindow;
    window.target.postMessage({ subpixel: 2, ...call }, "*");
    document.querySelector("#other").contentWindow.eval(`
      parent.target.postMessage(${JSON.stringify({ subpixel: 1, ...call })}, "*");
      parent.postMessage({ subpixel: 1, type: "task", detail: "forged" }, "*");`);
    await element.get();
    return (await element.get()).dx;
  });
  expect(dx).toBe(1);
  await seen(page).not.toContain("forged");
});

test("a whole lesson is embedded without the navigation, and reports its tasks", async ({
  page,
  host,
}) => {
  await visit(
    page,
    host,
    '<div lang="ja"><subpixel-lab lesson="any-angle" paused></subpixel-lab></div>',
  );
  const frame = page.frameLocator("iframe");
  await frame.locator("#task-where input").fill("90");
  await frame.locator("#task-where").getByRole("button", { name: "答えて確かめる" }).click();
  await seen(page).toContainEqual({ task: "any-angle/where", correct: true });
  await expect(frame.locator(".site-header")).toBeHidden();
  await expect(frame.locator(".neighbours")).toBeHidden();
});

test("twenty labs start when scrolled to, rest out of view, keep their state and outlive WebGL", async ({
  page,
  host,
}) => {
  const markup = Array.from(
    { length: 20 },
    (_, index) => `<subpixel-lab lab="line" x1="${100 + index}" zoom="1" paused></subpixel-lab>`,
  );
  await page.setViewportSize({ width: 500, height: 400 });
  const labs = await visit(page, host, markup.join("<hr>"));
  await labs.first().evaluate((element) => element.set({ y1: 7 }).then(() => element.play()));
  expect(await page.locator("iframe").count()).toBeLessThan(4);

  for (let index = 1; index < 20; index++) {
    await labs.nth(index).scrollIntoViewIfNeeded();
    await labs.nth(index).frameLocator("iframe").locator(".lab[data-state=ready]").waitFor();
  }
  const first = labs.first();
  const frameNow = () => first.evaluate(async (element) => (await element.readouts()).frame);
  const resting = await frameNow();
  await labs.last().evaluate((element) => element.step(5));
  expect(await frameNow()).toBe(resting);

  // The browser has probably taken it already.
  const inner = first.frameLocator("iframe");
  await inner
    .locator("canvas:not(.stand-in)")
    .evaluate((canvas) =>
      canvas.getContext("webgl").getExtension("WEBGL_lose_context")?.loseContext(),
    );
  await first.scrollIntoViewIfNeeded();
  await expect.poll(frameNow).not.toBe(resting);
  expect(
    await first.evaluate((element) => element.step(999).then(() => element.get())),
  ).toMatchObject({ x1: 100, y1: 7 });
  await expect(inner.locator(".stand-in")).toBeVisible();
  const showsLine = async () => {
    const { data } = PNG.sync.read(await inner.locator('[data-widget="screen"]').screenshot());
    return data.includes(Buffer.from([255, 173, 41, 255]));
  };
  await expect.poll(showsLine).toBe(true);
});

test("the page around it keeps its keys, scrolling, title and styles", async ({ page, host }) => {
  const lab = await visit(
    page,
    host,
    '<input><subpixel-lab lab="bounce"></subpixel-lab><p style="height: 3000px">',
  );
  await lab.evaluate((element) => element.ready);
  await page.locator("input").first().pressSequentially("xz as");
  await expect(page.locator("input").first()).toHaveValue("xz as");
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(
    await page.evaluate(() => [document.title, document.styleSheets.length, history.length]),
  ).toEqual(["Course", 0, 2]);
});

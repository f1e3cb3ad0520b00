import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { paths } from "../../web/node/paths.ts";
import { expect } from "./fixtures.ts";
import { expectWorkingLesson, hostPage, test } from "./hosts.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const lab = '<subpixel-lab lab="line" x0="0" y0="0" x1="3" y1="8"></subpixel-lab>';

async function expectWorkingElement(frame) {
  const { points } = await frame.locator("subpixel-lab").evaluate((element) => element.readouts());
  expect(points.map(([x]) => x)).toEqual([0, 0, 1, 1, 2, 2, 2, 3, 3]);
}

test("it works from a sub-path of another origin, with wasm as octet-stream", async ({
  page,
  host,
}) => {
  const site = `${await host({ prefix: "/~staff/my course/" })}~staff/my%20course/`;
  const body = `<script src="${site}subpixel.js"></script>${lab}<iframe id="lesson" width="1250" height="700" src="${site}lessons/dda.html?embed"></iframe>`;
  await page.goto(await host({ prefix: "/none/", files: { "index.html": hostPage(body) } }));
  await expectWorkingElement(page);
  await expectWorkingLesson(page.frameLocator("#lesson"));
  await expect(page.frameLocator("#lesson").locator(".site-header")).toBeHidden();
});

test("it works inside a sandbox that allows only scripts, with no CORS", async ({ page, host }) => {
  const frame = (id, src) =>
    `<iframe id="${id}" sandbox="allow-scripts" width="1250" height="700" src="${src}"></iframe>`;
  const files = {
    "host.html": hostPage(frame("lesson", "lessons/dda.html") + frame("element", "inner.html")),
    "inner.html": hostPage(`<script src="subpixel.js"></script>${lab}`),
  };
  await page.goto(`${await host({ files })}host.html`);
  await expectWorkingLesson(page.frameLocator("#lesson"));
  await expectWorkingElement(page.frameLocator("#element"));
});

test("it breaks no rule of a policy of 'self' and 'wasm-unsafe-eval'", async ({ page, host }) => {
  const complaints = [];
  page.on(
    "console",
    (message) => /Content Security/.test(message.text()) && complaints.push(message.text()),
  );
  const site = await host({
    headers: {
      "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    },
    files: { "host.html": hostPage(`<script src="subpixel.js"></script>${lab}`) },
  });
  await page.goto(`${site}host.html`);
  await expectWorkingElement(page);
  await page.goto(`${site}lessons/dda.html`);
  await expectWorkingLesson(page);
  await page.getByRole("button", { name: "Share" }).click();
  await page.frameLocator("dialog iframe").locator(".lab[data-state=ready]").waitFor();
  expect(complaints).toEqual([]);
});

test("where a policy forbids WebAssembly, the page and the element say what to allow", async ({
  page,
  host,
}) => {
  const site = await host({
    headers: { "content-security-policy": "default-src 'self'" },
    files: { "host.html": hostPage(`<script src="subpixel.js"></script>${lab}`) },
  });
  await page.goto(`${site}host.html`);
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("wasm-unsafe-eval");
  await expect(page.locator("subpixel-lab").evaluate((element) => element.ready)).rejects.toThrow(
    /wasm-unsafe-eval/,
  );
});

test("it works from file://", async ({ page }, testInfo) => {
  const site = pathToFileURL(paths.dist).href;
  await page.goto(`${site}/ja/lessons/dda.html`);
  await expectWorkingLesson(page);
  writeFileSync(
    testInfo.outputPath("host.html"),
    hostPage(`<script src="${site}/subpixel.js"></script>${lab}`),
  );
  await page.goto(pathToFileURL(testInfo.outputPath("host.html")).href);
  await expectWorkingElement(page);
});

test("a lab works in a MkDocs site, which keeps its own shortcuts", async ({
  page,
  host,
}, testInfo) => {
  const project = testInfo.outputPath("mkdocs");
  mkdirSync(join(project, "docs"), { recursive: true });
  cpSync(paths.dist, join(project, "docs/subpixel"), { recursive: true });
  // The recipe in docs/teachers/getting-started.md. This theme's highlighter would come from another site.
  writeFileSync(
    join(project, "mkdocs.yml"),
    "site_name: Graphics\ntheme: { name: mkdocs, highlightjs: false }\nextra_javascript: [subpixel/subpixel.js]\n",
  );
  writeFileSync(join(project, "docs/index.md"), "# Graphics\n");
  writeFileSync(join(project, "docs/lines.md"), `# Lines\n\nTry it:\n\n${lab}\n`);
  execFileSync("mkdocs", ["build", "--quiet"], { cwd: project });

  const site = await host({ folder: join(project, "site") });
  await page.route(
    (url) => !url.href.startsWith(site),
    (route) => route.abort(),
  );
  await page.goto(`${site}lines/`);
  await expectWorkingElement(page);
  await page.frameLocator("iframe").getByRole("button", { name: "Step forward" }).press("Enter");
  expect(
    await page.locator("subpixel-lab").evaluate((element) => element.readouts()),
  ).toMatchObject({ frame: 1 });
  await page.getByRole("heading", { name: "Lines" }).click();
  await page.keyboard.press("p");
  await expect(page).toHaveURL(site);
});

// Servers that stand for the places where teachers put the site.

import { readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { paths } from "../../web/node/paths.ts";
import { serve } from "../../web/node/site/server.ts";
import { test as base } from "./fixtures.ts";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

interface Host {
  folder?: string;
  /** Where the folder's files are. */
  prefix?: string;
  headers?: Record<string, string>;
  /** Further files, by path. */
  files?: Record<string, string | Uint8Array>;
}

/** None sends CORS headers, and all serve wasm as octet-stream. `host` returns the server's address. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  host: async ({}, use) => {
    const servers = [];
    await use(async ({ folder = paths.dist, prefix = "/", headers, files = {} }: Host = {}) => {
      const { server, address } = await serve((request, response) => {
        const path = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
        const file = join(folder, path.slice(prefix.length));
        const isThere =
          path.startsWith(prefix) && statSync(file, { throwIfNoEntry: false })?.isFile();
        const body = files[path.slice(1)] ?? (isThere ? readFileSync(file) : undefined);
        response.writeHead(body === undefined ? 404 : 200, {
          "content-type": types[extname(path)] ?? "application/octet-stream",
          ...headers,
        });
        response.end(body);
      }, 0);
      servers.push(server);
      return address;
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  // Nothing may throw, in any frame.
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(page);
    base.expect(faults).toEqual([]);
  },
});

export function hostPage(body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title>${body}`;
}

/** In a page or a frame that shows the DDA lesson: its text, a task and the interpreter all work. */
export async function expectWorkingLesson(frame) {
  await frame.locator(".lab[data-state=ready]").waitFor();
  const task = frame.locator("#task-remainder");
  await task.getByRole("textbox").fill("2");
  await task.getByRole("textbox").press("Enter");
  await base.expect(task.locator(".feedback")).toContainText(/Correct|正解/);
  await frame.locator(".open-editor").click();
  await base.expect(frame.locator(".code-status")).toContainText("dda_step(");

  // The maths is laid out in its own font, and so is the editor.
  const look = await frame.locator("body").evaluate(async () => ({
    strut: getComputedStyle(document.querySelector("article > p .katex [class*=strut]")).height,
    editor: getComputedStyle(document.querySelector(".cm-scroller")).display,
    fonts: await Promise.any(
      [...document.fonts]
        .filter(({ family }) => family.includes("KaTeX_Math"))
        .map((font) => font.load().then(() => "loaded")),
    ),
  }));
  base
    .expect(look)
    .toEqual({ strut: base.expect.not.stringMatching(/^0px/), editor: "flex", fonts: "loaded" });
}

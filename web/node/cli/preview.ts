// Serves a course, and builds it again whenever one of its files is saved. A build that fails leaves
// the last good one up.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { watch } from "chokidar";
import { html } from "../../core/text/html.ts";
import { adviceOn } from "../site/advice.ts";
import { readCourse } from "../site/course.ts";
import { folderHandler, serveNear } from "../site/server.ts";
import { type BuildOptions, buildSite } from "../site/site.ts";
import { UsageError } from "../source-file.ts";

// An editor may save in several steps.
const settleMs = 150;
// A lesson may name a file of any kind.
const notSource = /(^|[/\\])(\.|node_modules([/\\]|$))|^dist([/\\]|$)/;

class LiveBuild {
  readonly folder = mkdtempSync(join(tmpdir(), "subpixel-"));
  /** What web/app/pages/live.ts asks for. It is 0 until a build has succeeded. */
  state: { number: number; problem?: string } = { number: 0 };
  private queue = Promise.resolve();

  constructor(
    private readonly course: string,
    private readonly edition: BuildOptions["edition"],
  ) {}

  /** After any that is under way. */
  run(): Promise<void> {
    return (this.queue = this.queue.then(() => this.build()));
  }

  private async build(): Promise<void> {
    try {
      (await buildSite(this.course, { isLive: true, edition: this.edition })).writeTo(this.folder);
      this.state = { number: Date.now() };
      const advice = adviceOn(readCourse(this.course), this.edition);
      console.log(["Built the course.", ...advice].join("\n"));
    } catch (error) {
      // A file may also go while it is being read.
      this.state.problem = error instanceof UsageError ? error.message : String(error);
      console.error(this.state.problem);
    }
  }
}

async function buildOnEverySave(course: string, build: LiveBuild): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const ignored = (path: string): boolean => notSource.test(relative(course, path));
  const watcher = watch(course, { ignored, ignoreInitial: true }).on("error", console.error);
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => void build.run(), settleMs);
  });
  await once(watcher, "ready");
}

export async function preview(
  course: string,
  port: string,
  edition: BuildOptions["edition"],
): Promise<void> {
  const build = new LiveBuild(course, edition);
  process.on("exit", () => {
    rmSync(build.folder, { recursive: true, force: true });
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
  await buildOnEverySave(course, build);
  await build.run();

  const serveFile = folderHandler(build.folder);
  await serveNear(port, "--port", (request, response) => {
    if (request.url === "/subpixel-build") {
      response.end(JSON.stringify(build.state));
    } else if (build.state.number === 0) {
      response.writeHead(503, { "content-type": "text/html; charset=utf-8", refresh: "1" });
      response.end(html`<pre>${build.state.problem}</pre>`.text);
    } else {
      serveFile(request, response);
    }
  });
}
